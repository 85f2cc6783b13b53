"""Any colour from the PC-88's eight: red, green and blue are each dithered by itself."""

import numpy as np

from ishido_retro.graphics.colours import BLACK
from ishido_retro.machines.pc88 import DIGITAL
from tools.art.kit.paint import Array, Paint, moved, tiled
from tools.art.kit.painting import rgb
from tools.art.kit.scenery import Scene

# Twice as wide as it is high, since the pixels are tall.
_ORDER = (np.array([[0, 4, 2, 6], [5, 1, 7, 3], [2, 6, 0, 4], [7, 3, 5, 1]]) + 0.5) / 8
_SLOTS = np.array(
    [DIGITAL.index(r << 16 | g << 8 | b) for r in (0, 255) for g in (0, 255) for b in (0, 255)]
)


def dithered(colours: Array) -> Array:
    is_on = np.round(colours, 3) / 255 > tiled(_ORDER, colours.shape)[..., None]
    picture: Array = _SLOTS[is_on @ (4, 2, 1)].astype(np.uint8)
    return picture


def tone(name: str) -> Array:
    """A tile to paint with."""
    return dithered(np.tile(rgb(name), (*_ORDER.shape, 1)))


class Outlined(Scene):
    """Its outlines are two pixels thick at the sides, to look as heavy as one above and below."""

    def outlined(self, mask: Array, paint: Paint, rim: int | None = BLACK) -> None:
        if rim is not None:
            self.paint(moved(mask, 2, 0) | moved(mask, -2, 0), rim)
        super().outlined(mask, paint, rim)
