"""VGA's lacquered table, and the bevelled dialogs of a DOS game in graphics mode."""

import numpy as np

from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.vga import VGA
from tools.art.kit.furniture import covering, drawn_in
from tools.art.kit.gadgets import nothing
from tools.art.kit.lacquer import KEY, draw_plaque, lacquered
from tools.art.kit.paint import Array, bevel, blank, fill, shrunk


def _raised(width: int, height: int, face: int, lit: int, shaded: int, margin: int = 0) -> Array:
    picture = blank(width, height)
    slab = covering(picture, Rect(0, 0, width, height).inset(margin, 0))
    fill(picture, slab, BLACK)
    fill(picture, shrunk(slab), face)
    bevel(picture, shrunk(slab), lit, shaded, 2)
    return picture


def _sunken(width: int, height: int) -> Array:
    picture = blank(width, height, BLACK)
    bevel(picture, np.ones(picture.shape, bool), DARK, MID)
    return picture


def furniture() -> dict[str, Array]:
    squares, (across, down) = VGA.layout.squares, VGA.metrics.border
    panel = blank(3 * across, 3 * down)
    draw_plaque(panel, Rect(0, 0, 3 * across, 3 * down))
    bar = blank(8, VGA.metrics.row, BLACK)
    bar[8:13] = np.where(KEY, DARK, BLACK)
    close, checked = _raised(18, 18, MID, PALE, DARK), _sunken(16, 16)
    close[8:10, 5:13] = BLACK
    fill(checked, drawn_in(checked, Rect(3, 3, 10, 10), "L 1 5 4 9 9 1", 2), ACCENT)
    return {
        "furniture": lacquered(VGA, above=10, below=10, lower_key=squares.band(squares.h + 2, 5)),
        "panel": panel,
        "bar": bar,
        "close": close,
        "button": _raised(17, 26, DARK, MID, DEEP, margin=3),
        "button-chosen": _raised(17, 26, ACCENT, WHITE, MID, margin=3),
        "field": _sunken(5, 20),
        "unchecked": _sunken(16, 16),
        "checked": checked,
        "menu-cursor": nothing(),
    }
