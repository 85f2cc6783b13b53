"""Pictures on clear ground: making them from masks and text, trimming, and laying them down."""

import numpy as np

from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.paint import Array, Paint, blank, fill


def inked(mask: Array, paint: Paint) -> Array:
    """Paint a mask, and leave the rest clear."""
    picture = blank(mask.shape[1], mask.shape[0])
    fill(picture, mask, paint)
    return picture


def dotted(rows: str) -> Array:
    """Read a picture from rows of hex digits, where a full stop is clear."""
    pixels = [[CLEAR if dot == "." else int(dot, 16) for dot in row] for row in rows.split()]
    return np.array(pixels, np.uint8)


def trimmed(picture: Array) -> tuple[Array, Point]:
    """Cut away the clear margin, and say where the rest lay."""
    ys, xs = np.nonzero(picture != CLEAR)
    left, top = int(xs.min()), int(ys.min())
    return picture[top : ys.max() + 1, left : xs.max() + 1], (left, top)


def lay(picture: Array, part: Array, x: int, y: int) -> None:
    """Lay a part on a picture. It may hang over any edge."""
    under = picture[max(y, 0) : max(y + len(part), 0), max(x, 0) : max(x + part.shape[1], 0)]
    over = part[max(-y, 0) :, max(-x, 0) :][: under.shape[0], : under.shape[1]]
    under[:] = np.where(over == CLEAR, under, over)
