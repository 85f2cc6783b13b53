"""Looks past a move: the mean, over every stone that may come next, of its best square."""

from array import array

from ..board import put
from ..fixed import VALUE_BITS, clamp_to_word
from ..squares import OFF
from ..stones import EMPTY, KINDS
from .features import FOUR_WAY
from .scan import Scan

_STUCK = -8 << VALUE_BITS  # a next stone with nowhere to go
_PAR, _SUM = 0, 1


class Foresight:
    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._square = OFF
        # Q8. Values are summed as differences from a par, to stay within a word.
        self._words = array("h", (0, 0))
        self._count = 0

    def begin(self, square: int, stone: int, par: int) -> None:
        """There must be a stone to come. The survey's board is put back at the end."""
        put(self._scan.survey.board, square, stone)
        self._square = square
        self._words[_PAR] = par
        self._words[_SUM] = self._count = 0
        self._draw_from(0)

    def step(self) -> bool:
        """False once `value` is ready."""
        scan, survey, words = self._scan, self._scan.survey, self._words
        if scan.step():
            return True
        survey.to_come[scan.stone] += 1
        copies = survey.to_come[scan.stone]
        gain = _STUCK if scan.best == OFF else scan.values[scan.best] - words[_PAR]
        words[_SUM] = clamp_to_word(words[_SUM] + copies * gain)
        self._count += copies
        if self._draw_from(scan.stone + 1):
            return True
        put(survey.board, self._square, EMPTY)
        return False

    def value(self) -> int:
        survey = self._scan.survey
        made = survey.style[FOUR_WAY] if survey.board.neighbours[self._square] == 4 else 0
        return clamp_to_word(self._words[_SUM] // self._count + made)

    def _draw_from(self, first: int) -> bool:
        to_come = self._scan.survey.to_come
        for stone in range(first, KINDS):
            if to_come[stone]:
                to_come[stone] -= 1
                self._scan.begin(stone)
                return True
        return False
