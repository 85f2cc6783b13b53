"""A game that is being stepped through, or is playing by itself."""

from ishido_retro.play.coach.par import par_of
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.pace import SPARE_MS

_MOVE_MS = 900


class Playback:
    def __init__(self, app: App, match: Match) -> None:
        self._app, self.match = app, match
        self._playing_ms: int | None = None
        self.go_to(self.move_count)

    @property
    def move_count(self) -> int:
        return self.match.game.board.move_count

    @property
    def is_playing(self) -> bool:
        return self._playing_ms is not None

    @property
    def square(self) -> str | None:
        """The square of the move in view."""
        return self.match.game.moves[self.at] if self.at < self.move_count else None

    def _show(self, moves: int) -> None:
        """Show the position after so many moves, which is the one before the move in view."""
        self.at = max(0, min(moves, self.move_count))
        self.shown = self.match.after(self.at)
        self._app.redraw()

    def go_to(self, moves: int) -> None:
        self.pause()
        self._show(moves)

    def pause(self) -> None:
        self._playing_ms = None
        self._app.redraw()

    def play(self) -> None:
        """Play on from the move in view, or at the end, from the start."""
        self._show(0 if self._is_at_the_end else self.at)
        self._playing_ms = 0

    @property
    def _is_at_the_end(self) -> bool:
        return self.at == self.move_count

    def tick(self, elapsed_ms: int) -> None:
        if self._playing_ms is None:
            return
        self._playing_ms += elapsed_ms
        if self._playing_ms >= _MOVE_MS and self.square:
            self._playing_ms, four_ways = 0, self.shown.game.four_ways
            self._show(self.at + 1)
            self._app.play_sound("four-way" if self.shown.game.four_ways > four_ways else "clack")
        if self._is_at_the_end:
            self.pause()


class MastersPlayback(Playback):
    """The master's own game on a deal, whose moves are shown as it finds them."""

    def __init__(self, app: App, match: Match) -> None:
        alone = Setup(scoring=match.setup.scoring, seats=(Seat(MASTER),))
        super().__init__(app, Match(alone, match.game.deal))

    @property
    def _is_at_the_end(self) -> bool:
        return self.match.game.over and super()._is_at_the_end

    def tick(self, elapsed_ms: int) -> None:
        par = par_of(self.match.game.deal)
        self._app.work_on(par.steps, SPARE_MS)
        for square in par.moves[MASTER][self.move_count :]:
            self.match.place(square)
            self._app.redraw()
        super().tick(elapsed_ms)
