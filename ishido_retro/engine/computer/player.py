"""The computer player. It thinks a step at a time, so that a screen never waits for it."""

from array import array

from ..board import copy, fits
from ..game import GameState
from ..squares import OFF, SQUARES
from ..stones import COPIES, EMPTY, KINDS
from ..widths import Byte
from .features import FORESIGHT, STYLE
from .foresight import Foresight
from .scan import Scan
from .survey import Survey
from .surveying import STAGES, survey_stage

THINKING = 255
_WEIGHING, _PAST_BEST, _PAST_SECOND, _DECIDED = 0, 1, 2, 3


class Player:
    """Weighs each legal square. If the best two are close, it looks past both to choose."""

    def __init__(self) -> None:
        self.survey = Survey()
        self._scan = Scan(self.survey)
        self._foresight = Foresight(self._scan)
        self._surveyed: Byte = 0  # stages
        self.values = array("h", [0] * SQUARES)  # Q8, for each legal square once it has thought
        self._stage: Byte = _DECIDED
        self._stone: Byte = EMPTY
        self._best: Byte = OFF
        self._second: Byte = OFF
        self._past_best = array("h", (0,))  # Q8

    def begin(self, game: GameState, style: "array[int]") -> None:
        """Look at a game that is not over. Only the board and the stone in hand are read."""
        survey = self.survey
        copy(game.board, survey.board)
        self._stone = game.stone()
        for stone in range(KINDS):
            survey.to_come[stone] = COPIES
        for stone in survey.board.cells:
            if stone != EMPTY:
                survey.to_come[stone] -= 1
        survey.to_come[self._stone] -= 1
        for part in range(STYLE):
            survey.style[part] = style[part]
        self._scan.begin(self._stone)
        self._stage, self._surveyed = _WEIGHING, 0

    def think(self) -> Byte:
        """Do a stage of a survey or weigh a move. Answers THINKING, and in the end the square."""
        if self._stage == _DECIDED:
            return self._best
        if self._surveyed < STAGES:
            survey_stage(self.survey, self._surveyed, 0)
            self._surveyed += 1
        elif self._stage == _WEIGHING:
            self._weigh()
        elif not self._foresight.step():
            if self._stage == _PAST_BEST:
                self._past_best[0] = self._foresight.value()
                self._look_past(self._second, _PAST_SECOND)
            else:
                if self._foresight.value() > self._past_best[0]:
                    self._best = self._second
                self._stage = _DECIDED
        return THINKING

    def weighed(self) -> Byte:
        """The square that it weighed last, or OFF."""
        return self._scan.weighed

    def _weigh(self) -> None:
        scan = self._scan
        if scan.step():
            return
        for square in range(SQUARES):
            self.values[square] = scan.values[square]
        self._best = scan.best
        self._second = self._close_second()
        if self._second == OFF or self.survey.takers[OFF] == 0:
            self._stage = _DECIDED
        else:
            self._look_past(self._best, _PAST_BEST)

    def _close_second(self) -> Byte:
        second, to_beat = OFF, self.values[self._best] - self.survey.style[FORESIGHT]
        for square in range(SQUARES):
            close = square != self._best and self.values[square] > to_beat
            if close and fits(self.survey.board, square, self._stone):
                second, to_beat = square, self.values[square]
        return second

    def _look_past(self, square: Byte, stage: Byte) -> None:
        self._foresight.begin(square, self._stone, stage == _PAST_BEST)
        self._stage = stage
