"""Windows, buttons, and the bars along the edge of the screen."""

from collections.abc import Sequence

from ishido_retro.graphics.colours import BLACK
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.style import ChoiceStyle, DisabledStyle, TitleStyle
from ishido_retro.ui.render.canvas import CENTRE, LEFT, Canvas, Hotspot, Run
from ishido_retro.ui.render.font import Font
from ishido_retro.ui.render.spacing import finger_sized, room, title_depth
from ishido_retro.ui.widgets.rows import Row


def draw_window(
    canvas: Canvas, area: Rect, title: str, close: Run | None, keys: Sequence[Row] = ()
) -> Rect:
    """Draw a window's frame and title, and return the space for its contents.

    `keys` are for a finger, at the right of the title. Those with nothing to run are left blank.
    """
    _cast_shadow(canvas, area)
    if area == room(canvas):
        canvas.fill(canvas.machine.area, canvas.theme.bar_paper)  # the line for prompts too
    inside = canvas.panel(area)
    canvas.hotspots.append(Hotspot(area, lambda: None, previews=True))
    if title:
        bar, for_keys = _title_bar(canvas, area, inside), len(keys) * canvas.finger[0]
        _draw_title(canvas, bar, title, close is not None, for_keys)
        inside = inside.below(title_depth(canvas))
        for at, key in enumerate(keys):
            x = bar.right - for_keys + at * canvas.finger[0]
            if key.run:
                _write_on_bar(canvas, bar._replace(x=x, w=canvas.finger[0]), key.label)
                canvas.hot(Rect(x, area.y, canvas.finger[0], inside.y - area.y), key.run, id=key.id)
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


def title_margin(canvas: Canvas, for_keys: int = 0) -> int:
    """Return how much of its bar a title cannot use."""
    close = _close_width(canvas)
    return close + max(close, for_keys) + 2 * canvas.look.text.width(" ")


def _draw_title(canvas: Canvas, bar: Rect, title: str, closes: bool, for_keys: int) -> None:
    look, close = canvas.look, _close_width(canvas)
    if canvas.style.titles is not TitleStyle.ON_THE_FRAME:
        canvas.tile(look.chrome["bar"], bar)
    width = bar.w - title_margin(canvas, for_keys)
    font = look.heading if look.heading.width(title) <= width else look.text
    title = font.fit(title, width)
    is_crowded = for_keys and font.width(f" {title} ") > bar.w - 2 * for_keys
    place = bar._replace(w=bar.w - for_keys).after(close) if is_crowded else bar
    _write_on_bar(canvas, place, title, font)
    if closes:
        canvas.paste_within(look.chrome["close"], bar._replace(w=close))


def _write_on_bar(canvas: Canvas, place: Rect, text: str, font: Font | None = None) -> None:
    theme, font = canvas.theme, font or canvas.look.text
    plate = canvas.centred(font.width(text) + 2 * canvas.look.text.width(" "), place.h, place)
    is_on_frame = canvas.style.titles is TitleStyle.ON_THE_FRAME
    above_rule = plate._replace(h=plate.h - canvas.style.title_rule)
    canvas.fill(above_rule, theme.paper if is_on_frame else theme.title_paper)
    canvas.label(plate, text, theme.title_ink, CENTRE, font)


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


def make_easy_to_tap(canvas: Canvas, area: Rect, button: Row, hover: Run | None = None) -> None:
    """Let a button that does no harm take one tap, even where it cannot be a finger's size."""
    if button.run:
        canvas.hotspots.append(Hotspot(area, button.run, hover, button.id, previews=True))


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
    """Draw buttons side by side. In the clear, each reaches as far as a finger needs or may."""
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
        if in_the_clear:
            make_easy_to_tap(canvas, finger_sized(canvas, place), button)
        else:
            make_clickable(canvas, place, button)
