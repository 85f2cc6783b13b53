"""The letters that belong to no one machine. Each picture is named by its code in hexadecimal."""

from pathlib import Path

import numpy as np

from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.paint import Array, grids, placed

_ALPHABETS = Path(__file__).with_name("alphabets")


def _pictures(alphabet: str, width: int, height: int) -> dict[str, Array]:
    """Stand each mask at the foot of its cell, in the middle."""
    pictures = {}
    for letter, mask in grids(_ALPHABETS / alphabet).items():
        down, across = mask.shape
        cell = placed(mask, (height, width), (width - across) // 2, height - down)
        pictures[f"{ord(letter):x}"] = np.where(cell, 1, CLEAR)
    return pictures


def kana() -> dict[str, Array]:
    """Draw the kana of the small machines, with seven pixels by seven of ink."""
    return _pictures("kana.txt", 8, 7)


def large() -> dict[str, Array]:
    """Draw what the M+ font lacks, at its size. The last row is below the baseline."""
    return _pictures("large.txt", 12, 12)
