"""Fast games for the tuner."""

from typing import Any

import numpy as np

from ishido_retro.engine import board
from ishido_retro.engine.computer import appraisal, surveying
from ishido_retro.engine.computer.features import CLOSING, STYLE
from ishido_retro.engine.deal import OPENING, STONES
from ishido_retro.engine.game import POUCH
from ishido_retro.engine.scoring import MODERN, Tally
from ishido_retro.engine.squares import OFF, OPENING_SQUARES, SQUARES, WITHIN
from ishido_retro.engine.stones import COPIES, KINDS
from ishido_retro.play.rules.earnings import move_worth
from ishido_retro.play.rules.game import points_in
from tools.tuning.compiled import jit, new_survey

_OPENING_SQUARES = np.array(list(OPENING_SQUARES))
_WITHIN = np.array(list(WITHIN))
_MOST_FOUR_WAYS = 30


def _end_bonus(left: int) -> int:
    tally = Tally()
    tally.count_end(MODERN, left, 1)
    return points_in(tally)


_MOVE_POINTS = np.array(
    [[move_worth("modern", n, made) for made in range(_MOST_FOUR_WAYS)] for n in range(5)]
)
_END_BONUS = np.array([_end_bonus(left) for left in range(POUCH + 1)])


def shuffled_deals(random: np.random.Generator, count: int) -> Any:
    """Fair deals that have no number, so that no test or benchmark can have been tuned on."""
    symbols = random.permuted(np.tile(np.arange(OPENING), (count, 1)), axis=1)
    opening = np.arange(OPENING) * 6 + symbols
    stones = np.tile(np.arange(KINDS * COPIES) % KINDS, (count, 1))
    in_pouch = np.ones(stones.shape, bool)
    np.put_along_axis(in_pouch, opening, False, axis=1)
    parts = opening, stones[in_pouch].reshape(count, POUCH)
    return np.hstack([random.permuted(part, axis=1) for part in parts])


@jit
def set_up(survey: Any, stones: Any) -> None:
    board.clear(survey.board)
    for stone in range(KINDS):
        survey.to_come[stone] = COPIES
    for index in range(OPENING):
        board.put(survey.board, _OPENING_SQUARES[index], stones[index])
        survey.to_come[stones[index]] -= 1


@jit
def weigh_moves(survey: Any, stone: int, values: Any) -> int:
    """Draws the stone. Answers with its best square, or OFF."""
    survey.to_come[stone] -= 1
    for stage in range(surveying.STAGES):
        surveying.survey_stage(survey, stage, 0)
    best = OFF
    for square in range(SQUARES):
        if board.fits(survey.board, square, stone):
            values[square] = appraisal.value_of_move(survey, square, stone)
            if best == OFF or values[square] > values[best]:
                best = square
    return best


@jit
def _play(survey: Any, stones: Any, styles: Any, ancient: bool, values: Any, result: Any) -> None:
    set_up(survey, stones)
    left, seat = POUCH, 0
    while left and survey.board.legal_counts[stones[STONES - left]]:
        stone = stones[STONES - left]
        mine, theirs = (seat, 1 - seat) if ancient else (2 + seat, 3 - seat)
        ahead = 1 if result[mine] > result[theirs] and left <= CLOSING else 0
        for part in range(STYLE):
            survey.style[part] = styles[seat, ahead, part]
        square = weigh_moves(survey, stone, values)
        board.put(survey.board, square, stone)
        neighbours = survey.board.neighbours[square]
        result[2 + seat] += _WITHIN[square] * _MOVE_POINTS[neighbours, result[seat]]
        result[seat] += neighbours == 4
        left, seat = left - 1, 1 - seat
    result[3 - seat] += _END_BONUS[left]
    result[4] = left


def play(deals: Any, worths: Any, styles: Any, ancient: bool = False) -> Any:
    """Play each deal with two seats taking turns; `styles` is by seat, then by being ahead.

    Each row of the answer holds both seats' 4-ways, both Modern scores, and the stones left.
    """
    survey, values = new_survey(worths), np.zeros(SQUARES, np.int64)
    results, styles = np.zeros((len(deals), 5), np.int64), np.array(styles, np.int64)
    for stones, result in zip(deals, results, strict=True):
        _play(survey, stones, styles, ancient, values, result)
    return results
