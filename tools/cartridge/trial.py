"""The computer's games, in the subset, so that CPython and the translated C can each play them."""

from array import array
from ctypes import c_uint8, c_uint16
from pathlib import Path
from typing import Any

from ishido_retro.engine.computer import styles
from ishido_retro.engine.computer.player import THINKING, Player
from ishido_retro.engine.game import GameState
from ishido_retro.engine.widths import Byte, Word
from tools.translator.native import library_of

GAME, PLAYER = GameState(), Player()


class Log:
    def __init__(self) -> None:
        self.words = array("H", [0] * 400)
        self.length: Word = 0

    def add(self, word: Word) -> None:
        self.words[self.length] = word
        self.length += 1


LOG = Log()


def play(deal: int, scoring: Byte, level: Byte, role: Byte) -> Word:
    """Log the deal, each move with its value, and both scores. Answer with the log's length."""
    LOG.length = 0
    GAME.deal(deal, scoring)
    for stone in GAME.stones:
        LOG.add(stone)
    while not GAME.over:
        seat = GAME.placed % 2 if role == styles.RIVAL else 0
        style = styles.style_for(GAME, level, role, seat)
        PLAYER.begin(GAME, styles.STYLES[style])
        square = PLAYER.think()
        while square == THINKING:
            square = PLAYER.think()
        LOG.add(square)
        LOG.add(PLAYER.values[square] & 0xFFFF)
        GAME.place(square, seat)
    for seat in range(2):
        LOG.add(GAME.tallies[seat].four_ways)
        for digit in GAME.tallies[seat].digits:
            LOG.add(digit)
    return LOG.length


def logged(at: Word) -> Word:
    return LOG.words[at]


def in_python(*game: int) -> list[int]:
    return list(map(logged, range(play(*game))))


class InC:
    """The same, translated and built for this machine."""

    def __init__(self, folder: Path) -> None:
        self._library: Any = library_of([play, logged], folder)
        self._library.play.restype = self._library.logged.restype = c_uint16

    def __call__(self, deal: int, *rules: int) -> list[int]:
        return list(
            map(self._library.logged, range(self._library.play(deal, *map(c_uint8, rules))))
        )
