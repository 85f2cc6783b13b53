"""Draws the editor's grid and its 36 stones, for one state of the set."""

from collections.abc import Callable
from functools import cache, cached_property, partial

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.graphics.stone_rules import too_alike
from ishido_retro.language.messages import tr
from ishido_retro.machines.machine import Theme
from ishido_retro.play.text.notation import STONE_NAMES
from ishido_retro.ui.editor.desk import PixelGrid
from ishido_retro.ui.editor.workbench import Target, Workbench
from ishido_retro.ui.render.bitmaps import Bitmap
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look


@cache
def _magnified_pixel(value: int, zoom: int, theme: Theme) -> list[bytes]:
    """Return a pixel's rows, with the grid's lines along the right and the bottom."""

    def dot(x: int, y: int) -> int:
        if value == CLEAR:
            return theme.mount if x == y == zoom // 2 else theme.paper
        if zoom - 1 not in (x, y):
            return value
        # The grid is of paper, so a pixel of that colour needs a dotted edge to be seen.
        return theme.mount if value == theme.paper and (x + y) % 2 == 0 else theme.paper

    return [bytes(dot(x, y) for x in range(zoom)) for y in range(zoom)]


def _draw_mount(canvas: Canvas, picture: Rect) -> None:
    canvas.outline(picture.inset(-1, -1), canvas.theme.mount)


class Easel:
    def __init__(self, look: Look, bench: Workbench) -> None:
        self.look, self._bench = look, bench
        self._magnified: dict[tuple[Target, int], Bitmap] = {}

    @cached_property
    def alike(self) -> list[tuple[int, int]]:
        return too_alike(self.look.stone_pictures, self.look.palette)

    def _magnify(self, target: Target, zoom: int) -> Bitmap:
        """Draw the layer in hand large. A symbol is shown over its face."""
        shown = self.look.stone_pictures[target.stone]
        if target.layer == "face":
            shown = self._bench.picture
        theme = self.look.machine.theme
        blocks = {value: _magnified_pixel(value, zoom, theme) for value in set(shown.pixels)}
        rows: list[bytes] = []
        for row in shown.rows():
            rows += map(b"".join, zip(*map(blocks.__getitem__, row), strict=True))
        return Bitmap.of(Picture.of_rows(rows), self.look.machine)

    def draw_grid(self, canvas: Canvas, grid: PixelGrid, *ringed: Point | None) -> None:
        view = self._bench.target, grid.zoom
        if view not in self._magnified:
            self._magnified[view] = self._magnify(*view)
        _draw_mount(canvas, grid.area)
        canvas.paste(self._magnified[view], grid.area.x, grid.area.y)
        for pixel in filter(None, ringed):
            canvas.outline(grid.area_of(pixel), canvas.theme.ink)
            canvas.outline(grid.area_of(pixel).inset(1, 1), canvas.theme.paper)

    def draw_stones(self, canvas: Canvas, sheet: Rect, choose: Callable[[int], object]) -> None:
        (width, height), look = canvas.layout.cell, self.look
        _draw_mount(canvas, sheet)
        canvas.tile(look.board["within"], sheet)
        at_fault = {stone for pair in self.alike for stone in pair}
        for stone, name in enumerate(STONE_NAMES):
            colour, symbol = divmod(stone, 6)
            x, y = sheet.x + symbol * width, sheet.y + colour * height
            canvas.paste(look.stones[stone], x, y)
            if stone == self._bench.target.stone:
                canvas.sprite(look.chrome["cursor"], x, y)
            elif stone in at_fault:
                canvas.paste(look.chrome["fault"], x, y)
            canvas.hot(Rect(x, y, width, height), partial(choose, stone), id=name)

    @property
    def verdict(self) -> str:
        if not self.alike:
            return tr("All 36 stones look different")
        first, second = (STONE_NAMES[stone] for stone in self.alike[0])
        if more := len(self.alike) - 1:
            return tr(
                "{first} and {second} look alike (+{more})", first=first, second=second, more=more
            )
        return tr("{first} and {second} look alike", first=first, second=second)
