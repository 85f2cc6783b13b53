"""Where a review has got to: whose game is in view, and what is said of the move in view."""

from functools import cache

from ishido_retro.language.messages import tr
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.review import MARKED, Review, own_seat
from ishido_retro.ui.app import App
from ishido_retro.ui.pace import SPARE_MS
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.scoreboard import seat_names
from ishido_retro.ui.screens.review import words
from ishido_retro.ui.screens.review.playback import MastersPlayback, Playback
from ishido_retro.ui.screens.review.words import Remark


class Reviewing:
    def __init__(self, app: App, review: Review) -> None:
        self._app, self.match, self.review = app, (match := review.match), review
        self.seat = own_seat(match)
        self.own, self.masters = Playback(app, match), MastersPlayback(app, match)
        self.playback = self.own
        self.answers: dict[int, str | None] = {}  # by move: the square found, or None if told
        # Each takes milliseconds, and is wanted whenever the screen is drawn.
        self._reason_against = cache(self.review.reason_against)
        self._reason_for = cache(self.review.reason_for)
        self._masters_reason = cache(
            lambda at: Advice(self.masters.shown.game).hint(self.masters.square)
        )

    def tick(self, elapsed_ms: int) -> None:
        if not self.review.done:
            self._app.work_on(self.review.steps, SPARE_MS)
            if self.review.done:
                self._app.redraw()
        else:
            self.playback.tick(elapsed_ms)

    # Moving

    @property
    def shows_master(self) -> bool:
        return self.playback is self.masters

    def step(self, by: int) -> None:
        self.playback.go_to(self.playback.at + by)

    def go_to_own(self, moves: int) -> None:
        self.playback = self.own
        self.own.go_to(moves)

    def switch(self) -> None:
        """Let the master play from the start, or go back to the player's move."""
        if self.shows_master:
            self.go_to_own(self.own.at)
        else:
            self.playback = self.masters
            self.masters.go_to(0)
            self.masters.play()

    def play_or_pause(self) -> None:
        (self.playback.pause if self.playback.is_playing else self.playback.play)()

    def try_from_here(self) -> None:
        """Start a game from the position in view, or a move earlier if nothing is left to play."""
        app, playback = self._app, self.playback
        playback.pause()
        has_run_out = playback.shown.game.over and not playback.match.stopped
        way_back = app.bookmark()
        app.flow.try_from(playback.match, max(0, playback.at - has_run_out))
        app.to_game(way_back)

    # Mistakes

    @property
    def mistakes(self) -> list[int]:
        return self.review.mistakes(self.seat) if self.review.done else []

    @property
    def costliest(self) -> list[int]:
        return self.mistakes[:MARKED]

    def next_mistake(self, by: int = 1) -> int | None:
        """Find the next in order of cost, or the worst if none is in view."""
        mistakes = self.mistakes
        if self.shows_master or self.own.at not in mistakes:
            return next(iter(mistakes), None)
        return mistakes[(mistakes.index(self.own.at) + by) % len(mistakes)]

    def may_try(self, move: int) -> bool:
        """Tell whether a move is a person's mistake, whose better square they have not seen."""
        if move not in self.mistakes or move in self.answers:
            return False
        position = self.match.after(move)
        return position.seat.is_person and position.game.board.legal_count > 2  # or it is plain

    @property
    def holds_back_the_answer(self) -> bool:
        """Stepping past one of the costliest moves must not spoil the try at it."""
        is_in_view = self.playback is self.own and not self.own.is_playing
        return is_in_view and self.own.at in self.costliest and self.may_try(self.own.at)

    @property
    def square_in_view(self) -> str | None:
        """Where the stone is shown: on the square that the player found, or else as played."""
        playback = self.playback
        found = self.answers.get(playback.at) if playback is self.own else None
        return found if found and not playback.is_playing else playback.square

    # What is said

    def move_name(self, move: int) -> str:
        """Name a move, with its player in a game of two."""
        judged, match = self.review.moves[move], self.match
        player = seat_names(self._app.canvas, match)[judged.seat] if match.mode.alternates else ""
        return words.move_name(judged.square, player)

    def harm_done(self, move: int) -> str:
        verdict, has_a_rival = self.review.moves[move].verdict, self.match.mode.scores_apart
        return words.harm_done(verdict, self.move_name(move), has_a_rival)

    def remark(self) -> Remark | None:
        if self.playback.is_playing:
            return None
        if self.shows_master:
            return self._of_masters_move()
        if not self.review.done:
            return Remark(tr(words.LOOKING))
        return self._of_move(self.own.at) if self.own.square else self._of_the_end()

    def _of_masters_move(self) -> Remark:
        masters = self.masters
        if masters.square:
            return words.praised("", self._masters_reason(masters.at))
        if masters.match.game.over:
            return Remark("", words.of_masters_game(masters.match))
        return Remark("", tr("The Master is thinking…"))

    def _of_move(self, move: int) -> Remark:
        review, name = self.review, self.move_name(move)
        verdict, found = review.moves[move].verdict, self.answers.get(move)
        if self.holds_back_the_answer:
            return Remark(self.harm_done(move), tr("Can you find a better square?"))
        if found:
            return words.explained(
                tr("Yes, {square}!", square=found), self._reason_against(move, found)
            )
        if move == review.cause_of_dead_end:
            reason, squares = self._reason_against(move), review.squares_for_stuck_stone(move)
            return words.of_dead_end(self.match.game.stone, reason, name, squares)
        if verdict.cost >= words.NOTICEABLE or verdict.is_risky:
            return words.explained(self.harm_done(move), self._reason_against(move))
        if move == review.best_find(self.seat):
            return words.praised(tr("The best move of the game!"), self._reason_for(move))
        return Remark(tr("{move} was a good move.", move=name))

    def _of_the_end(self) -> Remark | None:
        if self.review.ended_stuck and self.review.cause_of_dead_end is None:
            stone = f"[{self.match.game.stone}]"
            said = tr("{stone} had no square. That was the draw, not the last moves.", stone=stone)
            return Remark("", prose.markup(said))
        return None if self.mistakes else Remark("", tr(words.NONE_COSTLY))
