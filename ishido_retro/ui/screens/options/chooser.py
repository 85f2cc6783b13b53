"""Choosing a machine, a stoneset and a board, with all 36 stones in view."""

from collections.abc import Sequence
from functools import cache

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.machines.machine import Machine
from ishido_retro.machines.titles import title_of_art
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import bars, showcase
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import has_pull_downs
from ishido_retro.ui.screens.options.machine_shelf import shelf_figure
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import Figure
from ishido_retro.ui.widgets.rows import Row, button, choice

_ROOMY_ROW = "n" * 24  # in less, a label and its value cannot share a line


class Chooser(Dialog):
    opaque = True
    changes_machine = True
    prompts = tr_noop("◄► Change  A Keep  B Cancel")
    most_rows = 5
    longest_note = 17
    floats = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Machine")
        self._preferences = app.flow.preferences
        self._put_back = self._preferences.way_back()
        self._machines = list(MACHINES.values())
        self._stonesets = cache(lambda machine: app.flow.stonesets(machine).names())

    def act(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.MENU):
            self.close()
        else:
            super().act(action)

    def dismiss(self) -> None:
        self._put_back()
        self.close()

    def _safety(self) -> str:
        look = self._preferences.look
        if look.stoneset not in look.machine.stonesets:
            return tr("Your own stones")
        is_safe = look.stoneset in look.machine.colour_blind_sets
        return tr("Colour-blind safe") if is_safe else tr("Relies on colour")

    def _set_machine(self, machine: Machine) -> None:
        self._preferences.choose(display=machine.name)

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        gap = canvas.snap(0, canvas.look.text.height // 2 + canvas.grid[1] - 1)[1]
        spare -= gap + _heading_height(canvas)
        shelf = shelf_figure(canvas, self._machines, self._set_machine, width, spare)
        return shelf._replace(height=shelf.height and shelf.height + gap)

    def rows(self) -> Sequence[Row]:
        look, choose = self._preferences.look, self._preferences.choose
        machine = look.machine

        def set_stones(stoneset: str) -> None:
            choose(stonesets={machine.name: stoneset})

        def set_board(board: str) -> None:
            choose(boards={machine.name: board})

        def set_tint(other: bool) -> None:
            choose(other_palette=other)

        def set_label(stoneset: str) -> str:
            return title_of_art(stoneset) if stoneset in machine.stonesets else stoneset

        def tint_label(other: bool) -> str:
            return tr(machine.tint_names[1 if other else 0])

        canvas = self.app.canvas
        is_narrow = self.width(canvas, ()) < canvas.look.text.width(_ROOMY_ROW)

        def machine_label(each: Machine) -> str:
            return tr(each.short_title if is_narrow else each.title)

        rows = [
            choice(
                "machine", tr("Machine"), machine, self._machines, self._set_machine, machine_label
            ),
            choice(
                "stones",
                tr("Stones"),
                look.stoneset,
                self._stonesets(machine),
                set_stones,
                set_label,
            ),
        ]
        if machine.has_a_board_for_each_set:
            board = look.board if self.app.settings.boards.get(machine.name) else ""
            rows.append(
                choice("board", tr("Board"), board, ("", *machine.boards), set_board, _board_label)
            )
        elif len(machine.boards) > 1:
            rows.append(
                choice("board", tr("Board"), look.board, machine.boards, set_board, _board_label)
            )
        if machine.tint_names:
            rows.append(
                choice(
                    "shades", tr("Screen"), look.other_palette, (False, True), set_tint, tint_label
                )
            )
        rows = [
            *(row._replace(is_stacked=is_narrow) for row in rows),
            button("done", tr("Done"), self.close),
        ]
        return [row._replace(note=self._safety()) for row in rows]

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        usual = canvas.snap(canvas.metrics.dialog * 4 // 5, 0)[0]
        return min(showcase.beside_all_stones(canvas).w, usual)

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        area = canvas.centred(width, height, showcase.beside_all_stones(canvas))
        return area._replace(y=max(area.y, _heading_height(canvas)))

    def draw(self, canvas: Canvas) -> None:
        showcase.draw_all_stones(canvas)
        if has_pull_downs(canvas):  # or the window is tall enough to cover it
            bars.draw_heading(canvas, tr("Choose a machine, stones and board"))
        super().draw(canvas)


def _heading_height(canvas: Canvas) -> int:
    return canvas.layout.menus.bottom if has_pull_downs(canvas) else 0


def _board_label(board: str) -> str:
    return title_of_art(board) if board else tr("Same as stones")
