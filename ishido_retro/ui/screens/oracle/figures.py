"""Draws hexagrams: large in the scene, with its own art, and small on a page."""

from collections.abc import Collection

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.oracle.hexagram import Hexagram
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.screens.oracle.ceremony import LINES
from ishido_retro.ui.widgets.dialog_layout import Figure


def draw_in_the_scene(canvas: Canvas, lines: str, changing: Collection[int]) -> None:
    """Draw as much of a hexagram's figure as has been cast."""
    pictures, place = canvas.look.tableaux["oracle"], canvas.look.choreography("oracle").place
    for at, line in enumerate(lines):
        y = place.bottom - (at + 1) * (place.h // LINES)
        canvas.paste(pictures["yang" if line == "1" else "yin"], place.x, y)
        if at in changing:
            canvas.paste(pictures["changing"], place.x, y)


def change_figure(
    canvas: Canvas, hexagram: Hexagram, changing: Collection[int], becomes: Hexagram
) -> Figure:
    """Show a hexagram with its changing lines marked, and an arrow to the one that they make."""
    pitch = max(canvas.grid[1], canvas.look.text.height * 2 // 3)

    def draw(area: Rect) -> None:
        area, half = area.band(0, LINES * pitch), area.w // 2
        _draw_small(canvas, area._replace(w=half), hexagram, changing)
        canvas.label(area, "►", canvas.theme.ink, CENTRE)
        _draw_small(canvas, area.after(half), becomes, ())

    return Figure((LINES + 1) * pitch, draw)


def _draw_small(canvas: Canvas, area: Rect, hexagram: Hexagram, changing: Collection[int]) -> None:
    pitch = area.h // LINES
    fifth = canvas.snap(min(round(1.4 * pitch * canvas.machine.pixel_height), area.w // 9), 0)[0]
    left, thickness = canvas.centred(5 * fifth, pitch, area).x, pitch * 2 // 3
    for at, line in enumerate(hexagram.figure):
        y = area.bottom - (at + 1) * pitch + (pitch - thickness) // 2
        bar = Rect(left, y, 5 * fifth, thickness)
        canvas.fill(bar, canvas.theme.accent)
        if line == "0":
            canvas.fill(bar._replace(x=left + 2 * fifth, w=fifth), canvas.theme.paper)
        if at in changing:
            gap = canvas.snap(max(fifth // 2, canvas.grid[0]), 0)[0]
            canvas.fill(bar._replace(x=bar.right + gap, w=fifth // 2), canvas.theme.ink)
