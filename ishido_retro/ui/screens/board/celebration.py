"""What greets a 4-way or a solved puzzle on the board. Each is greater than the last."""

from collections.abc import Iterator
from typing import NamedTuple

from ishido_retro.graphics.choreography import STEP_MS
from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.language.messages import tr
from ishido_retro.machines.art import CHIMES
from ishido_retro.play.matches.match import Match
from ishido_retro.play.rules.board_view import SQUARES, BoardView
from ishido_retro.ui.app import App
from ishido_retro.ui.render import board_drawing
from ishido_retro.ui.render.banner import draw_banner
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.dimming import dim
from ishido_retro.ui.render.scoreboard import points_earned
from ishido_retro.ui.render.sparks import Star, draw_stars, ring

_HARP_MS = 800  # the 4-way's own sound, through which its points are counted
_CHIME_MS = 150
_AFTERGLOW_MS = 600
_BEAT_MS = 550  # between flashes and between bursts: well under three a second
_FLASH_MS = 2 * _BEAT_MS
_BURST_MS = 900
_GLINT_MS = 500
_FANFARE_FROM = 5  # 4-ways


class Occasion(NamedTuple):
    squares: tuple[int, ...]  # each is rung in turn; the last is the one just played
    words: str
    figure: str  # in large letters
    points: int = 0  # for the score to count up


def four_way_of(match: Match) -> Occasion:
    """Describe the 4-way that has just been made, with its side's earlier ones."""
    squares, points = match.game.board.own_four_ways, points_earned(match)
    words = tr("4-way No. {number}", number=len(squares))
    return Occasion(squares, words, f"+{points}" if points else f"{FOUR_WAY}{len(squares)}", points)


class Celebration:
    def __init__(self, app: App, occasion: Occasion, side: int, board: BoardView) -> None:
        self._app, self.occasion, self.side = app, occasion, side
        self._board = board
        self._neighbours = [at for at in board.around_last_square if not board.is_empty(at)]
        self._greatness = len(occasion.squares)
        self._rung = occasion.squares if self._greatness > 1 else ()
        self._length_ms = self._chime_ms(len(self._rung)) + _AFTERGLOW_MS
        self._ms = 0
        app.play_sound("four-way")

    @staticmethod
    def _chime_ms(turn: int) -> int:
        return _HARP_MS + turn * _CHIME_MS

    @property
    def is_over(self) -> bool:
        return self._ms >= self._length_ms

    @property
    def uncounted(self) -> int:
        """The points that the score has yet to count up."""
        if not self._app.settings.animation:
            return 0
        to_go = max(0.0, 1 - self._step_ms / _HARP_MS)
        return round(self.occasion.points * to_go)

    @property
    def _step_ms(self) -> int:
        return self._ms - self._ms % STEP_MS

    def tick(self, elapsed_ms: int) -> None:
        before, shown = self._ms, self._step_ms
        self._ms += elapsed_ms
        for ms, sound in self._sounds():
            if before < ms <= self._ms:
                self._app.play_sound(sound)
        if self.is_over or (self._app.settings.animation and shown != self._step_ms):
            self._app.redraw()

    def _sounds(self) -> Iterator[tuple[int, str]]:
        for turn in range(len(self._rung)):
            yield self._chime_ms(turn), CHIMES[min(turn, len(CHIMES) - 1)]
        if self._greatness >= _FANFARE_FROM:
            yield self._chime_ms(len(self._rung)), "high-score"

    def draw_spotlight(self, canvas: Canvas) -> None:
        """Dim all but the stones that are celebrated, and flash those that were matched."""
        ms, moves = self._step_ms, self._app.settings.animation
        rung = (at for turn, at in enumerate(self._rung) if ms >= self._chime_ms(turn) or not moves)
        lit = {self.occasion.squares[-1], *self._neighbours, *rung}
        dim(canvas, set(range(SQUARES)) - lit, self._board.stones)
        if moves and ms < _FLASH_MS and ms % _BEAT_MS < _BEAT_MS // 2:
            for square in self._neighbours:
                board_drawing.mark(canvas, "flash", square)

    def draw(self, canvas: Canvas) -> None:
        """Draw the stars and the plaque. With animation off they are one still picture."""
        squares, words, figure, _ = self.occasion
        ms = self._step_ms if self._app.settings.animation else _BURST_MS // 2
        draw_stars(canvas, self._stars(canvas, ms))
        times = min(4, (self._greatness + 3) // 2)
        draw_banner(canvas, squares[-1], words, figure, times)

    def _stars(self, canvas: Canvas, ms: int) -> Iterator[Star]:
        """Yield the stars, the most telling first: more bursts and wider for each 4-way."""
        width = canvas.layout.cell[0]
        for turn, square in enumerate(self._rung):
            if 0 <= (age := (ms - self._chime_ms(turn)) / _GLINT_MS) < 1:
                yield from _burst(canvas, square, age, width * 1.1, 4)
        reach = width * (1.5 + 0.5 * self._greatness)
        for turn in range((self._greatness + 1) // 2):
            if 0 <= (age := (ms - turn * _BEAT_MS) / _BURST_MS) < 1:
                count = 8 + 2 * (self._greatness // 2 + turn % 2)
                yield from _burst(canvas, self.occasion.squares[-1], age, reach, count)


def _burst(canvas: Canvas, square: int, age: float, reach: float, count: int) -> list[Star]:
    """Give a ring that slows as it spreads, and dwindles. Its age is from 0 to 1."""
    x, y, width, height = canvas.squares[square]
    centre: Point = x + width // 2, y + height // 2
    spread = width / 2 + (reach - width / 2) * (1 - (1 - age) ** 2)
    return ring(canvas, "star" if age < 0.7 else "spark", centre, spread, count)
