"""Weighs every legal square for one stone, a step at a time."""

from array import array

from ..board import fits
from ..squares import COLUMNS, OFF, ROWS, SQUARES
from ..stones import EMPTY
from .appraisal import blend_weights, value_of_move
from .sites import Survey, count_supply, rate_site
from .weights import KNOT_WEIGHTS


class Scan:
    def __init__(self) -> None:
        self.survey = Survey()
        self.stone = EMPTY
        self.values = array("h", [0] * SQUARES)  # Q8, for each legal square
        self.best = OFF
        self._square = 0
        self._row = 0

    def begin(self, stone: int) -> None:
        """The survey must hold the board, and the stones to come after this one."""
        count_supply(self.survey, OFF)
        blend_weights(self.survey, KNOT_WEIGHTS, self.survey.takers[OFF])
        self.stone = stone
        self.best = OFF
        self._row = self._square = 0

    def step(self) -> bool:
        """Survey one row or weigh one move. False if there was nothing left to do."""
        if self._row < ROWS:
            self._survey_row()
            return True
        square = self._square
        while square < SQUARES and not fits(self.survey.board, square, self.stone):
            square += 1
        if square == SQUARES:
            return False
        self._square = square + 1
        self.values[square] = value_of_move(self.survey, square, self.stone)
        if self.best == OFF or self.values[square] > self.values[self.best]:
            self.best = square
        return True

    def _survey_row(self) -> None:
        # A site needs the supply of the row below it, so rating runs one row behind.
        first = self._row * COLUMNS
        for square in range(first, first + COLUMNS):
            count_supply(self.survey, square)
        for square in range(max(first - COLUMNS, 0), first):
            rate_site(self.survey, square)
        self._row += 1
