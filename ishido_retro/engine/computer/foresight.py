"""Looks past a move: the mean, over every stone that may come next, of its best square."""

from array import array

from ..board import put
from ..fixed import VALUE_BITS, as_value, clamp_to_word
from ..squares import OFF
from ..stones import EMPTY, KINDS
from ..widths import Byte, SignedWord
from .features import FOUR_WAY
from .position import worth_of_position
from .scan import Scan
from .surveying import STAGES, draw_stone, return_stone, survey_stage

_STUCK = -8 << VALUE_BITS  # a next stone with nowhere to go
_PAR, _SUM = 0, 1


class Foresight:
    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._square: Byte = OFF
        self._stage: Byte = 0
        self._sets_par = False
        # Q8. Values are summed as differences from a par, to stay within a word.
        self._words = array("h", (0, 0))
        self._count: Byte = 0

    def begin(self, square: Byte, stone: Byte, sets_par: bool) -> None:
        """There must be a stone to come. The survey's board is put back at the end.

        Moves that are to be compared need one par, which the first of them sets.
        """
        put(self._scan.survey.board, square, stone)
        self._square = square
        self._sets_par = sets_par
        self._words[_SUM] = self._count = self._stage = 0

    def step(self) -> bool:
        """False once `value` is ready."""
        scan, survey, words = self._scan, self._scan.survey, self._words
        if self._stage < STAGES:
            survey_stage(survey, self._stage, 1)
            self._stage += 1
            if self._stage == STAGES and self._sets_par:
                words[_PAR] = as_value(worth_of_position(survey))
            return self._stage < STAGES or self._draw_from(0)
        if scan.step():
            return True
        return_stone(survey, scan.stone)
        copies = survey.to_come[scan.stone]
        gain = _STUCK if scan.best == OFF else scan.values[scan.best] - words[_PAR]
        words[_SUM] = clamp_to_word(words[_SUM] + copies * gain)
        self._count += copies
        if self._draw_from(scan.stone + 1):
            return True
        put(survey.board, self._square, EMPTY)
        return False

    def value(self) -> SignedWord:
        survey = self._scan.survey
        made = survey.style[FOUR_WAY] if survey.board.neighbours[self._square] == 4 else 0
        return clamp_to_word(self._words[_SUM] // self._count + made)

    def _draw_from(self, first: Byte) -> bool:
        survey = self._scan.survey
        for stone in range(first, KINDS):
            if survey.to_come[stone]:
                draw_stone(survey, stone)
                self._scan.begin(stone)
                return True
        return False
