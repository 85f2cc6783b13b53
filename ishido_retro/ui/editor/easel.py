"""Lays out and draws the editor's grid, its 36 stones and its paints, for one state of the set."""

from collections.abc import Callable
from functools import cache, cached_property, partial

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.graphics.stone_rules import too_alike
from ishido_retro.language.messages import tr
from ishido_retro.machines.machine import Theme
from ishido_retro.play.text.notation import STONE_NAMES
from ishido_retro.ui.editor.paint_box import draw_paint_box
from ishido_retro.ui.editor.workbench import Target, Workbench
from ishido_retro.ui.render.bitmaps import Bitmap
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.prompts import draw_prompts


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
        machine = look.machine
        (width, height), row = machine.layout.cell, machine.metrics.row
        grid_x, grid_y = machine.colours.grid
        self.toolbar = machine.area.band(0, row)
        status_height = max(machine.layout.status.h, look.text.height)
        self.paints = machine.area.band(machine.size[1] - status_height - row, row)
        space = Rect(0, row, machine.size[0], self.paints.y - row)
        zoom = min((space.w - 6 * width - 2) // width, (space.h - 2) // height)
        self.zoom = zoom - zoom % grid_x
        gap = (space.w - (6 + self.zoom) * width) // 3 // grid_x * grid_x

        def middle(down: int) -> int:
            return (space.y + (space.h - down) // 2) // grid_y * grid_y

        self.grid = Rect(gap, middle(height * self.zoom), width * self.zoom, height * self.zoom)
        sheet = Rect(space.right - gap - 6 * width, middle(6 * height), 6 * width, 6 * height)
        self.sheet = sheet.snapped(machine.colours.stone_grid)
        self._magnified: dict[Target, Bitmap] = {}

    @cached_property
    def alike(self) -> list[tuple[int, int]]:
        return too_alike(self.look.stone_pictures, self.look.palette)

    def pixel_at(self, point: Point | None) -> Point | None:
        if point is None or not self.grid.holds(point):
            return None
        return (point[0] - self.grid.x) // self.zoom, (point[1] - self.grid.y) // self.zoom

    def _pixel(self, point: Point) -> Rect:
        return Rect(
            self.grid.x + point[0] * self.zoom,
            self.grid.y + point[1] * self.zoom,
            self.zoom,
            self.zoom,
        )

    def _magnify(self, target: Target) -> Bitmap:
        """Draw the layer in hand large. A symbol is shown over its face."""
        shown = self.look.stone_pictures[target.stone]
        if target.layer == "face":
            shown = self._bench.picture
        theme = self.look.machine.theme
        blocks = {value: _magnified_pixel(value, self.zoom, theme) for value in set(shown.pixels)}
        rows: list[bytes] = []
        for row in shown.rows():
            rows += map(b"".join, zip(*map(blocks.__getitem__, row), strict=True))
        return Bitmap.of(Picture.of_rows(rows), self.look.machine)

    def draw_grid(self, canvas: Canvas, cursor: Point, anchor: Point | None) -> None:
        target = self._bench.target
        if target not in self._magnified:
            self._magnified[target] = self._magnify(target)
        _draw_mount(canvas, self.grid)
        canvas.paste(self._magnified[target], self.grid.x, self.grid.y)
        for point in filter(None, (anchor, cursor)):
            canvas.outline(self._pixel(point), canvas.theme.ink)
            canvas.outline(self._pixel(point).inset(1, 1), canvas.theme.paper)

    def draw_stones(self, canvas: Canvas, choose: Callable[[int], object]) -> None:
        (width, height), look = canvas.layout.cell, self.look
        _draw_mount(canvas, self.sheet)
        canvas.tile(look.board["within"], self.sheet)
        at_fault = {stone for pair in self.alike for stone in pair}
        for stone, name in enumerate(STONE_NAMES):
            colour, symbol = divmod(stone, 6)
            x, y = self.sheet.x + symbol * width, self.sheet.y + colour * height
            canvas.paste(look.stones[stone], x, y)
            if stone == self._bench.target.stone:
                canvas.sprite(look.chrome["cursor"], x, y)
            elif stone in at_fault:
                canvas.paste(look.chrome["fault"], x, y)
            canvas.hot(Rect(x, y, width, height), partial(choose, stone), id=name)
        draw_prompts(canvas, self._verdict())

    def _verdict(self) -> str:
        if not self.alike:
            return tr("All 36 stones look different")
        first, second = (STONE_NAMES[stone] for stone in self.alike[0])
        if more := len(self.alike) - 1:
            return tr(
                "{first} and {second} look alike (+{more})", first=first, second=second, more=more
            )
        return tr("{first} and {second} look alike", first=first, second=second)

    def draw_paints(self, canvas: Canvas, chosen: int, choose: Callable[[int], object]) -> None:
        draw_paint_box(canvas, self.paints, self._bench.paints, chosen, choose)
