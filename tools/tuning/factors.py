"""Tables as sums of smaller ones, so that an entry seldom met learns from those like it."""

from itertools import combinations
from math import prod
from typing import Any

import numpy as np

from ishido_retro.engine.computer.tables import AXES, PHASE_SIZE, PHASE_STARTS

PHASES = len(PHASE_STARTS)
_MEMORY = 200  # steps
_LEAST_GRADIENT = 0.02  # so that a factor that is hardly ever read does not leap
SHAPES = [(PHASES, *axes) for axes in AXES]


def joined(tables: list[Any]) -> Any:
    """As the engine lays them out."""
    return np.hstack([table.reshape(PHASES, -1) for table in tables]).ravel()


def _factors_of_each_entry() -> tuple[Any, Any, int]:
    """Pairs of an entry and a factor: by any two axes, by all but the phase, and by all."""
    entries, factors, count, start = [], [], 0, 0
    for shape in SHAPES:
        size, axes = prod(shape[1:]), range(len(shape))
        places = np.arange(PHASES)[:, None] * PHASE_SIZE + start + np.arange(size)
        for kept in sorted({*combinations(axes, 2), tuple(axes[1:]), tuple(axes)}):
            own = [length if axis in kept else 1 for axis, length in enumerate(shape)]
            factors.append(
                count + np.broadcast_to(np.arange(prod(own)).reshape(own), shape).ravel()
            )
            entries.append(places.ravel())
            count += prod(own)
        start += size
    return np.concatenate(entries), np.concatenate(factors), count


_ENTRIES, _FACTORS, _COUNT = _factors_of_each_entry()


class Learner:
    """Climbs by RMSProp on the factors."""

    def __init__(self, start: Any) -> None:
        self.entries = np.array(start, float)
        self._mean_square = np.zeros(_COUNT)
        self._steps = 0

    def climb(self, gradient: Any, rate: float) -> None:
        self._steps += 1
        by_factor = np.bincount(_FACTORS, gradient[_ENTRIES], _COUNT)
        self._mean_square += (by_factor**2 - self._mean_square) / min(self._steps, _MEMORY)
        step = rate * by_factor / (np.sqrt(self._mean_square) + _LEAST_GRADIENT)
        self.entries += np.bincount(_ENTRIES, step[_FACTORS], len(self.entries))
