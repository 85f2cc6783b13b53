"""The shapes that a voice repeats: one cycle each, from -1 to 1."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

import numpy as np

_FINE = 256  # samples in a smooth wave
PHASE = (np.arange(_FINE) + 0.5) / _FINE  # from 0 to 1, for writing a wave as a formula


class Wave(NamedTuple):
    samples: tuple[float, ...]
    is_stepped: bool  # played step for step, as a chip's table is; else resampled for each pitch


class Noise(Enum):
    """A shift register, clocked at the note's frequency. The values are Pyxel's tone modes."""

    BUZZ = 1  # it repeats after 93 steps
    HISS = 2


def smooth(samples: Iterable[float]) -> Wave:
    return Wave(tuple(map(float, samples)), is_stepped=False)


def stepped(steps: Sequence[int], bits: int) -> Wave:
    return Wave(tuple(2 * step / (2**bits - 1) - 1 for step in steps), is_stepped=True)


def pulse(duty: float) -> Wave:
    return smooth(np.where(duty > PHASE, 1, -1))


SAW = smooth(2 * PHASE - 1)
TRIANGLE = smooth(1 - 4 * abs(PHASE - 0.5))


def harmonics(levels: Mapping[int, float]) -> Wave:
    """A sum of sines, each given by its multiple of the note's frequency."""
    sines = [level * np.sin(2 * np.pi * number * PHASE) for number, level in levels.items()]
    return smooth(np.sum(sines, axis=0))


def mellowing(levels: Mapping[int, float], kept: float, count: int) -> tuple[Wave, ...]:
    """Waves that lose their overtones, the highest first, as anything struck or plucked does."""
    return tuple(
        harmonics(
            {number: level * kept ** (age * (number - 1)) for number, level in levels.items()}
        )
        for age in range(count)
    )
