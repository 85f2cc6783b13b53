"""The help that a player may ask for in a game, and the question before any that costs."""

from ishido_retro.flow.game_in_play import GameInPlay
from ishido_retro.language.messages import tr
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.pace import UNHURRIED, steps_for
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens.board.pouch import Peek
from ishido_retro.ui.screens.board.reason_marks import marks_for
from ishido_retro.ui.screens.board.screen import BoardScreen
from ishido_retro.ui.screens.game.costs import cost_of
from ishido_retro.ui.widgets.questions import confirm


class Aids:
    def __init__(self, screen: BoardScreen, in_play: GameInPlay) -> None:
        self.screen, self.in_play = screen, in_play
        self._app, self._match = screen.app, screen.match
        self._hinting: Advice | None = None

    def position_changed(self) -> None:
        self._hinting = None

    def tick(self, elapsed_ms: int) -> None:
        if self._hinting and self._hinting.step(steps_for(elapsed_ms, UNHURRIED)):
            self._give_hint(self._hinting)

    def at_a_cost(self, wanted: Help, then: Run) -> None:
        """Give the help, asking first if it would make the game unranked."""

        def pay() -> None:
            self.in_play.pay_for(wanted)
            then()

        if self.in_play.must_ask_before(wanted):
            title, cost = cost_of(wanted, self.in_play.kept)
            confirm(self._app, title, cost, title, pay)
        else:
            pay()

    def count_legal(self) -> None:
        count = self._match.game.board.legal_count
        self.screen.say(self.screen.words.legal_count(count), id="legal-count")

    def toggle_legal(self) -> None:
        if not self._match.game.over:
            self.at_a_cost(Help.LEGAL_SQUARES, self.screen.toggle_legal_marks)

    def undo(self) -> None:
        game = self.in_play
        if game.can_undo and game.kept.over and game.is_worth_a_question_on_leaving:
            text = tr("Leave the tournament for a new, unranked game from here? Your round stands.")
            confirm(self._app, tr("Undo"), text, tr("Leave"), self._take_back)
        elif game.can_undo:
            self.at_a_cost(Help.UNDO, self._take_back)

    def _take_back(self) -> None:
        self._move_through_time(self._app.flow.undo)
        if self._app.flow.in_play is not self.in_play:
            self._app.to_game(self._app.way_back)

    def redo(self) -> None:
        if self._match.can_redo:
            self._move_through_time(self.in_play.redo)

    def _move_through_time(self, move: Run) -> None:
        move()
        self.screen.position_changed()
        self._app.play_sound("clack")

    def hint(self) -> None:
        def begin() -> None:
            self._hinting = Advice.for_turn(self._match)

        self.at_a_cost(Help.HINT, begin)

    def _give_hint(self, advice: Advice) -> None:
        screen, hint, self._hinting = self.screen, advice.hint(), None
        screen.cursor, screen.aiming = square_index(hint.better), False
        screen.say(prose.markup(hint.merit), marks_for(hint, hint.merit), lasting=True, id="hint")

    def peek(self) -> None:
        if not self._match.game.over:
            self.at_a_cost(Help.PEEK, lambda: self._app.open(Peek(self._app, self._match)))
