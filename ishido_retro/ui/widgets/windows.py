"""Windows, buttons, and the bars along the edge of the screen."""

from collections.abc import Sequence

from ishido_retro.graphics.geometry import Rect
from ishido_retro.ui.render.canvas import CENTRE, Canvas, Hotspot, Run
from ishido_retro.ui.render.spacing import finger_sized


def draw_window(canvas: Canvas, area: Rect, title: str, close: Run | None) -> Rect:
    """Answers with the space for its contents."""
    inside, theme, row = canvas.panel(area), canvas.theme, canvas.metrics.row
    canvas.hotspots.append(Hotspot(area, lambda: None, previews=True))
    if title:
        top, inside = inside.band(0, row), inside.below(row)
        # Its art has one height, though a finger may have made the row taller.
        bar = canvas.centred(top.w, canvas.machine.metrics.row, top)
        canvas.tile(canvas.look.chrome["bar"], bar)
        space, box = canvas.look.text.width(" "), 3 * canvas.look.text.width("×")
        font = canvas.look.heading
        if font.width(title) > bar.w - 2 * box - 2 * space:
            font = canvas.look.text
        title = font.fit(title, bar.w - 2 * box - 2 * space)
        plate = canvas.centred(font.width(title) + 2 * space, bar.h, bar)
        _plate(canvas, plate)
        canvas.label(plate, title, theme.title_ink, CENTRE, font)
        if close:
            _plate(canvas, bar._replace(w=box))
            canvas.label(bar._replace(w=box), "×", theme.title_ink, CENTRE)
            corner = Rect(area.x, area.y, max(2 * box, canvas.finger[0]), top.bottom - area.y)
            canvas.hot(corner, close, name="close")
    return inside.inset(*canvas.metrics.pad)


def _plate(canvas: Canvas, area: Rect) -> None:
    """Clear a space in a title bar, keeping whatever rule runs beneath it."""
    canvas.fill(area._replace(h=area.h - canvas.style.title_rule), canvas.theme.title_paper)


def draw_button(
    canvas: Canvas, area: Rect, text: str, run: Run, chosen: bool = False, hover: Run | None = None
) -> None:
    theme = canvas.theme
    if chosen:
        canvas.fill(area, theme.chosen_paper)
    canvas.label(area, text, theme.chosen_ink if chosen else theme.ink, CENTRE)
    canvas.hot(area, run, hover, text)


def draw_toolbar(
    canvas: Canvas, area: Rect, buttons: Sequence[tuple[str, Run]], in_the_clear: bool = False
) -> None:
    """Buttons side by side. With nothing else to tap near by, each reaches a finger's height."""
    canvas.fill(area, canvas.theme.bar_paper)
    widths = [canvas.look.text.width(text) for text, _ in buttons]
    for_fingers = [max(width, canvas.finger[0]) for width in widths]
    if sum(for_fingers) <= area.w:
        widths = for_fingers
    spare = canvas.snap((area.w - sum(widths)) // len(buttons), 0)[0]
    for (text, run), width in zip(buttons, widths, strict=True):
        button, area = area._replace(w=width + spare), area.after(width + spare)
        canvas.label(button, text, canvas.theme.bar_ink, CENTRE)
        canvas.hot(finger_sized(canvas, button) if in_the_clear else button, run, name=text)
