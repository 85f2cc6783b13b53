"""Choosing the stones, the board and the screen of the machine on show, with all 36 in view."""

from collections.abc import Sequence

from ishido_retro.flow.preferences import ChosenLook, Preferences
from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.machines.titles import title_of_art
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render import bars, showcase
from ishido_retro.ui.render.canvas import Canvas, Run
from ishido_retro.ui.render.spacing import has_pull_downs
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, button, choice, switch

_ROOMY_ROW = "n" * 24  # in less, a label and its value cannot share a line
_BESIDE_A_BOX = "n" * 5  # the box, the cursor and the frame


def colour_marks_row(preferences: Preferences) -> Row:
    def set_marks(on: bool) -> None:
        preferences.add_to_preview(colour_marks=on)

    return switch("colour-marks", tr("Colour marks"), preferences.look.colour_marks, set_marks)


def safety_note(look: ChosenLook) -> str:
    if look.colour_marks or look.stoneset in look.machine.colour_blind_sets:
        return tr("Colour-blind safe")
    is_built_in = look.stoneset in look.machine.stonesets
    return tr("Relies on colour") if is_built_in else tr("Your own stones")


class StonesChooser(Dialog):
    opaque = floats = True
    prompts = tr_noop("◄► Change  A Keep  B Cancel")
    longest_note = 17

    def __init__(self, app: App, keep: Run) -> None:
        super().__init__(app)
        self._preferences = app.flow.preferences
        self._machine = self._preferences.look.machine
        self._stonesets = app.flow.stonesets(self._machine).names()
        self._keep, self._preview_before = self.closing(keep), self._preferences.preview
        self.title = tr("Stones")

    def act(self, action: Action) -> None:
        """Keep the look at a press, unless that is meant for the check box."""
        rows = self.rows()
        is_on_a_box = rows[self.chosen(rows)].checked is not None
        if action is Action.MENU or (action is Action.CONFIRM and not is_on_a_box):
            self._keep()
        else:
            super().act(action)

    def dismiss(self) -> None:
        self._preferences.set_preview(self._preview_before)
        self.close()

    def _stones_row(self) -> Row:
        machine = self._machine

        def show(stoneset: str) -> None:
            self._preferences.add_to_preview(stonesets={machine.name: stoneset})

        def label(stoneset: str) -> str:
            return title_of_art(stoneset) if stoneset in machine.stonesets else stoneset

        now = self._preferences.look.stoneset
        return choice("stones", tr("Stones"), now, self._stonesets, show, label)

    def _board_row(self) -> Row:
        machine, now, boards = self._machine, self._preferences.look.board, self._machine.boards

        def show(board: str) -> None:
            self._preferences.add_to_preview(boards={machine.name: board})

        def label(board: str) -> str:
            return title_of_art(board) if board else tr("Same as stones")

        if machine.has_a_board_for_each_set:
            boards = ("", *boards)
            now = now if self._preferences.previewed.boards.get(machine.name) else ""
        return choice("board", tr("Board"), now, boards, show, label)

    def _screen_row(self) -> Row:
        def show(other: bool) -> None:
            self._preferences.add_to_preview(other_palette=other)

        def label(other: bool) -> str:
            return tr(self._machine.tint_names[other])

        now = self._preferences.look.other_palette
        return choice("shades", tr("Screen"), now, (False, True), show, label)

    def rows(self) -> Sequence[Row]:
        canvas = self.app.canvas
        width = self.width(canvas, ())
        is_narrow = width < canvas.look.text.width(_ROOMY_ROW)
        choices = [
            self._stones_row(),
            *([self._board_row()] if len(self._machine.boards) > 1 else []),
            *([self._screen_row()] if self._machine.tint_names else []),
        ]
        marks = colour_marks_row(self._preferences)
        if canvas.look.text.width(marks.label + _BESIDE_A_BOX) > width:
            marks = marks._replace(label=tr_context("colour marks", "Marks"))
        rows = [
            *(row._replace(is_stacked=is_narrow) for row in choices),
            marks,
            button("done", tr("Done"), self._keep),
        ]
        return [row._replace(note=safety_note(self._preferences.look)) for row in rows]

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        usual = canvas.snap(canvas.metrics.dialog * 4 // 5, 0)[0]
        return min(showcase.beside_all_stones(canvas).w, usual)

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        return canvas.centred(width, height, showcase.beside_all_stones(canvas))

    def draw(self, canvas: Canvas) -> None:
        showcase.draw_all_stones(canvas)
        if has_pull_downs(canvas):  # or the window is tall enough to cover it
            bars.draw_heading(canvas, tr("Choose stones and a board"))
        super().draw(canvas)
