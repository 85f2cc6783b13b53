"""CGA's ruled frames, touchstone and pouch, and dialogs in the manner of text mode."""

import numpy as np

from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.cga import CGA
from tools.art.kit.fonts import bold, plain
from tools.art.kit.furniture import ROCK, covering, draw_pouch, draw_ruled, drawn_in, ruled_panel
from tools.art.kit.gadgets import nothing, shadowed_slab, typed
from tools.art.kit.paint import (
    Array,
    blank,
    coordinates,
    edge,
    fill,
    grown,
    moved,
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


def _draw_touchstone(picture: Array) -> None:
    """A smooth rock in a ring, with a hollow for the stone."""
    rock = drawn_in(picture, Rect(260, 15, 51, 32), ROCK)
    x, y = coordinates(picture.shape)
    ripple = np.hypot((x - 285.5) / 1.65, y - 31)
    fill(picture, edge(ripple < 19.5), 2)
    fill(picture, rock, 1)
    fill(picture, rock & ~moved(rock, -3, -2), (1, 0))
    fill(picture, shrunk(rock, 2) & ~moved(shrunk(rock, 2), 2, 1) & (x + 2 * y < 330), 3)
    hollow = covering(picture, Rect(*CGA.layout.touchstone, 21, 22))
    fill(picture, grown(hollow), 0)


def _draw_pouch(picture: Array) -> None:
    """A bag whose belly is in shadow, so that the stones in it are easy to count."""
    area = CGA.layout.pouch.area.inset(1, 1)
    draw_pouch(picture, area, (2, 2), rim=2, cord=1)
    x, y = coordinates(picture.shape)
    belly = (abs(x - 285) / 29) ** 3 + (abs(y - 161.5) / 17.5) ** 3 < 1
    fill(picture, belly & shrunk(grown(picture == 2) & covering(picture, area), 3), 0)


def furniture() -> dict[str, Array]:
    layout, picture = CGA.layout, blank(*CGA.size, 0)
    draw_ruled(picture, layout.squares.inset(-3, -3), (0, 2, 0), CLEAR)
    # A square rules only its own top and left, so this closes the inner squares.
    within = layout.squares.inset(*layout.cell)
    fill(picture, edge(covering(picture, within._replace(w=within.w + 1, h=within.h + 1))), 1)
    _draw_touchstone(picture)
    draw_ruled(picture, layout.scoreboard.inset(-4, -5), (0, 2, 0), 0)
    _draw_pouch(picture)
    return {"furniture": picture} | _dialogs()
