"""The flow's game on the table: moves, the clock, help and its cost, and the way to the result."""

from functools import partial

from ishido_retro.flow.flow import ClockChange
from ishido_retro.play.computer import Advice
from ishido_retro.play.levels import MASTER
from ishido_retro.play.marks import Help
from ishido_retro.play.notation import counted, square_index
from ishido_retro.play.oracle import Answer
from ishido_retro.ui.app import App
from ishido_retro.ui.pace import UNHURRIED, steps_for
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens.board import BoardScreen
from ishido_retro.ui.screens.oracle import Reading
from ishido_retro.ui.screens.pouch import Peek
from ishido_retro.ui.screens.result import show_result
from ishido_retro.ui.widgets.questions import confirm

_COSTS = {
    Help.UNDO: (
        "Undo",
        "You have seen the next stone. An undo marks this game as assisted,"
        " so it will enter no table of scores.",
    ),
    Help.HINT: (
        "Hint",
        "A hint marks this game as assisted, so it will enter no table of scores.",
    ),
    Help.PEEK: (
        "Peek",
        "Seeing the order of the pouch makes the score void for the rest of this game.",
    ),
}


class PlayScreen(BoardScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.flow.match)
        self.flow = app.flow
        self._hinting: Advice | None = None
        self._answer: Answer | None = None  # shown once the 4-way has flashed
        self._has_tolled = self.match.game.over

    def click(self, square: int) -> None:
        if self.match.game.over:
            self.show_result()
        else:
            super().click(square)

    def tick(self, elapsed_ms: int) -> None:
        self._run_clock(elapsed_ms)
        super().tick(elapsed_ms)
        if self._hinting and self._hinting.step(steps_for(elapsed_ms, UNHURRIED)):
            self._give_hint(self._hinting)
        if self.flashing:
            return
        if self._answer:
            self._show_answer(self._answer)
        elif self._has_tolled != self.match.game.over:
            self._has_tolled = self.match.game.over
            if self._has_tolled:
                self.app.play_sound("end")

    def _run_clock(self, elapsed_ms: int) -> None:
        change = self.flow.run_clock(elapsed_ms)
        if change is ClockChange.TICKED:
            self.app.redraw()
        elif change is ClockChange.RAN_OUT:
            self.position_changed()
            self.app.play_sound("refusal")
            if not self.match.game.over:
                self.say(f"Time! The stone passes to {self.match.player}.")

    def _show_answer(self, answer: Answer) -> None:
        self._answer = None
        self.app.open(Reading(self.app, answer))

    # Moves

    def position_changed(self) -> None:
        super().position_changed()
        self._hinting = None

    def put_down(self, square: str) -> int:
        move = self.flow.place(square)
        self._answer = move.answer or self._answer
        return move.neighbours

    def show_result(self) -> None:
        if self._answer:
            self._show_answer(self._answer)
        else:
            show_result(self.app)

    def resign(self) -> None:
        self.flow.resign()
        self.position_changed()

    # Help

    def count_legal(self) -> None:
        self.say(f"{counted(self.match.game.board.legal_count, 'legal square')} for this stone")

    def toggle_legal(self) -> None:
        self.show_legal = not self.show_legal
        self.say("Legal squares are marked" if self.show_legal else "")

    def toggle_kin(self) -> None:
        self.show_kin = not self.show_kin
        self.say("Frames share its colour, dots its symbol" if self.show_kin else "")

    def _at_a_cost(self, wanted: Help, then: Run) -> None:
        def pay() -> None:
            self.flow.pay_for(wanted)
            then()

        if self.flow.has_paid_for(wanted):
            then()
        else:
            title, cost = _COSTS[wanted]
            confirm(self.app, title, cost, title, pay)

    def undo(self) -> None:
        if self.match.can_undo:
            self._at_a_cost(Help.UNDO, partial(self._move_through_time, self.flow.undo))

    def redo(self) -> None:
        self._move_through_time(self.flow.redo)

    def _move_through_time(self, move: Run) -> None:
        move()
        self.position_changed()
        self.app.play_sound("clack")

    def hint(self) -> None:
        def begin() -> None:
            self._hinting = Advice.about(self.match, MASTER)

        self._at_a_cost(Help.HINT, begin)

    def _give_hint(self, advice: Advice) -> None:
        hint, self._hinting = advice.hint(), None
        site = {square_index(hint.site): "legal"} if hint.site else {}
        self.cursor, self.aiming = square_index(hint.square), False
        self.say(f"{hint.square} {hint.reason}", site | {self.cursor: "hint"}, lasting=True)

    def peek(self) -> None:
        if not self.match.game.over:
            self._at_a_cost(Help.PEEK, lambda: self.app.open(Peek(self.app, self.match.game)))
