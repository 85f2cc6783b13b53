"""The last ten stones: a count on the pouch that beats ever faster, and notes that climb."""

from ishido_retro.machines.art import CHIMES
from ishido_retro.play.rules.game import Game
from ishido_retro.ui.app import App
from ishido_retro.ui.render.banner import LAST_STONES, draw_count
from ishido_retro.ui.render.canvas import Canvas

_QUICKEST_BEAT_MS = 500  # under three a second
_SLOWER_BY_MS = 100  # for each stone more
_LIT_MS = 250


class Countdown:
    def __init__(self, app: App, game: Game) -> None:
        self._app, self._game = app, game
        self._ms = 0

    @property
    def is_on(self) -> bool:
        return self._game.left <= LAST_STONES and not self._game.over

    @property
    def chime(self) -> str:
        """The sound of the move that has left so many stones."""
        return CHIMES[LAST_STONES - self._game.left]

    @property
    def _is_lit(self) -> bool:
        return self._ms < _LIT_MS or not self._app.settings.animation

    def tick(self, elapsed_ms: int) -> None:
        if self.is_on:
            was_lit = self._is_lit
            beat_ms = _QUICKEST_BEAT_MS + (self._game.left - 1) * _SLOWER_BY_MS
            self._ms = (self._ms + elapsed_ms) % beat_ms
            if was_lit != self._is_lit:
                self._app.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self.is_on:
            draw_count(canvas, str(self._game.left), self._is_lit)
