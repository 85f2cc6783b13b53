"""The room of EGA's Oracle: its scroll, its altar and its candles."""

import numpy as np

from ishido_retro.machines.ega import EGA
from tools.art.ega import moon_window
from tools.art.ega.moon_window import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    CRIMSON,
    GOLD,
    MAROON,
    NAVY,
    PEACH,
    RED,
    SKY,
    TEAL,
)  # fmt: skip
from tools.art.kit.paint import Array, bevel, grown, moved, shades
from tools.art.kit.scenery import Scene

FLOOR, CANDLES = 276, (24, 232)
_BRONZE = (BROWN, PEACH, CREAM, PEACH, BROWN, BROWN)


def _turned(cel: Scene, left: int, width: int, ramp: tuple[int, ...]) -> Array:
    """Shade something round in upright stripes."""
    stripes: Array = np.take(ramp, ((cel.x - left) * len(ramp) // width).astype(int), mode="clip")
    return stripes


def _room(cel: Scene) -> None:
    cel.paint(True, shades(cel.y // 24 / 4, (BLACK, MAROON)))
    for x in CANDLES:
        cel.paint(cel.reach(x, 156, 24) < 1, (BROWN, MAROON))
        cel.paint(cel.reach(x, 156, 15) < 1, BROWN)
    cel.paint(cel.x > 290, np.where(cel.x % 16 < 2, NAVY, BLACK))
    cel.paint(cel.y > FLOOR, shades((cel.x - 200) // 24 / 8, (MAROON, BLACK)))
    cel.paint(cel.reach(486, 312, 132, 24) < 1, NAVY)
    cel.paint((cel.reach(486, 312, 104, 18) < 1) & (cel.y % 3 < 1), BLUE)
    cel.paint(np.isin(cel.y // 1, (282, 290, 300, 312, 326, 343)), BLACK)
    for y, height in ((FLOOR - 8, 8), (0, 11)):
        cel.outlined(cel.box(0, y, 640, height), (MAROON, BLACK))
    lacquer = _turned(cel, 264, 32, (CRIMSON, RED, CRIMSON, CRIMSON, MAROON, MAROON))
    cel.outlined(cel.box(264, 0, 32, 284), lacquer)
    for y in (12, 272):
        cel.outlined(cel.box(262, y, 36, 13), _turned(cel, 262, 36, _BRONZE))


def _scroll(cel: Scene) -> None:
    cel.plot("L 98 22 128 12 158 22", PEACH)
    cel.outlined(cel.box(50, 24, 156, 204), TEAL)
    cel.paint(cel.box(50, 24, 156, 204) & (abs(cel.x % 12 - 8) < 2) & (cel.y % 6 < 2), BROWN)
    paper = cel.box(61, 42, 134, 170)
    cel.paint(grown(paper, 2, corners=True), BROWN)
    cel.paint(paper, CREAM)
    cel.paint(paper & (cel.ridge(204, 12, 30, 2) > 0), PEACH)
    dark = (cel.x > 128) & (cel.reach(128, 54, 7.5) > 1) | (cel.reach(128, 65, 7.5) < 1)
    dark ^= (cel.reach(128, 54, 2.6) < 1) | (cel.reach(128, 65, 2.6) < 1)
    cel.outlined(cel.reach(128, 59.5, 15) < 1, np.where(dark, CRIMSON, CREAM), CRIMSON)
    for y, x in ((22, 48), (226, 42)):
        rod = cel.box(x, y, 256 - 2 * x, 5)
        cel.outlined(rod, BROWN)
        bevel(cel.picture, rod, PEACH, MAROON)


def _altar(cel: Scene) -> None:
    """Two candles, and a table with yarrow stalks, a censer and three coins."""
    for x in CANDLES:
        for half, y, height in ((2, 190, 100), (12, 190, 3), (5, 212, 4), (14, 288, 4)):
            bronze = _turned(cel, x - half, 2 * half, _BRONZE)
            cel.paint(cel.box(x - half, y, 2 * half, height), bronze)
        cel.paint(cel.box(x - 5, 166, 10, 24), _turned(cel, x - 5, 10, (CREAM, CREAM, PEACH)))
    table = "P 44 264 56 268 200 268 212 264 208 274 198 274 198 300 188 300 188 280 68 280"
    top = cel.plot(f"{table} 68 300 58 300 58 274 48 274", CRIMSON, BLACK)
    cel.paint(top & ~moved(top, 0, 2), RED)
    cel.plot("L 114 258 114 265; L 142 258 142 265; L 108 251 102 249 102 241", BROWN, pen=4)
    cel.plot("L 148 251 154 249 154 241", BROWN, pen=4)
    pot = cel.plot(
        "Q 108 245 128 244 148 245 149 256 128 263 107 256", _turned(cel, 106, 44, _BRONZE)
    )
    cel.paint(pot & (abs(cel.y - 250) < 1), MAROON)
    cel.plot("L 72 252 66 238; L 75 252 75 235; L 78 252 78 237; L 80 252 86 238", PEACH)
    cel.paint(cel.box(69, 251, 15, 16), _turned(cel, 69, 15, (BLUE, SKY, BLUE, NAVY)))
    cel.plot("D 172 265 6 2; D 188 265 6 2; D 180 261 6 2", GOLD)


def temple() -> Array:
    scene = Scene(*EGA.size, EGA.pixel_height)
    _room(scene)
    _scroll(scene)
    _altar(scene)
    scene.stamp(moon_window.window(), 306, 20)
    scene.stamp(moon_window.cat(), 440, 190)
    return scene.picture
