"""EGA's lacquered table, and double-ruled dialogs in the manner of DOS's text mode."""

import numpy as np

from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, PALE, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.ega import EGA
from tools.art.kit.fonts import scribe
from tools.art.kit.furniture import covering
from tools.art.kit.gadgets import nothing, shadowed_slab, typed
from tools.art.kit.lacquer import lacquered
from tools.art.kit.paint import Array, blank, fill

# Each ring of the frame, outermost first: how far in it starts across and down, and its colour.
_RINGS = ((1, 1, DEEP), (3, 6, PALE), (5, 7, DEEP), (7, 8, PALE), (9, 9, DEEP))


def _panel() -> Array:
    panel = blank(30, 30, BLACK)
    for across, down, colour in _RINGS:
        fill(panel, covering(panel, Rect(0, 0, 30, 30).inset(across, down)), colour)
    return panel


def furniture() -> dict[str, Array]:
    squares, letters = EGA.layout.squares, scribe()
    return {
        "furniture": lacquered(EGA, above=9, below=7, lower_key=squares.band(squares.h + 1, 4)),
        "panel": _panel(),
        "bar": nothing(),
        "close": typed(letters, "[•]", (PALE, ACCENT, PALE), DEEP),
        "button": shadowed_slab(24, face=DARK, shadow=BLACK, offset=(4, 3)),
        "button-chosen": shadowed_slab(24, face=ACCENT, shadow=BLACK, offset=(4, 3)),
        "field": np.pad(blank(1, 13, BLACK), ((1, 1), (0, 0)), constant_values=DEEP),
        "unchecked": typed(letters, "[ ]", (WHITE, ACCENT, WHITE), DEEP),
        "checked": typed(letters, "[X]", (WHITE, ACCENT, WHITE), DEEP),
        "menu-cursor": nothing(),
    }
