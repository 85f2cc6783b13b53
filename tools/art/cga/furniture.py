"""CGA's ruled frames, touchstone and pouch."""

import numpy as np

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.cga import CGA
from tools.art.kit.furniture import ROCK, draw_pouch, draw_ruled, drawn_in, ruled_panel
from tools.art.kit.paint import (
    Array,
    bevel,
    blank,
    coordinates,
    edge,
    fill,
    pattern,
    shades,
    shrunk,
)


def furniture() -> dict[str, Array]:
    layout, picture = CGA.layout, blank(*CGA.size)
    draw_ruled(picture, layout.squares.inset(-3, -3), (0, 2, 3), CLEAR)
    stone = Rect(*layout.touchstone, *layout.cell)
    rock = drawn_in(picture, Rect(254, 12, 61, 37), ROCK)
    fill(picture, rock, shades(1.15 - coordinates(picture.shape)[1] / 50, (0, 1)))
    bevel(picture, shrunk(rock), 3, 1)
    fill(picture, edge(rock), 0)
    draw_ruled(picture, stone.inset(-3, -3), (0,), 1)
    draw_ruled(picture, layout.scoreboard.inset(-4, -5), (0, 3, 2), 0)
    draw_pouch(picture, layout.pouch.area.inset(1, 1), (0, 2), rim=2, cord=3)
    bar = pattern(". . . # . # . . . .", 2, 0)
    return {"furniture": picture, "panel": ruled_panel(CGA, (0, 3, 2)), "bar": np.tile(bar, 8)}
