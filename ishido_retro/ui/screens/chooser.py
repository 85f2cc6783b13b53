"""Choosing a display, a stoneset and a board, with all 36 stones in view."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.ui.render import table
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.wardrobe import stoneset_names
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, choice, titled

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


class Chooser(Dialog):
    opaque = True
    title = "Look"
    prompts = "◄► Change  B Back"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        width, height = app.home.screen or (640, 480)
        self._machines = [
            name
            for name, machine in MACHINES.items()
            if machine.size[0] <= width and machine.size[1] <= height
        ] or list(MACHINES)
        self._stonesets = {name: stoneset_names(MACHINES[name], app.library) for name in MACHINES}

    def rows(self) -> Sequence[Row]:
        app, settings, machine = self.app, self.app.settings, self.app.look.machine
        name = machine.name

        def set_name(stoneset: str) -> str:
            return titled(stoneset) if stoneset in machine.stonesets else stoneset

        def set_stones(stoneset: str) -> None:
            app.change(stonesets=settings.stonesets | {name: stoneset})

        def set_board(board: str) -> None:
            app.change(boards=settings.boards | {name: board})

        rows = [
            choice("", name, self._machines, app.setter("display"), lambda d: MACHINES[d].title),
            choice("", settings.stonesets[name], self._stonesets[name], set_stones, set_name),
        ]
        if len(machine.boards) > 1:
            board = settings.boards[name]
            rows.append(choice("", board, machine.boards, set_board, lambda b: f"on {titled(b)}"))
        if machine.tint_names:
            names, other = machine.tint_names, settings.other_palette
            rows.append(
                choice("", other, (False, True), app.setter("other_palette"), names.__getitem__)
            )
        return [*rows, Row("Done", self.close)]

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return min(
            table.beside_all_stones(canvas).w, canvas.snap(canvas.metrics.dialog * 2 // 3, 0)[0]
        )

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        return canvas.centred(width, height, table.beside_all_stones(canvas))

    def draw(self, canvas: Canvas) -> None:
        machine = canvas.machine
        safe = self.app.settings.stonesets[machine.name] in machine.colour_blind_sets
        self.text = "Colour-blind safe" if safe else "Relies on colour"
        if self.app.settings.stonesets[machine.name] not in machine.stonesets:
            self.text = "Your own stones"
        table.draw_all_stones(canvas)
        table.draw_heading(canvas, "Display, stones and board")
        super().draw(canvas)
