"""Choosing a display, a stoneset and a board, with all 36 stones in view."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ishido_retro.displays import DISPLAYS
from ishido_retro.displays.geometry import Rect
from ishido_retro.engine.squares import COLUMNS
from ishido_retro.engine.stones import KINDS
from ishido_retro.ui import table
from ishido_retro.ui.canvas import Canvas
from ishido_retro.ui.dialog import Dialog
from ishido_retro.ui.wardrobe import stoneset_names
from ishido_retro.ui.widgets import Row, choice, room, titled

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


def draw_all_stones(canvas: Canvas) -> None:
    """On the left of the board, so that some lie on the Beyond."""
    table.draw_board(canvas)
    for stone in range(KINDS):
        canvas.stone(stone, *canvas.squares[(stone // 6 + 1) * COLUMNS + stone % 6][:2])


class Chooser(Dialog):
    opaque = True
    title = "Look"
    prompts = "◄► Change  B Back"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        width, height = app.home.screen or (640, 480)
        self._displays = [
            name
            for name, display in DISPLAYS.items()
            if display.size[0] <= width and display.size[1] <= height
        ] or list(DISPLAYS)
        self._stonesets = {name: stoneset_names(DISPLAYS[name], app.library) for name in DISPLAYS}

    def rows(self) -> Sequence[Row]:
        app, settings, display = self.app, self.app.settings, self.app.look.display
        name = display.name

        def set_name(stoneset: str) -> str:
            return titled(stoneset) if stoneset in display.stonesets else stoneset

        def set_stones(stoneset: str) -> None:
            app.change(stonesets=settings.stonesets | {name: stoneset})

        def set_board(board: str) -> None:
            app.change(boards=settings.boards | {name: board})

        rows = [
            choice("", name, self._displays, app.setter("display"), lambda d: DISPLAYS[d].title),
            choice("", settings.stonesets[name], self._stonesets[name], set_stones, set_name),
        ]
        if len(display.boards) > 1:
            board = settings.boards[name]
            rows.append(choice("", board, display.boards, set_board, lambda b: f"on {titled(b)}"))
        if display.other_palette:
            names, other = ("Green", display.other_palette[0]), settings.other_palette
            rows.append(
                choice("", other, (False, True), app.setter("other_palette"), names.__getitem__)
            )
        return [*rows, Row("Done", self.close)]

    def _free_side(self, canvas: Canvas) -> Rect:
        return room(canvas).after(canvas.squares[6].x + canvas.grid[0])

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return min(self._free_side(canvas).w, canvas.snap(canvas.metrics.dialog * 2 // 3, 0)[0])

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        return canvas.centred(width, height, self._free_side(canvas))

    def draw(self, canvas: Canvas) -> None:
        display = canvas.display
        safe = self.app.settings.stonesets[display.name] in display.colour_blind_sets
        self.text = "Colour-blind safe" if safe else "Relies on colour"
        if self.app.settings.stonesets[display.name] not in display.stonesets:
            self.text = "Your own stones"
        draw_all_stones(canvas)
        table.draw_heading(canvas, "Display, stones and board")
        super().draw(canvas)
