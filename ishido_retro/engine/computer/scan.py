"""Weighs every legal square for one stone, a step at a time."""

from array import array

from ..board import fits
from ..squares import OFF, SQUARES
from ..stones import EMPTY
from ..widths import Byte
from .appraisal import value_of_move
from .survey import TAKEN, UNTOUCHED, Survey


class Scan:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.stone: Byte = EMPTY
        self.values = array("h", [0] * SQUARES)  # Q8, for each legal square
        self.best: Byte = OFF
        self.weighed: Byte = OFF  # the last square

    def begin(self, stone: Byte) -> None:
        """The survey must be up to date, with this stone drawn."""
        self.stone = stone
        self.best = self.weighed = OFF

    def step(self) -> bool:
        """Weigh one move. False if there was none left."""
        survey = self.survey
        square: Byte = 0 if self.weighed == OFF else self.weighed + 1
        while square < SQUARES and not (
            UNTOUCHED < survey.state[square] < TAKEN and fits(survey.board, square, self.stone)
        ):
            square += 1
        if square == SQUARES:
            return False
        self.weighed = square
        self.values[square] = value_of_move(survey, square, self.stone)
        if self.best == OFF or self.values[square] > self.values[self.best]:
            self.best = square
        return True
