"""Windows, buttons, and the bars along the edge of the screen."""

from collections.abc import Sequence

from ishido_retro.graphics.colours import BLACK
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import ChoiceStyle, DisabledStyle, TitleStyle
from ishido_retro.ui.render.canvas import CENTRE, LEFT, Canvas, Hotspot, Run
from ishido_retro.ui.render.spacing import finger_sized, room, title_depth
from ishido_retro.ui.widgets.rows import Row


def draw_window(canvas: Canvas, area: Rect, title: str, close: Run | None) -> Rect:
    """Draw a window's frame and title, and return the space for its contents."""
    _cast_shadow(canvas, area)
    if area == room(canvas):
        canvas.fill(canvas.machine.area, canvas.theme.bar_paper)  # the line for prompts too
    inside = canvas.panel(area)
    canvas.hotspots.append(Hotspot(area, lambda: None, previews=True))
    if title:
        _draw_title(canvas, _title_bar(canvas, area, inside), title, closes=close is not None)
        inside = inside.below(title_depth(canvas))
        if close:
            reach = max(2 * _close_width(canvas), canvas.finger[0])
            canvas.hot(Rect(area.x, area.y, reach, inside.y - area.y), close, id="close-box")
    return inside.inset(*canvas.metrics.pad)


def _cast_shadow(canvas: Canvas, area: Rect) -> None:
    across, down = canvas.style.shadow
    if across:
        canvas.fade(Rect(area.right, area.y + down, across, area.h - down), BLACK, 0.75)
        canvas.fade(Rect(area.x + across, area.bottom, area.w, down), BLACK, 0.75)


def _title_bar(canvas: Canvas, area: Rect, inside: Rect) -> Rect:
    if canvas.style.titles is TitleStyle.ON_THE_FRAME:
        return Rect(inside.x, area.y + canvas.snap(0, 1)[1], inside.w, canvas.look.text.height)
    # Its art has one height, though a finger may have made the row taller.
    return canvas.centred(inside.w, canvas.machine.metrics.row, inside.band(0, canvas.metrics.row))


def _close_width(canvas: Canvas) -> int:
    return canvas.look.chrome["close"].width + 2 * canvas.look.text.width(" ")


def title_margin(canvas: Canvas) -> int:
    """Return how much of its bar a title cannot use."""
    return 2 * (_close_width(canvas) + canvas.look.text.width(" "))


def _draw_title(canvas: Canvas, bar: Rect, title: str, closes: bool) -> None:
    theme, look, space = canvas.theme, canvas.look, canvas.look.text.width(" ")
    is_on_frame = canvas.style.titles is TitleStyle.ON_THE_FRAME
    if not is_on_frame:
        canvas.tile(look.chrome["bar"], bar)
    width = bar.w - title_margin(canvas)
    font = look.heading if look.heading.width(title) <= width else look.text
    title = font.fit(title, width)
    plate = canvas.centred(font.width(title) + 2 * space, bar.h, bar)
    above_rule = plate._replace(h=plate.h - canvas.style.title_rule)
    canvas.fill(above_rule, theme.paper if is_on_frame else theme.title_paper)
    canvas.label(plate, title, theme.title_ink, CENTRE, font)
    if closes:
        canvas.paste_within(look.chrome["close"], bar._replace(w=_close_width(canvas)))


def button_width(canvas: Canvas, text: str) -> int:
    return max(canvas.menu_font.width(text) + button_margin(canvas), canvas.finger[0])


def button_margin(canvas: Canvas) -> int:
    return max(canvas.look.chrome["button"].width - 1, cursor_margin(canvas))


def cursor_margin(canvas: Canvas) -> int:
    """Return the width that is kept clear beside anything that a menu's cursor may point at."""
    if canvas.style.choice is ChoiceStyle.LIT:
        return 0
    return canvas.look.chrome["menu-cursor"].width + 2


def point_at(canvas: Canvas, area: Rect) -> None:
    canvas.paste_within(canvas.look.chrome["menu-cursor"], area, LEFT)


def draw_button_face(canvas: Canvas, area: Rect, text: str, chosen: bool, enabled: bool) -> None:
    theme, font = canvas.theme, canvas.menu_font
    ink = theme.chosen_button_ink if chosen else theme.button_ink
    ink = ink if enabled else theme.faint
    if canvas.style.choice is ChoiceStyle.POINTED_AT:
        if chosen:
            point_at(canvas, area)
        written = canvas.label(area.after(cursor_margin(canvas)), text, ink, LEFT, font)
    else:
        face = canvas.look.chrome["button-chosen" if chosen else "button"]
        growth = canvas.metrics.button - canvas.machine.metrics.button
        lowered = area._replace(y=area.y + canvas.grid[1] - 1)  # a spare line of cells goes above
        slab = canvas.centred(area.w, min(area.h, face.height + growth), lowered)
        canvas.stretch(face, slab)
        written = canvas.label(slab, text, ink, CENTRE, font)
    if not enabled:
        grey_out(canvas, written)


def grey_out(canvas: Canvas, written: Rect) -> None:
    """Dither disabled words, on a machine that has no faint colour."""
    if canvas.style.disabled is DisabledStyle.DITHERED:
        canvas.fade(written, canvas.theme.paper)


def draw_button(canvas: Canvas, area: Rect, button: Row, chosen: bool = False) -> None:
    draw_button_face(canvas, area, button.label, chosen, enabled=True)
    make_clickable(canvas, area, button)


def make_clickable(canvas: Canvas, area: Rect, button: Row, hover: Run | None = None) -> None:
    if button.run:
        canvas.hot(area, button.run, hover, button.id)


def draw_key(
    canvas: Canvas, area: Rect, key: Row, chosen: bool = False, hover: Run | None = None
) -> None:
    """Draw a small, flat button: a letter to type, or an arrow."""
    theme = canvas.theme
    if chosen:
        canvas.fill(area, theme.chosen_paper)
    canvas.label(area, key.label, theme.chosen_ink if chosen else theme.ink, CENTRE)
    make_clickable(canvas, area, key, hover)


def toolbar_holds(canvas: Canvas, area: Rect, buttons: Sequence[Row]) -> bool:
    """Tell whether the buttons fit, with a space to spare at each side of every one."""
    widths = (max(canvas.look.text.width(button.label), canvas.finger[0]) for button in buttons)
    return sum(widths) + len(buttons) * canvas.look.text.width("  ") <= area.w


def draw_toolbar(
    canvas: Canvas, area: Rect, buttons: Sequence[Row], in_the_clear: bool = False
) -> None:
    """Draw buttons side by side. With nothing else to tap near by, each is a finger tall."""
    canvas.fill(area, canvas.theme.bar_paper)
    if canvas.theme.bar_paper == canvas.theme.paper:  # or it would have no edge
        canvas.fill(area.band(area.h - 1, 1), canvas.theme.ink)
    widths = [canvas.look.text.width(button.label) for button in buttons]
    for_fingers = [max(width, canvas.finger[0]) for width in widths]
    if sum(for_fingers) <= area.w:
        widths = for_fingers
    spare = canvas.snap((area.w - sum(widths)) // len(buttons), 0)[0]
    for button, width in zip(buttons, widths, strict=True):
        place, area = area._replace(w=width + spare), area.after(width + spare)
        canvas.label(place, button.label, canvas.theme.bar_ink, CENTRE)
        make_clickable(canvas, finger_sized(canvas, place) if in_the_clear else place, button)
