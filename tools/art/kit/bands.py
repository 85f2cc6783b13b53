"""Shading in flat bands or whole lines, which pack far smaller than a dither."""

from collections.abc import Sequence

import numpy as np

from tools.art.kit.paint import Array


def banded(level: Array, ramp: Sequence[int]) -> Array:
    """Levels from 0 to 1 as flat bands along a ramp."""
    steps = (np.clip(np.round(level, 6), 0, 0.9999) * len(ramp)).astype(int)
    picture: Array = np.array(ramp, np.uint8)[steps]
    return picture


def lined(level: Array, ramp: Sequence[int], sharpness: float = 2) -> Array:
    """Shade along a ramp as `shades` does, but in whole lines."""
    along = np.clip(np.round(level, 6), 0, 0.9999) * (len(ramp) - 1)
    thresholds = np.resize([0.125, 0.625, 0.375, 0.875], len(level))[:, None]
    steps: Array = along.astype(int) + ((along % 1 - 0.5) * sharpness + 0.5 > thresholds)
    return np.array(ramp, np.uint8)[steps]
