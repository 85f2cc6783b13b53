"""Lays out and draws the editor's grid, its 36 stones and its paints, for one state of the set."""

from collections.abc import Callable
from functools import cached_property, partial

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.graphics.pictures import CLEAR, CUT, INK, LIGHT, SHADE, Picture
from ishido_retro.graphics.stone_rules import too_alike
from ishido_retro.play.notation import STONE_NAMES
from ishido_retro.ui.editor.workbench import Target, Workbench
from ishido_retro.ui.render.bitmaps import Bitmap
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.prompts import draw_prompts

PAINT_NAMES = {CLEAR: "clear", INK: "ink", SHADE: "shade", LIGHT: "light", CUT: "x cut"}


class Easel:
    def __init__(self, look: Look, bench: Workbench) -> None:
        self.look, self._bench = look, bench
        machine = look.machine
        (width, height), row = machine.layout.cell, machine.metrics.row
        grid_x, grid_y = machine.colour_cell or (1, 1)
        self.toolbar = machine.area.band(0, row)
        self.paints = machine.area.band(
            machine.size[1] - max(machine.layout.status.h, look.text.height) - row, row
        )
        space = Rect(0, row, machine.size[0], self.paints.y - row)
        zoom = min((space.w - 6 * width - 2) // width, (space.h - 2) // height)
        self.zoom = zoom - zoom % grid_x
        gap = (space.w - (6 + self.zoom) * width) // 3 // grid_x * grid_x

        def middle(down: int) -> int:
            return (space.y + (space.h - down) // 2) // grid_y * grid_y

        self.grid = Rect(gap, middle(height * self.zoom), width * self.zoom, height * self.zoom)
        self.sheet = Rect(space.right - gap - 6 * width, middle(6 * height), 6 * width, 6 * height)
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

    @cached_property
    def _blocks(self) -> list[list[bytes]]:
        """For each row of a magnified pixel, how each value looks there."""
        theme, last = self.look.machine.theme, self.zoom - 1

        def dot(value: int, x: int, y: int) -> int:
            if value == CLEAR:
                return theme.faint if x == y == self.zoom // 2 else theme.paper
            if last not in (x, y):
                return value
            # The grid is of paper, so a pixel of that colour needs a dotted edge to be seen.
            return theme.faint if value == theme.paper and (x + y) % 2 == 0 else theme.paper

        span = range(self.zoom)
        return [[bytes(dot(value, x, y) for x in span) for value in range(CLEAR + 1)] for y in span]

    def _magnify(self, target: Target) -> Bitmap:
        """A glyph is shown over its face."""
        shown = self.look.stone_pictures[target.stone]
        if target.layer == "face":
            shown = self._bench.picture
        rows = [
            b"".join(map(blocks.__getitem__, row))
            for row in shown.rows()
            for blocks in self._blocks
        ]
        return Bitmap.of(Picture.of_rows(rows), self.look.machine)

    def draw_grid(self, canvas: Canvas, cursor: Point, anchor: Point | None) -> None:
        target = self._bench.target
        if target not in self._magnified:
            self._magnified[target] = self._magnify(target)
        canvas.paste(self._magnified[target], self.grid.x, self.grid.y)
        for point in filter(None, (anchor, cursor)):
            canvas.outline(self._pixel(point), canvas.theme.ink)
            canvas.outline(self._pixel(point).inset(1, 1), canvas.theme.paper)

    def draw_stones(self, canvas: Canvas, choose: Callable[[int], object]) -> None:
        (width, height), look = canvas.layout.cell, self.look
        canvas.tile(look.board["within"], self.sheet)
        marks = {stone: "fault" for pair in self.alike for stone in pair} | {
            self._bench.target.stone: "cursor"
        }
        for stone, sprite in enumerate(look.stones):
            area = Rect(
                self.sheet.x + stone % 6 * width, self.sheet.y + stone // 6 * height, width, height
            )
            canvas.paste(sprite, area.x, area.y)
            if stone in marks:
                canvas.paste(look.chrome[marks[stone]], area.x, area.y)
            canvas.hot(area, partial(choose, stone), name=STONE_NAMES[stone])
        verdict = "All 36 can be told apart"
        if self.alike:
            first, second = (STONE_NAMES[stone] for stone in self.alike[0])
            verdict = f"{first} and {second} are too alike" + f" (+{len(self.alike) - 1})" * (
                len(self.alike) > 1
            )
        draw_prompts(canvas, verdict)

    def draw_paints(self, canvas: Canvas, chosen: int, choose: Callable[[int], object]) -> None:
        paints, theme = self._bench.paints, canvas.theme
        pitch = canvas.snap(self.paints.w // len(paints), 0)[0]
        marker = canvas.look.text.width("►")
        for index, paint in enumerate(paints):
            area = self.paints._replace(x=index * pitch, w=pitch)
            swatch = area.after(marker)
            if paint == chosen:
                canvas.label(area, "►", theme.ink)
            if paint in PAINT_NAMES:
                name = PAINT_NAMES[paint]
                name = name.split()[-1] if canvas.look.text.width(name) <= swatch.w else name[0]
                canvas.label(swatch, name, theme.ink, CENTRE)
            else:
                canvas.fill(swatch, theme.faint)
                canvas.fill(swatch.inset(1, 1), paint)
            canvas.hot(area, partial(choose, paint), name=f"paint {paint}")
