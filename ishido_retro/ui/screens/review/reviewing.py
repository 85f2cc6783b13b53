"""Where a review has got to: whose game is in view, at which move, and what there is to see."""

from ishido_retro.language.messages import tr
from ishido_retro.play.coach.review import Verdict, review_of
from ishido_retro.play.matches.match import Match
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.pace import HURRIED, STEADY, steps_for
from ishido_retro.ui.render.prospects_chart import Chart
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.screens.review import words as review_words
from ishido_retro.ui.screens.review.words import Remark
from ishido_retro.ui.widgets.questions import confirm

_REPLAY_MOVE_MS = 700


class Reviewing:
    def __init__(self, app: App, match: Match, playing: bool) -> None:
        self._app, self.match = app, match
        self.review = review_of(match.game.deal, match.game.scoring, tuple(match.game.moves))
        self.masters = False  # the master's game is showing
        self._playing_ms: int | None = 0 if playing else None
        self._wants_costly = False
        self._show(0 if playing else self.move_count)

    @property
    def _source(self) -> Match:
        return self.review.masters_match if self.masters else self.match

    @property
    def move_count(self) -> int:
        return self._source.game.board.move_count

    def _show(self, moves: int) -> None:
        """Show the position after so many moves, which is the one before the move in view."""
        self.at = max(0, min(moves, self.move_count))
        self.shown = self._source.after(self.at)
        if self.at < self.move_count:  # a clock may have passed the stone on
            self.shown.turn = self._source.turns[self.at]
        self._app.redraw()

    # Moving

    def go_to(self, moves: int) -> None:
        self._playing_ms, self._wants_costly = None, False
        self._show(moves)

    def step(self, by: int) -> None:
        self.go_to(self.at + by)

    def go_to_own(self, moves: int) -> None:
        self.masters = False
        self.go_to(moves)

    def next_costly(self) -> None:
        if not self.review.judged:
            self._playing_ms, self._wants_costly = None, True
            return
        costliest = self.review.costliest or [self.match.game.board.move_count]
        is_on_one = self.at in costliest and not (self.masters or self._wants_costly)
        rank = costliest.index(self.at) + 1 if is_on_one else 0
        self.go_to_own(costliest[rank % len(costliest)])

    def switch(self) -> None:
        self.masters = not self.masters
        self.go_to(self.move_count)

    def tick(self, elapsed_ms: int) -> None:
        if not self.review.done:
            self._think(elapsed_ms)
        if self._playing_ms is not None and self.at < self.move_count:
            self._playing_ms += elapsed_ms
            if self._playing_ms >= _REPLAY_MOVE_MS:
                self._playing_ms = 0
                self._show(self.at + 1)
                self._app.play_sound("clack")

    def pause(self) -> None:
        self._playing_ms = None

    def _think(self, elapsed_ms: int) -> None:
        review = self.review
        following = self.masters and self.at == self.move_count
        pace = HURRIED if following or not review.judged else STEADY
        if review.step(steps_for(elapsed_ms, pace)):
            self._app.redraw()
        if following and self.at < self.move_count:
            self._show(self.move_count)
        if self._wants_costly and review.judged:
            self.next_costly()

    # Trying

    def try_from_here(self) -> None:
        app, game = self._app, self._app.flow.in_play
        if app.is_in_a_game and game and game.kept.has_a_move and not game.kept.over:
            text = tr("Leave this game unfinished?")
            if not app.flow.kiosk:
                text += "\n" + tr("You can go back to it from Your games.")
            confirm(app, tr("Try from here"), text, tr("Leave"), self._try)
        else:
            self._try()

    def _try(self) -> None:
        """Start a game from the position in view, or a move earlier if nothing is left to play."""
        has_run_out = self.shown.game.over and not self._source.stopped
        self._app.flow.try_from(self._source, max(0, self.at - has_run_out))
        self._app.to_game()

    # What there is to see

    @property
    def played(self) -> str | None:
        """The square of the move in view."""
        return self._source.game.moves[self.at] if self.at < self.move_count else None

    @property
    def verdict(self) -> Verdict | None:
        """The verdict on the move in view, if it is known and no replay is running."""
        is_judged = self.at < len(self.review.verdicts)
        is_wanted = not (self.masters or self._wants_costly) and self._playing_ms is None
        return self.review.verdicts[self.at] if is_judged and is_wanted else None

    def move_name(self, square: str) -> str:
        """Name the move in view, with its player in a game of two."""
        shown = self.shown
        player = short_name(self._app.canvas, shown.player) if shown.mode.alternates else ""
        return review_words.move_name(square, player)

    def remark(self) -> Remark | None:
        review, played, verdict = self.review, self.played, self.verdict
        if verdict and played:
            return review_words.of_move(verdict, self.move_name(played))
        if played and not (self.masters or self._wants_costly):
            return None
        if review.judged and not (self.masters or review.costliest):
            return Remark(tr(review_words.NONE_COSTLY))
        return Remark(review_words.of_masters_game(review))

    def marks(self, remark: Remark | None) -> dict[int, str]:
        """Return marks for the better square, and for the site that its reason speaks of."""
        if not (remark and self.verdict):
            return {}
        better = self.verdict.better
        site = {square_index(better.site): "site"} if better.site else {}
        return site | {square_index(better.square): "hint"}

    def chart(self) -> Chart:
        review = self.review
        costly = tuple(review.costliest) if review.judged else ()
        return Chart(len(review.made) - 1, tuple(review.prospects), review.made, costly)

    def prospects_words(self) -> str:
        at = min(self.at, len(self.review.made) - 1)
        return review_words.of_prospects(self.review, at, self.review.made[at])
