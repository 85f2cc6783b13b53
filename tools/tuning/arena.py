"""Fast games for the tuner. The engine's functions are compiled as they stand, so what is
tuned is exactly what ships. Importing this rewires the engine: only the tuner may do it.
"""

from array import array
from collections import namedtuple
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np

from ishido_retro.engine import board
from ishido_retro.engine.computer import appraisal, sites
from ishido_retro.engine.computer.features import CLOSING
from ishido_retro.engine.deal import OPENING, STONES, Dealer
from ishido_retro.engine.squares import OFF, OPENING_SQUARES, SQUARES, WITHIN

# Deals from here up are for tuning; benchmarks and tests keep below.
FIRST_DEAL = 500_000_000
F = TypeVar("F")
_OPENING_SQUARES = np.array(list(OPENING_SQUARES))
_WITHIN = np.array(list(WITHIN))
_LADDER = np.array([25, 50, 100, 200, 400, 600, 800, 1000, 5000, 10000, 25000] + [50000] * 20)
_END_BONUS = np.array([1000, 500, 100] + [0] * 64)


def _jit(function: F) -> F:
    return cast(F, numba.njit(_nrt=False, error_model="numpy")(function))


def _compile_engine() -> None:
    compiled: dict[Any, Any] = {}
    for module in (board, sites, appraisal):
        for name, value in list(vars(module).items()):
            if isinstance(value, FunctionType):
                setattr(module, name, compiled.setdefault(value, _jit(value)))
            elif isinstance(value, bytes):
                setattr(module, name, np.array(list(value)))
            elif isinstance(value, tuple) and len({len(row) for row in value}) == 1:
                setattr(module, name, np.array([list(row) for row in value]))
            elif isinstance(value, tuple):
                # Rows of unequal length are padded with squares of the Beyond, which are no sites.
                width = max(map(len, value))
                rows = [list(row) + list(range(width - len(row))) for row in value]
                setattr(module, name, np.array(rows))


def _as_arrays(holder: object) -> Any:
    fields = {
        name: np.array(value, np.int64)
        if isinstance(value, bytearray | array)
        else _as_arrays(value)
        for name, value in vars(holder).items()
    }
    return namedtuple(type(holder).__name__, fields)(**fields)


def deals(first: int, count: int) -> Any:
    dealer, stones = Dealer(), bytearray(STONES)
    table = np.zeros((count, STONES), np.int64)
    for index in range(count):
        dealer.deal(FIRST_DEAL + first + index, stones)
        table[index] = stones
    return table


_SURVEY = _as_arrays(sites.Survey())
_compile_engine()


@_jit
def _choose(survey: Any, knots: Any, stone: int, to_come: int) -> int:
    appraisal.blend_weights(survey, knots, to_come)
    for square in range(OFF + 1):
        sites.count_supply(survey, square)
    for square in range(SQUARES):
        sites.rate_site(survey, square)
    best, best_value = OFF, -(1 << 20)
    for square in range(SQUARES):
        if board.fits(survey.board, square, stone):
            value = appraisal.value_of_move(survey, square, stone)
            if value > best_value:
                best, best_value = square, value
    return best


@_jit
def _play(survey: Any, stones: Any, knots: Any, styles: Any, ancient: bool, result: Any) -> None:
    board.clear(survey.board)
    for stone in range(len(survey.to_come)):
        survey.to_come[stone] = 2
    for index in range(OPENING):
        board.put(survey.board, _OPENING_SQUARES[index], stones[index])
        survey.to_come[stones[index]] -= 1
    left, seat = STONES - OPENING, 0
    while left and survey.board.legal_counts[stones[STONES - left]]:
        stone = stones[STONES - left]
        survey.to_come[stone] -= 1
        mine, theirs = (seat, 1 - seat) if ancient else (2 + seat, 3 - seat)
        ahead = 1 if result[mine] > result[theirs] and left <= CLOSING else 0
        for part in range(len(survey.style)):
            survey.style[part] = styles[seat, ahead, part]
        square = _choose(survey, knots, stone, left - 1)
        board.put(survey.board, square, stone)
        neighbours = survey.board.neighbours[square]
        result[2 + seat] += _WITHIN[square] << (neighbours - 1)
        if neighbours == 4:
            result[2 + seat] += _LADDER[result[seat]]
            result[seat] += 1
        left, seat = left - 1, 1 - seat
    result[3 - seat] += _END_BONUS[left]
    result[4] = left


def play(table: Any, knots: Any, styles: Any, ancient: bool = False) -> Any:
    """Play each deal with two seats taking turns; `styles` is by seat, then by being ahead.

    Each row of the answer holds both seats' 4-ways, both Modern scores, and the stones left.
    """
    results = np.zeros((len(table), 5), np.int64)
    knots, styles = np.array(knots, np.int64).ravel(), np.array(styles, np.int64)
    for stones, result in zip(table, results, strict=True):
        _play(_SURVEY, stones, knots, styles, ancient, result)
    return results
