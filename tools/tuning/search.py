"""A seeded evolution strategy, for goals that can only be measured with noise."""

import sys
from collections.abc import Callable
from multiprocessing import get_context
from typing import Any

import numpy as np

PAIRS = 48


def maximise(goal: Callable[[Any, int], float], size: int, generations: int, seed: int) -> Any:
    """Climb from the origin. `goal(point, trial)` plays the deals that belong to `trial`.

    Opposite steps share their deals. The answer is the mean of the last quarter of the
    path, which averages away much of the noise.
    """
    random = np.random.default_rng(seed)
    centre, path = np.zeros(size), []
    goal(centre, 0)  # compile before forking
    with get_context("fork").Pool() as pool:
        for generation in range(generations):
            progress = generation / generations
            steps = random.standard_normal((PAIRS, size)) * (1 - 0.5 * progress)
            trials = [
                (centre + sign * step, generation * PAIRS + pair)
                for pair, step in enumerate(steps)
                for sign in (1, -1)
            ]
            scores = np.array(pool.starmap(goal, trials)).reshape(PAIRS, 2)
            gains = scores[:, 0] - scores[:, 1]
            rate = 2.0 - 1.4 * progress
            centre = centre + rate * (gains / (gains.std() + 1e-9)) @ steps / PAIRS
            path.append(centre)
            print(f"generation {generation}: {scores.mean():.3f}", file=sys.stderr, flush=True)
    return np.mean(path[-max(1, generations // 4) :], axis=0)
