"""The small parts of a dialog: buttons, check boxes and fields."""

import numpy as np

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.fonts import Alphabet
from tools.art.kit.paint import Array, blank, box, coordinates, fill, grid, moved, placed


def sign(rows: str, colour: int, ground: int = CLEAR) -> Array:
    return np.where(grid(rows), colour, ground)


def nothing() -> Array:
    """For a part that a machine does without."""
    return blank(1, 1)


def rounded(shape: tuple[int, ...], area: Rect, radius: float) -> Array:
    x, y = coordinates(shape)
    past_x = np.maximum(abs(x - area.x - area.w / 2) - (area.w / 2 - radius), 0)
    past_y = np.maximum(abs(y - area.y - area.h / 2) - (area.h / 2 - radius), 0)
    inside: Array = np.hypot(past_x, past_y) <= radius
    return inside


def typed(alphabet: Alphabet, text: str, colours: tuple[int, ...], paper: int) -> Array:
    """Characters eight pixels wide, each in its own colour, as text mode makes its gadgets."""
    height = len(alphabet["X"])
    empty = np.zeros((height, 8), bool)
    masks = [placed(alphabet.get(letter, empty), empty.shape, 0, 0) for letter in text]
    pairs = zip(masks, colours, strict=True)
    return np.hstack([np.where(mask, colour, paper) for mask, colour in pairs])


def shadowed_slab(height: int, face: int, shadow: int, offset: tuple[int, int]) -> Array:
    """A flat button. Its face is in the middle, so that its label is too."""
    picture = blank(4 * offset[0] + 1, height)
    slab = box(picture.shape, *Rect(0, 0, *picture.shape[::-1]).inset(*offset))
    fill(picture, moved(slab, *offset), shadow)
    fill(picture, slab, face)
    return picture
