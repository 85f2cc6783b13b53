"""Ishuda's double frames, and the pictures in its legend."""

import numpy as np

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.c128 import C128
from tools.art.kit.fonts import each, heavy, plain
from tools.art.kit.furniture import covering
from tools.art.kit.gadgets import nothing, typed
from tools.art.kit.paint import Array, blank, fill, grid, placed


def _legend_tiles(picture: Array, legend: Rect) -> None:
    """A red cross among one to four neighbours, which are red or crosses in turn."""
    gap, stem, bar = "................ ", "......####...... ", "...##########... "
    cross, bars = gap + 2 * stem + bar + 2 * stem, 3 * (gap + bar)
    neighbours = ((0, 1, 12, bars), (2, 1, 14, cross), (1, 0, 12, bars), (1, 2, 11, cross))
    for count in range(1, 5):
        for column, row, colour, design in ((1, 1, 12, cross), *neighbours[:count]):
            x, y = legend.x + 8 + (count - 1) * legend.w // 4 + 16 * column, legend.y + 8 * row
            picture[y : y + 7, x + 1 : x + 15] = colour
            fill(picture, placed(grid(design), picture.shape, x, y), 0)


def furniture() -> dict[str, Array]:
    layout, picture = C128.layout, blank(*C128.size)

    def frame(on: Array, area: Rect, colour: int) -> None:
        for across, down, paint in (
            (0, 0, 0),
            (1, 2, colour),
            (3, 3, 0),
            (5, 4, colour),
            (7, 5, 0),
        ):
            fill(on, covering(on, area.inset(across, down)), paint)

    frame(picture, layout.squares.inset(-8, -8), 1)
    fill(picture, covering(picture, layout.squares), CLEAR)
    for area in (Rect(504, 8, 136, 40), layout.scoreboard.inset(-16, -8), layout.pouch.area):
        frame(picture, area, 3)
    if layout.legend:
        _legend_tiles(picture, layout.legend)
    panel = blank(24, 24)
    frame(panel, Rect(0, 0, 24, 24), 11)
    letters = each(plain(), heavy)
    return {
        "furniture": picture,
        "panel": panel,
        "bar": nothing(),
        "close": typed(letters, "×", (14,), 0),
        "button": typed(letters, " [ ] ", (0, 3, 0, 3, 0), 0),
        "button-chosen": np.pad(blank(24, 8, 11), ((0, 0), (8, 8))),
        "field": nothing(),
        "unchecked": typed(letters, "( )", (3, 14, 3), 0),
        "checked": typed(letters, "(•)", (3, 14, 3), 0),
        "menu-cursor": nothing(),
    }
