"""Looks past a move: the mean, over every stone that may come next, of its best square."""

from .board import put
from .features import FOUR_WAY
from .fixed import VALUE_BITS, clamp_to_word
from .scan import Scan
from .squares import OFF
from .stones import EMPTY, KINDS

_STUCK = -8 << VALUE_BITS  # a next stone with nowhere to go


class Foresight:
    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._square = OFF
        self._par = 0  # Q8: values are summed as differences from this, to stay within a word
        self._sum = 0
        self._count = 0
        self.value = 0  # Q8, once there is nothing left to do

    def begin(self, square: int, stone: int, par: int) -> None:
        """There must be a stone to come. The survey's board is put back at the end."""
        put(self._scan.survey.board, square, stone)
        self._square = square
        self._par = par
        self._sum = self._count = 0
        self._draw_from(0)

    def step(self) -> bool:
        """False once `value` is ready."""
        scan, survey = self._scan, self._scan.survey
        if scan.step():
            return True
        survey.to_come[scan.stone] += 1
        copies = survey.to_come[scan.stone]
        gain = _STUCK if scan.best == OFF else scan.best_value - self._par
        self._sum = clamp_to_word(self._sum + copies * gain)
        self._count += copies
        if self._draw_from(scan.stone + 1):
            return True
        put(survey.board, self._square, EMPTY)
        made = survey.style[FOUR_WAY] if survey.board.neighbours[self._square] == 4 else 0
        self.value = clamp_to_word(self._sum // self._count + made)
        return False

    def _draw_from(self, first: int) -> bool:
        to_come = self._scan.survey.to_come
        for stone in range(first, KINDS):
            if to_come[stone]:
                to_come[stone] -= 1
                self._scan.begin(stone)
                return True
        return False
