"""Plays games with a softmax over the moves, and finds which way each entry should move.

A critic, which reads the same entries as the player, says what a position goes on to make. So a
move is judged by the few that follow it, and not by the luck of the whole game.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from ishido_retro.engine import board
from ishido_retro.engine.computer import appraisal, position
from ishido_retro.engine.deal import OPENING
from ishido_retro.engine.fixed import ONE_FOUR_WAY, VALUE_BITS
from ishido_retro.engine.game import POUCH
from ishido_retro.engine.squares import OFF, SQUARES
from ishido_retro.engine.stones import KINDS
from tools.tuning.arena import set_up, weigh_moves
from tools.tuning.compiled import ENTRIES, jit, new_survey

STYLE = (256, 256, 0, 0, 256, 256, 0, 0, 0, 0)
EMPTY_POUCH_WORTH = 7.0  # in 4-ways
TEMPERATURE = 0.025  # of a 4-way
_TRUST = 0.85  # how much of what really followed a move counts, for each move onward
_FARTHEST = 5 * TEMPERATURE  # a move that is worse than the best by more is never tried
_MOST_TRIED = 8
# The columns of a move that might be tried.
_SQUARE, _ODDS, _REWARD, _PROMISE, _FIRST, _LAST = range(6)


class Lesson(NamedTuple):
    """What some games teach. All but `totals` are sums of gradients."""

    player: Any
    critic: Any
    levels: Any  # for what the critic expects of any position, by the moves made
    totals: Any  # 4-ways, empty pouches, and the critic's squared error


@jit
def _note_move(survey: Any, stone: int, critic: Any, move: Any) -> None:
    """Which entries the position after it reads, and what the critic makes of them."""
    square, first = int(move[_SQUARE]), int(move[_FIRST])
    appraisal.try_move(survey, square, stone)
    promise, stuck = 0.0, 0
    for each in range(SQUARES):
        survey.stale[each] = 1
        promise += survey.chance[each]
    for kind in range(KINDS):
        stuck += survey.to_come[kind] * (survey.board.legal_counts[kind] == 0)
    survey.reading_count[0] = first
    position.worth_of_position(survey)
    last, survey.reading_count[0] = survey.reading_count[0], 0
    appraisal.take_back(survey, square)
    for at in range(first, last):
        promise += critic[survey.read_indexes[at]] * survey.read_shares[at]
    # The odds of a dead end are charged in place of the dead end, which takes out its luck.
    risk = EMPTY_POUCH_WORTH * stuck / max(survey.takers[OFF], 1)
    move[_REWARD] = (survey.board.neighbours[square] == 4) - risk
    move[_PROMISE], move[_LAST] = promise / ONE_FOUR_WAY, last


@jit
def _list_moves(survey: Any, stone: int, values: Any, best: int, moves: Any) -> int:
    count, total = 0, 0.0
    for offset in range(SQUARES):
        square = (best + offset) % SQUARES
        if count < _MOST_TRIED and board.fits(survey.board, square, stone):
            behind = (values[best] - values[square]) / (1 << VALUE_BITS)
            if behind < _FARTHEST:
                moves[count, _SQUARE], moves[count, _ODDS] = square, math.exp(-behind / TEMPERATURE)
                total += moves[count, _ODDS]
                count += 1
    for index in range(count):
        moves[index, _ODDS] /= total
    return count


@jit
def _credit(survey: Any, move: Any, amount: float, gradient: Any) -> None:
    for at in range(int(move[_FIRST]), int(move[_LAST])):
        gradient[survey.read_indexes[at]] += amount * survey.read_shares[at] / ONE_FOUR_WAY


@jit
def _learn(survey: Any, moves: Any, picks: Any, turns: int, lesson: Any) -> None:
    """Backwards through the game. `ahead` is the best estimate of all that follows a move."""
    ahead = 0.0
    for turn in range(turns - 1, -1, -1):
        count, picked = picks[turn, 0], picks[turn, 1]
        played, expected = moves[turn, picked], 0.0
        surprise = ahead - played[_PROMISE]
        _credit(survey, played, surprise, lesson.critic)
        lesson.levels[turn] += surprise
        lesson.totals[2] += surprise * surprise
        for index in range(count):
            move = moves[turn, index]
            expected += move[_ODDS] * (move[_REWARD] + move[_PROMISE])
        for index in range(count if count > 1 else 0):
            move = moves[turn, index]
            amount = move[_ODDS] * (move[_REWARD] + move[_PROMISE] - expected)
            amount += ((index == picked) - move[_ODDS]) * _TRUST * surprise
            _credit(survey, move, amount, lesson.player)
        ahead = expected + _TRUST * surprise


@jit
def _practise(
    survey: Any, stones: Any, luck: Any, critic: Any, levels: Any, scratch: Any, lesson: Any
) -> None:
    values, moves, picks = scratch
    set_up(survey, stones)
    turn, reading = 0, 1
    while turn < POUCH and survey.board.legal_counts[stones[OPENING + turn]]:
        stone, options = stones[OPENING + turn], moves[turn]
        count = _list_moves(survey, stone, values, weigh_moves(survey, stone, values), options)
        picked, odds = 0, 0.0
        for index in range(count):
            options[index, _FIRST] = reading
            _note_move(survey, stone, critic, options[index])
            options[index, _PROMISE] += levels[turn]
            reading = int(options[index, _LAST])
            if odds <= luck[turn]:
                picked = index
            odds += options[index, _ODDS]
        picks[turn, 0], picks[turn, 1] = count, picked
        square = int(options[picked, _SQUARE])
        board.put(survey.board, square, stone)
        lesson.totals[0] += survey.board.neighbours[square] == 4
        turn += 1
    lesson.totals[1] += turn == POUCH
    _learn(survey, moves, picks, turn, lesson)


def practise(deals: Any, luck: Any, worths: Any, critic: Any, levels: Any) -> Lesson:
    """`luck` has a number below 1 for each move of each deal."""
    survey = new_survey(worths)
    survey["style"] = STYLE
    moves = np.zeros((POUCH, _MOST_TRIED, 6))
    scratch = np.zeros(SQUARES, np.int64), moves, np.zeros((POUCH, 2), np.int64)
    lesson = Lesson(np.zeros(ENTRIES), np.zeros(ENTRIES), np.zeros(POUCH), np.zeros(3))
    for stones, its_luck in zip(deals, luck, strict=True):
        _practise(survey, stones, its_luck, critic, levels, scratch, lesson)
    return lesson
