"""The golden dragon of EGA's finale, and the palette that it shares with the night."""

import numpy as np

from ishido_retro.graphics.geometry import Point
from ishido_retro.machines.ega import EGA
from tools.art.kit.paint import Array, moved
from tools.art.kit.scenery import Scene

PALETTE = "000 fff 500 a50 fa5 ffa ff5 005 05a 5af f00 fa0 fa0 fa0 fa0 ff5"
BLACK, WHITE, MAROON, BROWN, PEACH, CREAM, GOLD, NAVY, BLUE, SKY, RED, AMBER = range(12)
SCALES = (12, 13, 14, 15)  # cycled, so that a gleam runs from head to tail
SIZE = (560, 176)
_SPINE = (
    (128, 84), (176, 52), (226, 68), (236, 136), (268, 190), (326, 180), (350, 112), (386, 62),
    (434, 76), (446, 136), (482, 164), (518, 130), (520, 84),
)  # fmt: skip


def _cel() -> Scene:
    """Return a cel that is drawn on in square units."""
    return Scene(*SIZE, EGA.pixel_height, scale=(1, 1 / EGA.pixel_height))


def _along_and_across(cel: Scene) -> tuple[Array, Array]:
    """Return each pixel's way along the spine, and how far it is from it towards the belly."""
    spine = np.array(_SPINE) @ (1, 1j)
    for _ in range(4):  # cutting the corners makes a curve
        cuts = np.stack([3 * spine[:-1] + spine[1:], spine[:-1] + 3 * spine[1:]], axis=1) / 4
        spine = np.concatenate([spine[:1], cuts.ravel(), spine[-1:]])
    runs, spots = np.diff(spine), cel.x + 1j * cel.y * cel.tall
    best, nearest = np.full(cel.shape, np.inf), np.zeros(cel.shape, int)
    for at, point in enumerate(spine[:-1]):
        far = np.round(abs(spots - point), 4)
        best, nearest = np.minimum(best, far), np.where(far < best, at, nearest)
    local = (spots - spine[nearest]) / runs[nearest] * abs(runs[nearest])
    along = (np.cumsum(abs(runs)) - abs(runs))[nearest] + local.real
    return np.round(along, 4), np.round(np.where(best < 40, local.imag, 99), 4)


def _body(cel: Scene) -> None:
    along, across = _along_and_across(cel)
    girth = np.interp(along, (0, 120, 420, 690), (17, 21, 19, 7))
    side, is_within = across / girth, (along > 0) & (along < 690)
    fins = (side < 0) & (-across < girth + 3 + along % 22 * 0.5)
    cel.paint(fins & is_within, RED)
    body = (abs(side) < 1) & is_within
    scallop = along - 7 * abs(np.sin((side + 1) * np.pi / 0.7))
    cel.outlined(body, np.take(SCALES, (scallop // 28).astype(int), mode="wrap"), MAROON)
    cel.paint(body & (scallop % 14 < 2), BROWN)
    cel.paint(body & (side > 0.4), np.where(along % 14 < 2, PEACH, CREAM))
    cel.paint(body & (abs(side - 0.4) < 0.07), MAROON)


def _leg(cel: Scene, hip: Point, elbow: Point, wrist: Point) -> None:
    x, y = elbow
    cel.plot(f"P {x} {y - 8} {x + 26} {y} {x + 14} {y + 5} {x + 22} {y + 16} {x} {y + 7}", RED)
    leg = cel.plotted(f"B {hip[0]} {hip[1]} {x} {y}", 17)
    leg |= cel.plotted(f"B {x} {y} {wrist[0]} {wrist[1]}", 10)
    x, y = wrist
    for a, b, c, d in ((-10, -9, -21, -7), (-12, 3, -20, 11), (-1, 11, -7, 20)):
        cel.plot(f"B {x + a} {y + b} {x + c} {y + d}", WHITE, pen=3)
        leg |= cel.plotted(f"S {x} {y} {x + a} {y + b}", 6)
    cel.outlined(leg, AMBER, MAROON)
    cel.paint(leg & ~moved(leg, 0, -2), BROWN)


def _head(cel: Scene) -> None:
    mane = "P 84 50 120 32 114 46 146 42 130 60 158 70 134 78 150 102 122 96 128 124 104 108"
    cel.plot(f"{mane} 98 134 84 112 66 128 68 108 44 124 48 104", RED, MAROON)
    cel.plot("L 108 62 130 52; L 112 74 138 70; L 110 86 134 94; L 100 98 116 112", PEACH, pen=2)
    cel.plot("B 72 48 80 26 100 8; B 84 52 104 28 138 14; B 104 28 110 8", CREAM, MAROON, 6)
    cel.plot("P 28 76 88 70 86 94 38 100", MAROON)
    cel.plot("B 78 86 54 90 36 86 24 92", RED, pen=4)
    cel.plot("P 32 101 34 90 41 100; P 48 99 51 93 55 98; P 60 96 62 90 67 94", WHITE)
    jaw = cel.plot("Q 90 78 98 94 74 106 48 110 30 107 32 100 54 98 76 89", AMBER, MAROON)
    cel.paint(jaw & ~moved(jaw, 0, -3), CREAM)
    cel.plot("P 22 76 26 90 32 77; P 40 77 44 85 48 76; P 54 76 58 84 62 75", WHITE)
    skull = cel.plotted(
        "Q 14 66 17 53 29 52 38 60 52 57 60 44 80 42 98 52 108 72 98 92 80 78 56 76 34 79 18 76"
    )
    cel.outlined(skull, AMBER, MAROON)
    cel.paint(skull & ~moved(skull, 0, 3), GOLD)
    cel.paint(skull & ~moved(skull, 0, -2), BROWN)
    cel.plot("S 88 62 96 70 90 80; S 40 64 44 68 43 72; S 48 62 52 66 51 71", BROWN, pen=2)
    cel.plot("Q 60 61 68 54 82 53 78 62 69 64", WHITE, BLACK)
    cel.plot("D 69 59 3.5 4.5; D 24 61 3.5 2.5", BLACK)
    cel.plot("P 55 58 62 45 72 43 76 36 82 42 98 38 88 50 70 51", RED, MAROON)
    cel.plot("S 24 68 8 60 4 42 16 28 34 26; S 32 72 14 88 8 108 18 126 12 140", CREAM, pen=2)


def dragon() -> Array:
    cel = _cel()
    _leg(cel, (440, 120), (428, 164), (400, 176))
    _body(cel)
    _leg(cel, (330, 168), (358, 200), (336, 216))
    _leg(cel, (234, 124), (204, 166), (168, 154))
    cel.plot("P 519 108 502 86 498 62 509 70 513 32 526 58 543 40 538 70 554 66 538 94", RED)
    cel.plot("L 519 98 510 78; L 520 98 518 60; L 522 98 533 72", PEACH, pen=2)
    _head(cel)
    return cel.picture
