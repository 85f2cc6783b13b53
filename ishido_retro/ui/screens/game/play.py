"""The flow's game on the table: moves, the clock, help and its cost, and the way to the result."""

from functools import partial

from ishido_retro.flow.game_in_play import ClockChange
from ishido_retro.play.coach.computer import Advice
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action
from ishido_retro.ui.pace import UNHURRIED, steps_for
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.screens.board.pouch import Peek
from ishido_retro.ui.screens.board.screen import BoardScreen
from ishido_retro.ui.screens.game.costs import cost_of
from ishido_retro.ui.screens.oracle.reading import Reading
from ishido_retro.ui.screens.result.screen import show_result
from ishido_retro.ui.widgets.questions import Question, confirm, nothing
from ishido_retro.ui.widgets.rows import Row


class PlayScreen(BoardScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, app.flow.match)
        self.flow, self.in_play = app.flow, app.flow.game
        self._hinting: Advice | None = None
        self._answer: Answer | None = None  # shown once the 4-way has flashed
        self._has_tolled = self.match.game.over
        self._was_passed = False  # the clock gave this turn to the computer

    def click_for_result(self) -> None:
        """Not by the second half of a double click on the last stone."""
        if not self.has_just_moved:
            self.show_result()

    def act(self, action: Action) -> None:
        if action in TURNS and not self.match.game.over:
            self.at_a_cost(Help.LEGAL_SQUARES, partial(super().act, action))
        else:
            super().act(action)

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

    def look_again(self) -> None:
        word = self.in_play.kept.why_unranked
        self.in_play.check_still_here()
        if word != self.in_play.kept.why_unranked:
            self.app.redraw()

    def _run_clock(self, elapsed_ms: int) -> None:
        change = self.in_play.run_clock(elapsed_ms)
        if change is ClockChange.TICKED:
            self.app.redraw()
        elif change is ClockChange.RAN_OUT:
            self.position_changed()
            self.app.play_sound("refusal")
            if not self.match.game.over:
                self.say(f"Time! The stone passes to {self.match.player}.")
                self._was_passed = not self.match.seat.is_person

    def _show_answer(self, answer: Answer) -> None:
        self._answer = None
        self.app.open(Reading(self.app, answer))

    # Moves

    def position_changed(self) -> None:
        super().position_changed()
        self._hinting, self._was_passed = None, False

    def computer_places(self, square: int) -> None:
        """It is quick, and the player may have looked away."""
        was_passed, player = self._was_passed, self.match.player
        super().computer_places(square)
        if was_passed:
            self.say(f"Time ran out, so {player} played your stone.")

    def put_down(self, square: str) -> int:
        move = self.in_play.place(square)
        self._answer = move.answer or self._answer
        return move.neighbours

    def show_result(self) -> None:
        if self._answer:
            self._show_answer(self._answer)
        else:
            show_result(self.app)

    def resign(self, seat: int = 0) -> None:
        self.in_play.resign(seat)
        self.position_changed()

    def offer_to_resign(self) -> None:
        app, match = self.app, self.match
        if not match.mode.scores_apart:
            confirm(app, "Resign", "End the game here?", "Resign", self.resign)
            return
        seats = match.people or [0, 1]
        names = [short_name(app.canvas, match.setup.name_of(seat)) for seat in (0, 1)]
        if len(seats) == 1:
            text = f"{names[seats[0]]} loses, and {names[1 - seats[0]]} wins."
            confirm(app, "Resign", text, "Resign", partial(self.resign, seats[0]))
            return
        rows = [
            Row(f"resign-{seat}", f"{names[seat]} resigns", partial(self.resign, seat))
            for seat in seats
        ]
        cancel = Row("cancel", "Cancel", nothing, key="n")
        question = Question(app, "Resign", "Whoever resigns loses.", *rows, cancel)
        question.move_to(-1)
        app.open(question)

    # Help

    def count_legal(self) -> None:
        count = self.match.game.board.legal_count
        self.say(self.words.one_legal if count == 1 else self.words.many_legal.format(count))

    def toggle_legal(self) -> None:
        def toggle() -> None:
            self.show_legal = not self.show_legal
            self.say(self.words.legal_are_marked if self.show_legal else "")

        if not self.match.game.over:
            self.at_a_cost(Help.LEGAL_SQUARES, toggle)

    def toggle_kin(self) -> None:
        self.show_kin = not self.show_kin
        self.say(self.words.kin_are_lit if self.show_kin else "")

    def at_a_cost(self, wanted: Help, then: Run) -> None:
        def pay() -> None:
            self.in_play.pay_for(wanted)
            then()

        if self.in_play.must_ask_before(wanted):
            title, cost = cost_of(wanted, self.in_play.kept)
            confirm(self.app, title, cost, title, pay)
        else:
            pay()

    def undo(self) -> None:
        game = self.in_play
        if game.can_undo and game.kept.over and game.is_worth_a_question_on_leaving:
            text = "Leave the tournament for a new, unranked game from here? Your round stands."
            confirm(self.app, "Undo", text, "Leave it", self._take_back)
        elif game.can_undo:
            self.at_a_cost(Help.UNDO, self._take_back)

    def _take_back(self) -> None:
        self._move_through_time(self.flow.undo)
        if self.flow.in_play is not self.in_play:
            self.app.to_game()

    def redo(self) -> None:
        if self.match.can_redo:
            self._move_through_time(self.in_play.redo)

    def _move_through_time(self, move: Run) -> None:
        move()
        self.position_changed()
        self.app.play_sound("clack")

    def hint(self) -> None:
        def begin() -> None:
            self._hinting = Advice.about(self.match, MASTER)

        self.at_a_cost(Help.HINT, begin)

    def _give_hint(self, advice: Advice) -> None:
        hint, self._hinting = advice.hint(), None
        site = {square_index(hint.site): "site"} if hint.site else {}
        self.cursor, self.aiming = square_index(hint.square), False
        self.say(f"{hint.square} {hint.reason}", site | {self.cursor: "hint"}, lasting=True)

    def peek(self) -> None:
        if not self.match.game.over:
            self.at_a_cost(Help.PEEK, lambda: self.app.open(Peek(self.app, self.match)))
