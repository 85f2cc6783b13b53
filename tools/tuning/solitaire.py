"""Tunes the weights for Solitaire: 4-ways, and an empty pouch."""

from typing import Any

import numpy as np

from ishido_retro.engine.computer import features as f
from ishido_retro.engine.fixed import ONE_FOUR_WAY, SUPPLY_BITS
from tools.tuning import arena
from tools.tuning.search import maximise

GAMES_A_TRIAL = 40
EMPTY_POUCH_WORTH = 7.0  # in 4-ways
STYLE = (256, 256, 0, 0, 256, 256, 0, 0, 0, 0)
_STONE = (1 << SUPPLY_BITS) / ONE_FOUR_WAY

# A first guess at each group of weights, and how far a step of the search moves it.
# A site's weights move by ratio and the others by sum.
_GUESS = {
    f.BASE: ([0.3, 0.45, 0.45, 0.6, 0.7, 0.8, 0.85, 0.9], 0.12),
    f.HALF: ([n * _STONE for n in (5, 3.5, 3.5, 2, 2.5, 1.5)], 0.2),
    f.FLOOR: ([0.15 * _STONE] * 3, 0.4),
    f.HALF_EITHER: ([0.5 * _STONE, 0.3 * _STONE], 0.4),
    f.LOPSIDED: ([0.2, 0.6, 0.85, 0.3], 0.2),
    f.SECOND_CLAIM: ([-0.5, -0.2, -0.3, 0.05, 0.0], 0.06),
    f.SPACE: ([0.0, 0.0, -0.01, -0.03] + [0.03, 0.02, 0.0, -0.03] * 2, 0.012),
    f.RISK: ([-0.2], 0.04),
    f.RISK + 1: ([-0.05], 0.012),
    f.RISK + 2: ([-0.02, -0.008, -0.003, -0.001, 0.0], 0.003),
    f.STRANDED: ([-0.5], 0.2),
    f.BARREN: ([-0.01], 0.012),
}
_START = np.array([value for values, _ in _GUESS.values() for value in values])
_STEP = np.array([step for values, step in _GUESS.values() for _ in values])
_RISK_BY_KNOT = np.array([8.0, 3.5, 1.4, 0.7])  # one stuck stone is likelier next among few


def knots_at(point: Any) -> Any:
    """The search moves each weight at all knots together, and at each knot by itself."""
    shared, *each = point.reshape(len(f.KNOTS) + 1, f.WEIGHTS)
    change = (shared + np.array(each)) * _STEP * 0.7
    knots = _START + change
    site = slice(0, f.SITE_WEIGHTS)
    knots[:, site] = _START[site] * np.exp(change[:, site])
    knots[:, f.RISK : f.STRANDED] *= _RISK_BY_KNOT[:, None]
    return np.rint(np.clip(knots, -8, 8) * ONE_FOUR_WAY).astype(int)


def _goal(point: Any, trial: int) -> float:
    table = arena.deals(trial * GAMES_A_TRIAL, GAMES_A_TRIAL)
    results = arena.play(table, knots_at(point), [[STYLE] * 2] * 2)
    left = results[:, 4]
    return float(np.mean(results[:, 0] + results[:, 1] + EMPTY_POUCH_WORTH * (left == 0)))


def tune(generations: int, seed: int) -> Any:
    return knots_at(maximise(_goal, (len(f.KNOTS) + 1) * f.WEIGHTS, generations, seed))
