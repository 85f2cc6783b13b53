"""RGBI, with the background and one other colour in each 8×8 cell, and 512 characters to fill the
cells with, each also in reverse; three voices.
"""

import numpy as np

from ishido_retro.graphics.pictures import Picture
from tools.art.kit.waves import Noise, Wave
from tools.limits import RGBI, Limits, Parts, duty_of

CHARACTERS = 512


def characters_in(frame: Picture) -> int:
    inked = np.frombuffer(frame.pixels, np.uint8).reshape(25, 8, 80, 8).swapaxes(1, 2) != 0
    shapes = np.packbits(inked).view(np.uint64)
    return len(np.unique(np.minimum(shapes, ~shapes)))


def _cell_breach(frame: Picture) -> str | None:
    cells = np.frombuffer(frame.pixels, np.uint8).reshape(25, 8, 80, 8)
    inks = cells.max(axis=(1, 3), keepdims=True)
    clashes = ((cells != 0) & (cells != inks)).any(axis=(1, 3))
    if clashes.any():
        return f"two colours in the cell at row and column {np.argwhere(clashes)[0]}"
    if (count := characters_in(frame)) > CHARACTERS:
        return f"it needs {count} characters"
    return None


def _is_a_sid_wave(wave: Wave | Noise) -> bool:
    if isinstance(wave, Noise) or duty_of(wave):
        return True
    slopes = abs(np.diff(wave.samples))  # a saw or a triangle has one, but for a corner
    return bool((~np.isclose(slopes, np.median(slopes))).sum() <= 1)


def _is_for_the_sid(parts: Parts) -> bool:
    """An envelope rises from silence to the top, and then only falls."""
    for part in parts:
        silence, top, *fall = (level for _, level in (*part.voice.envelope, (0, 0)))
        is_adsr = (silence, top) == (0, 1) and fall == sorted(fall, reverse=True)
        if not (is_adsr and all(map(_is_a_sid_wave, part.voice.waves))):
            return False
    return True


LIMITS = Limits(
    size=(640, 200),
    picture_shape=(4, 3),
    colours=16,
    shows_together=set(RGBI).issuperset,
    frame_breach=_cell_breach,
    voices=3,
    sound_family="SID",
    plays=_is_for_the_sid,
    stonesets=1,
    boards=1,
)
