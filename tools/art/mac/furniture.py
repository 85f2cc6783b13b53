"""The Macintosh's windows, with striped title bars."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.mac import MAC
from tools.art.kit.furniture import ROCK, covering, draw_pouch, draw_ruled, drawn_in, ruled_panel
from tools.art.kit.paint import Array, blank, coordinates, edge, fill, moved, pattern, shades


def furniture() -> dict[str, Array]:
    layout, picture = MAC.layout, blank(*MAC.size)
    stripes = pattern(". . . # . # . # . # . # . # . . #", BLACK, WHITE)

    def window(inside: Rect) -> None:
        whole = Rect(inside.x - 1, inside.y - 18, inside.w + 2, inside.h + 19)
        fill(picture, moved(covering(picture, whole), 1, 1), BLACK)
        draw_ruled(picture, whole, (BLACK,), WHITE)
        picture[whole.y + 1 : inside.y, inside.x + 1 : inside.right - 1] = stripes
        picture[inside.y - 1, inside.x : inside.right] = BLACK

    picture[[layout.menus.bottom, layout.status.y - 1]] = BLACK
    window(layout.squares)
    fill(picture, covering(picture, layout.squares), CLEAR)
    stone, score = Rect(*layout.touchstone, *layout.cell), layout.scoreboard
    for inside in (Rect(382, 41, 120, 58), score.inset(-10, -4), layout.pouch.area):
        window(inside)
    rock = drawn_in(picture, Rect(394, 44, 96, 52), ROCK)
    fill(picture, rock, shades(1.35 - coordinates(picture.shape)[1] / 85, (BLACK, WHITE)))
    fill(picture, edge(rock), BLACK)
    draw_ruled(picture, stone.inset(-3, -3), (BLACK,), WHITE)
    draw_pouch(
        picture,
        layout.pouch.area.inset(10, 3),
        (BLACK, BLACK, BLACK, WHITE),
        rim=BLACK,
        cord=WHITE,
        folds=WHITE,
    )
    panel = ruled_panel(MAC, (BLACK,))
    panel[-2:], panel[:, -2:] = BLACK, BLACK
    return {"furniture": picture, "panel": panel, "bar": np.tile(stripes, 8)}
