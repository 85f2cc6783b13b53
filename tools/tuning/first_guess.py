"""Where the tables start, in 4-ways: what any good player would say of squares and stones."""

from typing import Any

import numpy as np

from ishido_retro.engine.computer.survey import DEAD
from tools.tuning.factors import SHAPES, joined

# An empty square: in the Beyond, or on either lattice; by its state.
_SQUARE = np.array(
    [
        [0.04, 0.025, 0.025, -0.07, -0.04, -0.04],
        [0.0, 0.02, 0.02, -0.07, -0.02, -0.02],
        [0.04, 0.03, 0.03, -0.05, 0.01, 0.01],
    ]
)
_RISK = np.array([-0.6, -0.35, -0.14, -0.04, -0.012, -0.004, 0.0])  # by legal squares
_RISK_BY_PHASE = np.array([3.0, 2.5, 1.6, 0.9, 0.5])


def first_guess() -> Any:
    square, _, _, _, _, slope, pair, stone, second_claim, stuck, beyond = tables = [
        np.zeros(shape) for shape in SHAPES
    ]
    beyond += _SQUARE[0, :, None, None]
    square += _SQUARE[1:, :, None, None, None]
    square[:, :, :DEAD, 1:, 1:] -= 0.02  # of sites side by side, only one can score
    square[:, :, DEAD:, 1, 1:] -= 0.06
    square[:, :, DEAD:, 2, 2:] -= 0.2
    slope[..., 2:] -= 0.1
    pair[:, :, :, 0] -= 0.3
    stone += np.einsum("p,c,s->pcs", _RISK_BY_PHASE, [1, 2], _RISK)[..., None, None]
    second_claim += (-0.8, -0.25)
    stuck -= 3
    return joined(tables)
