"""The computer player. It thinks a step at a time, so that a screen never waits for it."""

from array import array

from .appraisal import blend_weights, value_of_move
from .board import copy, fits
from .deal import OPENING
from .features import STYLE
from .game import GameState
from .sites import Survey, count_supply, rate_site
from .squares import COLUMNS, OFF, ROWS, SQUARES
from .stones import COPIES, EMPTY, KINDS
from .weights import KNOT_WEIGHTS

THINKING = 255


class Player:
    def __init__(self) -> None:
        self.survey = Survey()
        self.values = array("h", [0] * SQUARES)  # Q8, for each legal square once it has thought
        self.best = OFF
        self._stone = EMPTY
        self._row = 0
        self._square = 0

    def begin(self, game: GameState, style: "array[int]") -> None:
        """Look at a game that is not over. Only the board and the stone in hand are read."""
        survey = self.survey
        copy(game.board, survey.board)
        self._stone = game.stones[OPENING + game.placed]
        for stone in range(KINDS):
            survey.to_come[stone] = COPIES
        for stone in survey.board.cells:
            if stone != EMPTY:
                survey.to_come[stone] -= 1
        survey.to_come[self._stone] -= 1
        blend_weights(survey, KNOT_WEIGHTS, game.left() - 1)
        for part in range(STYLE):
            survey.style[part] = style[part]
        count_supply(survey, OFF)
        self.best = OFF
        self._row = 0
        self._square = 0

    def think(self) -> int:
        """Survey one row or weigh one move. Answers THINKING, and in the end the square."""
        if self._row < ROWS:
            self._survey_row()
            return THINKING
        square = self._square
        while square < SQUARES and not fits(self.survey.board, square, self._stone):
            square += 1
        if square == SQUARES:
            return self.best
        self.values[square] = value_of_move(self.survey, square, self._stone)
        if self.best == OFF or self.values[square] > self.values[self.best]:
            self.best = square
        self._square = square + 1
        return THINKING

    def _survey_row(self) -> None:
        # A site needs the supply of the row below it, so rating runs one row behind.
        first = self._row * COLUMNS
        for square in range(first, first + COLUMNS):
            count_supply(self.survey, square)
        for square in range(max(first - COLUMNS, 0), first):
            rate_site(self.survey, square)
        self._row += 1
