"""What a finger or the mouse draws between coming down on the grid and lifting."""

from ishido_retro.graphics.geometry import Point
from ishido_retro.ui.editor.editing import LINE, PENCIL, Editing


class Stroke:
    """It may start off the picture, leave it and come back, and is undone in one step."""

    def __init__(self, editing: Editing, start: Point) -> None:
        self._editing, self._tool, self._before = editing, editing.tool, editing.bench.art
        self._start = self._last = start
        if editing.bench.holds(start):
            editing.cursor = start
            editing.use_tool()
        self._is_a_new_line = editing.anchor == start

    def go_to(self, pixel: Point) -> bool:
        """Draw as far as a pixel. False if it is there already."""
        if pixel == self._last:
            return False
        editing, bench = self._editing, self._editing.bench
        has_drawn = bench.art is not self._before
        if self._tool is PENCIL:
            bench.line(self._last, pixel, editing.paint, continuing=has_drawn)
        elif self._tool is LINE and self._is_a_new_line:
            if has_drawn:
                bench.undo()
            bench.line(self._start, pixel, editing.paint)
            editing.anchor = None
        self._last = pixel
        if bench.holds(pixel):
            editing.cursor = pixel
        return True
