"""The PC-88's black windows, in the tubular frames of an adventure game."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.pc88 import BLUE, CYAN, GREEN, PC88, RED, YELLOW
from tools.art.kit.furniture import covering, drawn_in
from tools.art.kit.gadgets import nothing, with_tick
from tools.art.kit.paint import Array, Paint, blank, fill
from tools.art.pc88.dithers import tone

_GOLD, _STEEL = ("f80", "ff8", "f80", "800"), ("08f", "fff", "08f", "008")


def _draw_frame(picture: Array, area: Rect, tones: tuple[str, ...], inside: int) -> None:
    """A line is two pixels wide and one high."""
    paints: list[Paint] = [BLACK, *map(tone, tones), inside]
    for depth, paint in enumerate(paints):
        fill(picture, covering(picture, area.inset(2 * depth, depth)), paint)
    for x in (area.x, area.right - 12):
        for y in (area.y, area.bottom - 6):
            fill(picture, covering(picture, Rect(x, y, 12, 6)), BLACK)
            fill(picture, covering(picture, Rect(x + 2, y + 1, 8, 4)), RED)
            fill(picture, covering(picture, Rect(x + 2, y + 1, 4, 2)), tone("f88"))


def _table() -> Array:
    layout, picture = PC88.layout, blank(*PC88.size)
    _draw_frame(picture, layout.squares.inset(-10, -5), _GOLD, BLACK)
    fill(picture, covering(picture, layout.squares), CLEAR)
    stone = Rect(*layout.touchstone, *layout.cell)
    _draw_frame(picture, Rect(516, 10, 120, 40), _GOLD, BLACK)
    fill(picture, drawn_in(picture, stone.inset(-26, -4), "D 5 5 5"), tone("408"))
    for area in (layout.scoreboard.inset(-12, -7), layout.pouch.area):
        _draw_frame(picture, area, _GOLD, BLACK)
    return picture


def _box(width: int, height: int, line: int, floor: int) -> Array:
    return np.pad(blank(width - 4, height - 2, floor), ((1, 1), (2, 2)), constant_values=line)


def furniture() -> dict[str, Array]:
    panel, close = blank(36, 18), _box(18, 8, WHITE, RED)
    _draw_frame(panel, Rect(0, 0, 36, 18), _STEEL, BLACK)
    fill(close, drawn_in(close, Rect(4, 2, 10, 4), "=L 0 0 10 10", 1.4), WHITE)
    checkbox = _box(18, 8, CYAN, BLACK)
    return {
        "furniture": _table(),
        "panel": panel,
        "bar": nothing(),
        "close": close,
        "button": np.pad(_box(13, 12, CYAN, BLACK), ((0, 0), (4, 4)), constant_values=CLEAR),
        "button-chosen": np.pad(_box(13, 12, RED, YELLOW), ((0, 0), (4, 4)), constant_values=CLEAR),
        "field": blank(3, 9, BLUE),
        "unchecked": checkbox,
        "checked": with_tick(checkbox, GREEN, 2),
        "menu-cursor": nothing(),
    }
