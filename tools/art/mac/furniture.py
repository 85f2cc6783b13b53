"""The Macintosh's windows, with striped title bars, and its buttons and check boxes."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.mac import MAC
from tools.art.kit.furniture import ROCK, covering, draw_pouch, draw_ruled, drawn_in, ruled_panel
from tools.art.kit.gadgets import nothing, rounded
from tools.art.kit.paint import Array, blank, coordinates, edge, fill, moved, pattern, shades


def _button(is_default: bool) -> Array:
    picture, whole = blank(25, 26), Rect(0, 0, 25, 26)
    rings = [(4, 5, BLACK), (5, 4, WHITE)]
    if is_default:
        rings = [(0, 9, BLACK), (3, 6, WHITE), *rings]
    for depth, radius, colour in rings:
        fill(picture, rounded(picture.shape, whole.inset(depth, depth), radius), colour)
    return picture


def _box(side: int) -> Array:
    return np.pad(blank(side - 2, side - 2, WHITE), 1, constant_values=BLACK)


def _gadgets() -> dict[str, Array]:
    crossed = np.eye(12, dtype=bool) | np.eye(12, dtype=bool)[::-1]
    field = blank(5, 16, BLACK)  # a pop-up menu's, with its shadow
    field[1:-2, 1:-2] = WHITE
    field[[0, -1], [-1, 0]] = WHITE
    return {
        "close": np.pad(_box(11), 1, constant_values=WHITE),
        "button": _button(is_default=False),
        "button-chosen": _button(is_default=True),
        "field": field,
        "unchecked": _box(12),
        "checked": np.where(crossed, BLACK, _box(12)),
        "menu-cursor": nothing(),
    }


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
    for inside in (Rect(382, 41, 120, 58), score.inset(-8, 0), layout.pouch.area):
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
    return {"furniture": picture, "panel": panel, "bar": np.tile(stripes, 8)} | _gadgets()
