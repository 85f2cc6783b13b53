"""CGA's Oracle: a sage on a crag above the clouds reads the lines on the face of the moon."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.cga import CGA
from tools.art.cga.stones import palette
from tools.art.kit.cutouts import dotted
from tools.art.kit.effects import phases, smoke
from tools.art.kit.motion import numbered, standing
from tools.art.kit.paint import Array, Bank, Paint, blank, edge, moved, shades
from tools.art.kit.scenery import Scene, scattered

BLACK, CYAN, MAGENTA, WHITE = range(4)
MOON = (196, 74)
PLACE = Rect(164, 44, 64, 60)
_TRIGRAMS = ("111", "011", "010", "001", "000", "100", "101", "110")  # from the top, inside first
_NEEDLES = """
    .......1....... ...1...1...1... ....1..1..1.... .1...1.1.1...1. ..11..111..11..
    ....1111111.... 111111111111111
"""
_HEAD = """
    ...0000.......... ..033330......... 2203333022....... ..0333300000..... ...03333333300...
    ..0333333333330.. .033333113333330. .033331333333330. .033313333000030. .033313330333330.
    .033101333300330. .0331013333333330 .0331013333333330 ..031013333000000 ..031101330333330
    ...0110003333000. ...0110.03333330.
"""


def _heavens() -> Scene:
    cel = Scene(*CGA.size, CGA.pixel_height)
    cel.paint(True, shades((cel.y - 84) // 16 / 8, (BLACK, MAGENTA)))
    far = cel.reach(*MOON, 57)
    for x, y in scattered(44, (320, 110), 4):
        cel.picture[y, x] = BLACK if far[y, x] < 1.55 else (CYAN, WHITE)[x % 2]
    cel.paint(far < 1, CYAN)
    cel.paint((far < 1) & (cel.reach(MOON[0] + 7, MOON[1] - 4, 59) < 1), WHITE)
    return cel


def _peaks_and_clouds(cel: Scene) -> None:
    peak = cel.plot(
        "P 244 170 250 146 256 138 260 138 264 148 268 148 270 122 276 110 282 110 286 118 286 136"
        " 292 136 294 104 300 94 307 94 311 102 311 122 322 132 322 170",
        BLACK,
    )
    cel.paint(peak & ~moved(peak, 5, 3), (CYAN, BLACK))
    cel.paint(peak & ~moved(peak, 1, 1), CYAN)
    banks: dict[int, Paint] = {160: WHITE, 173: CYAN, 188: (CYAN, BLACK)}
    for row, (y, paint) in enumerate(banks.items()):
        x = (cel.x + row * 22) % 56
        puffs = np.hypot((x - 16) / 19, (cel.y - y) / 10) < 1
        puffs |= np.hypot((x - 44) / 13, (cel.y - y) / 6) < 1
        cel.paint(puffs | (cel.y > y), paint)


def _crag(cel: Scene) -> None:
    rock = cel.plot("P -2 139 112 139 108 146 94 151 94 162 74 172 74 186 62 202 -2 202", BLACK)
    cel.paint(rock & ~moved(rock, -6, 5), (CYAN, BLACK))
    cel.paint(rock & (cel.y < 141), CYAN)
    cel.plot("L 70 146 64 152 64 164; L 42 146 36 152 36 170 28 178 28 192", MAGENTA)
    cel.plot("L 16 146 10 152 10 166; L 36 160 44 168 44 176", MAGENTA)
    cel.plot("L 91 131 91 138; L 101 131 101 138", CYAN, BLACK)
    pot = cel.plot("Q 87 124 96 123 105 124 103 131 96 134 89 131", CYAN, BLACK)
    cel.paint(pot & ~moved(pot, -3, 1), WHITE)
    cel.plot("B -4 42 12 34 22 20 46 15 80 23; B 16 28 30 35 46 35", MAGENTA, BLACK, 4)
    for x, y, count in ((6, 15, 2), (34, 9, 3), (70, 20, 2), (38, 32, 2)):
        for tuft in range(count):
            cel.stamp(dotted(_NEEDLES), x + 12 * tuft - 7, y - 6 + tuft % 2 * 2)


def _sage() -> Array:
    cel = Scene(72, 90)
    robe = cel.plot("Q 27 22 37 22 42 34 42 58 46 86 28 87 8 85 16 70 19 42", MAGENTA, BLACK)
    cel.paint(robe & ~moved(robe, 5, 0), (MAGENTA, BLACK))
    cel.paint(robe & ~moved(robe, 0, -3), WHITE)
    cel.plot("L 25 62 25 74 20 82; L 34 70 34 82", BLACK)
    cel.plot("L 58 88 58 22; S 58 22 55 12 59 5 65 7 65 13 61 13", CYAN, BLACK, 2)
    cel.plot("D 65 19 2 2; D 65 24 3.5 3.5", MAGENTA, BLACK)
    cel.plot("D 58 39 3 3", WHITE, BLACK)
    arm = cel.plot("P 26 28 31 28 40 37 54 36 54 62 50 68 42 67 33 58 26 46", MAGENTA, BLACK)
    cel.paint(arm & (cel.x > 51), WHITE)
    cel.paint(cel.box(24, 27, 8, 9), MAGENTA)
    cel.plot("L 44 43 44 58", BLACK)
    cel.plot("P 35 21 43 21 43 29 40 38 35 47 35 32", WHITE, BLACK)
    cel.stamp(dotted(_HEAD), 27, 6)
    return cel.picture


def _trigram(lines: str, angle: float) -> Array:
    """Draw three lines that lie along the moon's rim, at so many radians from its top."""
    cel = Scene(30, 24)
    spot = (cel.x - 15 + 1j * (cel.y - 12) * CGA.pixel_height) * np.exp(-1j * angle)
    for at, line in enumerate(lines):
        bar = (abs(spot.real) < 11) & (abs(spot.imag - 4.8 * (1 - at) + 0.1) < 1.3)
        cel.paint(bar & ((abs(spot.real) > 2) | (line == "1")), WHITE)
    cel.outlined(cel.picture == WHITE, WHITE)
    return cel.picture


def _lines() -> dict[str, Array]:
    yang, ring = blank(64, 10), Scene(76, 10, CGA.pixel_height)
    yang[2:8, 1:63], yang[3:7] = BLACK, BLACK
    yin = yang.copy()
    yin[2:8, 25:39] = CLEAR
    yin[3:7, (25, 38)] = BLACK
    ring.paint(edge(ring.reach(71, 5, 4.6) < 1, 2), MAGENTA)
    return {"yang": yang, "yin": yin, "changing": ring.picture}


def oracle() -> Bank:
    scene = _heavens()
    _peaks_and_clouds(scene)
    _crag(scene)
    scene.stamp(_sage(), 12, 51)
    fumes = numbered("smoke", smoke((20, 44), WHITE, 1.4))
    signs = numbered("sign", map(_trigram, _TRIGRAMS, phases(8)))
    actors = [standing(fumes, (86, 79), 250)]
    for at, (name, angle) in enumerate(zip(signs, phases(8), strict=True)):
        x, y = MOON[0] - 15 + round(75 * np.sin(angle)), MOON[1] - 12 - round(63 * np.cos(angle))
        actors.append(Actor([name], [(at * 100, x, y)], is_on_cue=True))
    pictures = {"scene": scene.picture, **fumes, **signs, **_lines()}
    dance = Choreography(actors, still_ms=800, place=PLACE)
    return Bank(pictures, palette(0, 11, 13, 15), choreography=dance)
