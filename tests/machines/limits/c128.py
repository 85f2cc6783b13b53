"""RGBI, with the background and one other colour in each 8×8 cell; three voices."""

import numpy as np

from ishido_retro.graphics.pictures import Picture
from tools.limits import RGBI, Limits


def _clash(frame: Picture) -> str | None:
    cells = np.frombuffer(frame.pixels, np.uint8).reshape(25, 8, 80, 8)
    inks = cells.max(axis=(1, 3), keepdims=True)
    clashes = ((cells != 0) & (cells != inks)).any(axis=(1, 3))
    if clashes.any():
        return f"two colours in the cell at row and column {np.argwhere(clashes)[0]}"
    return None


LIMITS = Limits(
    size=(640, 200),
    picture_shape=(4, 3),
    colours=16,
    shows_together=set(RGBI).issuperset,
    frame_breach=_clash,
    voices=3,
    stonesets=1,
    boards=1,
)
