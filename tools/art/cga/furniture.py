"""CGA's ruled frames, touchstone and pouch, and dialogs in the manner of text mode."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.cga import CGA
from tools.art.kit.fonts import bold, plain
from tools.art.kit.furniture import ROCK, draw_pouch, draw_ruled, drawn_in, ruled_panel
from tools.art.kit.gadgets import nothing, shadowed_slab, typed
from tools.art.kit.paint import (
    Array,
    bevel,
    blank,
    coordinates,
    edge,
    fill,
    shades,
    shrunk,
)


def _dialogs() -> dict[str, Array]:
    letters, button = bold(plain()), blank(9, 14)
    draw_ruled(button, Rect(2, 1, 5, 12), (2,), 0)
    return {
        "panel": ruled_panel(CGA, (0, 0, 3, 0, 3)),
        "bar": nothing(),
        "close": typed(letters, "[•]", (3, 2, 3), 0),
        "button": button,
        "button-chosen": shadowed_slab(14, face=1, shadow=2, offset=(2, 1)),
        "field": nothing(),
        "unchecked": typed(letters, "[ ]", (3, 1, 3), 0),
        "checked": typed(letters, "[X]", (3, 1, 3), 0),
        "menu-cursor": nothing(),
    }


def furniture() -> dict[str, Array]:
    layout, picture = CGA.layout, blank(*CGA.size)
    draw_ruled(picture, layout.squares.inset(-3, -3), (0, 2, 3), CLEAR)
    stone = Rect(*layout.touchstone, *layout.cell)
    rock = drawn_in(picture, Rect(254, 12, 61, 37), ROCK)
    fill(picture, rock, shades(1.15 - coordinates(picture.shape)[1] / 50, (0, 1)))
    bevel(picture, shrunk(rock), 3, 1)
    fill(picture, edge(rock), 0)
    draw_ruled(picture, stone.inset(-3, -3), (3,), 0)
    draw_ruled(picture, layout.scoreboard.inset(-4, -5), (0, 3, 2), 0)
    draw_pouch(picture, layout.pouch.area.inset(1, 1), (0, 2), rim=2, cord=3)
    return {"furniture": picture} | _dialogs()
