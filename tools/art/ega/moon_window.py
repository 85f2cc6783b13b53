"""The round window of EGA's Oracle, the cat that sits in it, and the palette of that scene."""

import numpy as np

from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.ega import EGA
from tools.art.kit.cutouts import dotted
from tools.art.kit.landmarks import pagoda
from tools.art.kit.paint import Array, moved, shades
from tools.art.kit.scenery import Scene

PALETTE = "000 fff 500 a50 fa5 ffa ff5 005 05a 5af aff 55a a00 f00 055 faa"
(
    BLACK, WHITE, MAROON, BROWN, PEACH, CREAM, GOLD, NAVY,
    BLUE, SKY, ICE, SLATE, CRIMSON, RED, TEAL, PINK,
) = range(16)  # fmt: skip
_BLOSSOM = "....fff.... .ff.fff.ff. ffffffffff. .fffddffff. ..ffffff... .ffff.fff.. ..ff..fff.."


def window() -> Array:
    cel = Scene(320, 236, EGA.pixel_height)
    cel.paint(True, shades((cel.y - 90) // 8 / 9, (NAVY, BLUE, SKY)))
    cel.paint(cel.reach(200, 66, 48) < 1, (NAVY, BLUE))
    cel.paint(cel.reach(200, 66, 36) < 1, WHITE)
    cel.plot("D 190 58 10 6; D 212 68 8 5; D 196 78 6 3", ICE)
    for level, span, seed, colour in ((160, 50, 3, BLUE), (192, 64, 12, NAVY)):
        cel.paint(cel.ridge(level, 30, span, seed) > 0, colour)
    cel.paint(cel.figure(pagoda(3), 72, 158, 34, 40), NAVY)
    cel.paint(cel.box(87, 184, 4, 2), GOLD)
    for x, y in ((140, 24), (262, 60), (284, 96), (160, 100), (246, 104), (60, 104)):
        cel.picture[y, x : x + 2] = ICE
    cel.plot("B 10 96 50 76 78 78 112 56 150 54", BLACK, pen=7)
    cel.plot("B 56 76 68 52 94 38; B 78 78 104 92 134 90", BLACK, pen=4)
    for x, y in ((62, 48), (88, 34), (100, 88), (128, 84), (110, 48), (140, 48), (38, 76)):
        cel.stamp(dotted(_BLOSSOM), x, y)
    far = cel.reach(160, 118, 146)
    cel.paint(far > 1, np.where(far < 1.07, MAROON, CLEAR))
    cel.paint((far > 1) & (far < 1.02) & (cel.y > 118), BROWN)
    return cel.picture


def cat() -> Array:
    cel = Scene(70, 56, EGA.pixel_height)
    body = cel.plotted("Q 25 20 40 20 46 32 52 46 46 54 20 54 14 46 20 32; D 34 15 13 8")
    body |= cel.plotted("P 21 14 22 1 32 8; P 37 8 47 1 47 14")
    cel.paint(moved(body, 2, 0), ICE)
    cel.paint(body, BLACK)
    cel.plot("S 25 22 33 24 42 22", RED, pen=2)
    return cel.picture


def tail(swing: int) -> Array:
    cel = Scene(36, 22, EGA.pixel_height)
    tail = cel.plotted(f"S 12 -2 12 5 {13 + swing} 12 {18 + 2 * swing} 18 {24 + 2 * swing} 14", 5)
    cel.paint(moved(tail, 2, 0), SLATE)
    cel.paint(tail, BLACK)
    return cel.picture
