"""Choosing a machine, a stoneset and a board, with all 36 stones in view."""

from collections.abc import Sequence

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.machines.machine import Machine
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import table
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import has_pull_downs
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, choice, title_of, titled


class Chooser(Dialog):
    opaque = True
    changes_machine = True
    title = "Look"
    prompts = "◄► Change  A Keep  B Cancel"
    most_rows = 5

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._preferences = app.flow.preferences
        self._put_back = self._preferences.way_back()
        platform = app.platform
        self._machines = _machines_fitting(None if platform.scales_the_picture else platform.screen)
        self._stonesets = {
            name: app.flow.stonesets(machine).names() for name, machine in MACHINES.items()
        }

    def act(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.MENU):
            self.close()
        else:
            super().act(action)

    def dismiss(self) -> None:
        self._put_back()
        self.close()

    def text(self) -> str:
        look = self._preferences.look
        if look.stoneset not in look.machine.stonesets:
            return "Your own stones"
        is_safe = look.stoneset in look.machine.colour_blind_sets
        return "Colour-blind safe" if is_safe else "Relies on colour"

    def rows(self) -> Sequence[Row]:
        look, choose = self._preferences.look, self._preferences.choose
        machine = look.machine

        def set_machine(other: Machine) -> None:
            choose(display=other.name)

        def set_stones(stoneset: str) -> None:
            choose(stonesets={machine.name: stoneset})

        def set_board(board: str) -> None:
            choose(boards={machine.name: board})

        def set_tint(other: bool) -> None:
            choose(other_palette=other)

        def set_label(stoneset: str) -> str:
            return titled(stoneset) if stoneset in machine.stonesets else stoneset

        def tint_label(other: bool) -> str:
            return machine.tint_names[1 if other else 0]

        rows = [
            choice("", machine, self._machines, set_machine, title_of),
            choice("", look.stoneset, self._stonesets[machine.name], set_stones, set_label),
        ]
        if len(machine.boards) > 1:
            rows.append(choice("", look.board, machine.boards, set_board, _board_label))
        if machine.tint_names:
            rows.append(choice("", look.other_palette, (False, True), set_tint, tint_label))
        return [*rows, Row("Done", self.close)]

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        usual = canvas.snap(canvas.metrics.dialog * 2 // 3, 0)[0]
        return min(table.beside_all_stones(canvas).w, usual)

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        return canvas.centred(width, height, table.beside_all_stones(canvas))

    def draw(self, canvas: Canvas) -> None:
        table.draw_all_stones(canvas)
        if has_pull_downs(canvas):  # or the window is tall enough to cover it
            table.draw_heading(canvas, "Display, stones and board")
        super().draw(canvas)


def _board_label(board: str) -> str:
    return f"on {titled(board)}"


def _machines_fitting(screen: Point | None) -> list[Machine]:
    machines = list(MACHINES.values())
    if screen is None:
        return machines
    fitting = [each for each in machines if each.size[0] <= screen[0] and each.size[1] <= screen[1]]
    return fitting or machines
