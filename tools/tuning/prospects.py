"""Fits the weights in play/coach/prospects.py, and prints them: `python -m tools.tuning.prospects`.

A game is played with some carelessness as far as one move, and the master's first opinion
finishes it. That is done twice on each deal: from its own square, and from a random one.
"""

from typing import Any

import numpy as np

from ishido_retro.engine import board
from ishido_retro.engine.computer import appraisal, learned
from ishido_retro.engine.deal import OPENING
from ishido_retro.engine.fixed import ONE_FOUR_WAY, VALUE_BITS
from ishido_retro.engine.game import POUCH
from ishido_retro.engine.squares import SQUARES
from tools.tuning.arena import set_up, shuffled_deals, weigh_moves
from tools.tuning.compiled import jit, new_survey
from tools.tuning.learning import worths_of
from tools.tuning.practice import STYLE

_DEALS = 15_000
_CARELESSNESS = (0, 0.1, 0.3, 0.6, 1.0)  # the share of moves that are random
_KNOTS = (1, 8, 16, 24, 40, 65)
_TO_COME, _MADE, _WORTH, _CHANCES, _FOLLOWED = range(5)  # the columns of a sample


@jit
def _any_square(survey: Any, stone: int, luck: float) -> int:
    to_pass = int(luck * survey.board.legal_counts[stone])
    for square in range(SQUARES):
        to_pass -= board.fits(survey.board, square, stone)
        if to_pass < 0:
            break
    return square


@jit
def _sample(survey: Any, stones: Any, turn: int, luck: Any, values: Any, sample: Any) -> None:
    """A move is random if its luck is below 1."""
    set_up(survey, stones)
    for move in range(POUCH):
        stone = stones[OPENING + move]
        if not survey.board.legal_counts[stone]:
            return
        square = weigh_moves(survey, stone, values)
        if luck[move] < 1:
            square = _any_square(survey, stone, luck[move])
        made = survey.board.neighbours[square] == 4
        if move == turn:
            sample[_TO_COME], sample[_MADE] = POUCH - 1 - move, made
            sample[_WORTH] = values[square] / (1 << VALUE_BITS) - made
            appraisal.try_move(survey, square, stone)
            sample[_CHANCES] = survey.chance.sum() / ONE_FOUR_WAY
            appraisal.take_back(survey, square)
        sample[_FOLLOWED] += made and move > turn
        board.put(survey.board, square, stone)


def _pairs(random: np.random.Generator) -> Any:
    survey, values = new_survey(worths_of(learned.LEARNED)), np.zeros(SQUARES, np.int64)
    survey["style"] = STYLE
    pairs = np.zeros((_DEALS, 2, 5))
    for stones, (own, other) in zip(shuffled_deals(random, _DEALS), pairs, strict=True):
        turn, luck = int(random.integers(POUCH - 1)), np.ones(POUCH)
        luck[:turn] = random.random(turn) / (random.choice(_CARELESSNESS) + 1e-9)
        _sample(survey, stones, turn, luck, values, own)
        luck[turn] = random.random()
        _sample(survey, stones, turn, luck, values, other)
    return pairs[pairs[:, 0, _TO_COME] > 0]


def _terms(samples: Any) -> Any:
    shares = [np.interp(samples[:, _TO_COME], _KNOTS, each) for each in np.eye(len(_KNOTS))]
    parts = samples[:, _WORTH], samples[:, _CHANCES], 1
    return np.column_stack([share * part for share in shares for part in parts])


def main() -> None:
    fitted, held_out = (
        each.reshape(-1, 5) for each in np.array_split(_pairs(np.random.default_rng(1)), 2)
    )
    weights = np.linalg.lstsq(_terms(fitted), fitted[:, _FOLLOWED])[0].round(2)
    for knot, row in zip(_KNOTS, weights.reshape(-1, 3).tolist(), strict=True):
        print(f"    {knot}: {tuple(row)},")
    made, followed = held_out[:, _MADE], held_out[:, _FOLLOWED]
    expected = np.maximum(0, _terms(held_out) @ weights)
    print(f"On {len(held_out)} other positions: off by {(expected - followed).std():.2f} (rms)")
    estimates = {"in play": followed, "by prospects": expected, "by value": held_out[:, _WORTH]}
    for name, future in estimates.items():
        costs = (made + future)[::2] - (made + future)[1::2]
        error = 1.96 * costs.std() / len(costs) ** 0.5
        print(f"A random square costs {costs.mean():.3f} ± {error:.3f} {name}")


if __name__ == "__main__":
    main()
