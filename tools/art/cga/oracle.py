"""CGA's Oracle: a sage on a crag above the clouds reads the lines on the face of the moon."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.cga import CGA
from tools.art.cga.stones import palette
from tools.art.kit.cels import Cel, dotted, phases, smoke
from tools.art.kit.motion import numbered, standing
from tools.art.kit.paint import Array, Bank, blank, edge, moved, shades

BLACK, CYAN, MAGENTA, WHITE = range(4)
MOON = (196, 74)
PLACE = Rect(164, 44, 64, 60)
_TRIGRAMS = ("111", "011", "010", "001", "000", "100", "101", "110")  # from the top, inside first
_HEAD = """
    ...0000.......... ..033330......... 2203333022....... ..0333300000..... ...03333333300...
    ..0333333333330.. .033333113333330. .033331333333330. .033313333000030. .033313330333330.
    .033101333300330. .0331013333333330 .0331013333333330 ..031013333000000 ..031101330333330
    ...0110003333000. ...0110.03333330. ....00..03333330.
"""


def _heavens() -> Cel:
    cel = Cel(*CGA.size, CGA.pixel_height)
    cel.paint(True, shades((cel.y - 84) // 10 / 12, (BLACK, MAGENTA)))
    far = cel.reach(*MOON, 57)
    for x, y in np.random.RandomState(4).randint(0, (320, 96), (70, 2)):
        cel.picture[y, x] = BLACK if far[y, x] < 1.55 else (CYAN, WHITE)[x % 2]
    cel.paint(far < 1.14, shades(0.13 + 0.13 * (far < 1.07), (BLACK, CYAN)))
    limb = np.maximum(cel.reach(MOON[0] + 7, MOON[1] - 4, 57) - 0.92, 0) * 4
    cel.paint(far < 1, shades(limb, (WHITE, CYAN)))
    return cel


def _peaks_and_clouds(cel: Cel) -> None:
    for drawing in (
        "Q 110 170 116 140 123 128 129 138 137 143 146 170",
        "Q 280 170 290 110 297 84 304 80 309 98 316 102 326 170",
        "Q 250 172 262 138 270 116 277 114 282 132 289 138 298 172",
    ):
        peak = cel.part(drawing, BLACK)
        cel.paint(peak & ~moved(peak, 5, 2) & (cel.noise(2, 9, 3, 1) > 0.5), CYAN)
        cel.paint(peak & ~moved(peak, 1, 1), CYAN)
    for row, y in enumerate((158, 169, 182, 197)):
        for column, x in enumerate(range(60 + row % 2 * 16, 350, 30 + 6 * row)):
            size, top = 21 + 4 * row, y + (column * 5 + row) % 3 * 3
            puff = cel.reach(x, top, size, size * 0.45) < 1
            depth = (cel.y - top + size * 0.45) // 2 / (7 + row) + row * 0.1
            cel.paint(puff, shades(depth, (WHITE, CYAN, BLACK), 1.5))
            cel.paint(puff & ~moved(puff, 0, 1), WHITE if row < 2 else CYAN)


def _crag(cel: Cel) -> None:
    rock = cel.part(
        "P -2 139 30 137 80 139 112 138 108 145 94 151 90 162 74 172 70 186 60 202 -2 202",
        BLACK, BLACK,
    )  # fmt: skip
    cel.paint(rock & ~moved(rock, -5, 3), (MAGENTA, BLACK))
    cel.paint(rock & ~moved(rock, -1, 1), CYAN)
    cel.part("L 84 146 70 150 64 162 52 168; L 50 146 38 152 34 170 22 180 20 194", MAGENTA)
    cel.part("L 22 146 12 152 8 164; L 50 176 44 184 42 196", MAGENTA)
    cel.part("L 91 131 89 138; L 101 131 103 138; L 88 121 87 118; L 104 121 105 118", CYAN, BLACK)
    pot = cel.part("Q 87 124 96 123 105 124 103 131 96 134 89 131", (CYAN, BLACK), BLACK)
    cel.paint(pot & ~moved(pot, -3, 1), WHITE)
    bough = "B -4 40 12 30 22 18 46 14 70 20; B 16 24 30 30 44 30"
    cel.part(bough, MAGENTA, BLACK, 3)
    for x, y, size in ((10, 12, 24), (48, 8, 26), (78, 17, 17), (46, 27, 13)):
        pad = cel.needles(x, y, size)
        cel.paint(pad >= 0, np.where(pad > 0.45, CYAN, BLACK))


def _sage(wind: float) -> Array:
    cel, gust = Cel(72, 90), 2 * np.sin(wind)
    cel.part(f"S 22 50 12 {52 + gust} 6 {57 - gust} 1 {56 + gust}", CYAN, BLACK, 2)
    hem = f"46 86 28 87 {7 + gust} 85 {15 + gust / 2} 70"
    robe = cel.part(f"Q 27 22 37 22 42 34 42 58 {hem} 19 42", MAGENTA, BLACK)
    cel.paint(robe & ~moved(robe, 6, 0), (MAGENTA, BLACK))
    cel.paint(robe & ~(moved(robe, -1, 0) & moved(robe, 0, -2)), WHITE)
    cel.part("S 26 62 24 74 19 84; S 34 68 34 76 32 84", BLACK)
    cel.part("S 58 88 57 56 58 26 55 12 59 5 65 7 65 13 61 13", CYAN, BLACK, 2)
    cel.part(f"D {65 + gust / 2} 21 2 2; D {65 + gust / 2} 26 3.5 3.5", MAGENTA, BLACK)
    cel.part("D 57 39 3 3", WHITE, BLACK)
    sleeve = f"Q 27 27 35 33 43 37 53 36 53 48 {47 + gust} 68 {36 + gust / 2} 63 25 44"
    arm = cel.part(sleeve, MAGENTA, BLACK)
    cel.paint(arm & ~moved(arm, 3, -3), (MAGENTA, BLACK))
    cel.paint(arm & ~moved(arm, -3, 0) & (cel.x > 42), WHITE)
    cel.part("S 33 40 38 48 40 58; S 42 42 45 48 45 55", BLACK)
    cel.part(f"P 35 21 43 21 43 29 {40 + gust / 2} 37 {35 + gust} 46 35 32", WHITE, BLACK)
    cel.lay(dotted(_HEAD)[:17], 27, 6)
    return cel.picture


def _trigram(lines: str, angle: float) -> Array:
    """Draw three lines that lie along the moon's rim, at so many radians from its top."""
    cel = Cel(30, 24)
    spot = (cel.x - 15 + 1j * (cel.y - 12) * CGA.pixel_height) * np.exp(-1j * angle)
    for at, line in enumerate(lines):
        bar = (abs(spot.real) < 11) & (abs(spot.imag - 4.8 * (1 - at) + 0.1) < 1.3)
        cel.paint(bar & ((abs(spot.real) > 2) | (line == "1")), WHITE)
    cel.rimmed(cel.picture == WHITE, WHITE, BLACK)
    return cel.picture


def _lines() -> dict[str, Array]:
    yang, ring = blank(64, 10), Cel(76, 10, CGA.pixel_height)
    yang[2:8, 1:63], yang[3:7] = BLACK, BLACK
    yin = yang.copy()
    yin[2:8, 25:39] = CLEAR
    yin[3:7, (25, 38)] = BLACK
    ring.paint(edge(ring.reach(71, 5, 4.6) < 1, 2), MAGENTA)
    ring.paint((abs(ring.y - 5) < 1) & (abs(abs(ring.x - 32) - 19) < 11), MAGENTA)
    return {"yang": yang, "yin": yin, "changing": ring.picture}


def oracle() -> Bank:
    scene = _heavens()
    _peaks_and_clouds(scene)
    _crag(scene)
    sage = numbered("sage", map(_sage, phases(4)))
    fumes = numbered("smoke", smoke((26, 72), (WHITE, CYAN), 8, 1.6))
    signs = numbered("sign", map(_trigram, _TRIGRAMS, phases(8)))
    actors = [standing(sage, (12, 51), 400), standing(fumes, (83, 51))]
    for at, (name, angle) in enumerate(zip(signs, phases(8), strict=True)):
        x, y = MOON[0] - 15 + round(75 * np.sin(angle)), MOON[1] - 12 - round(63 * np.cos(angle))
        actors.append(Actor([name], [(at * 100, x, y)], is_on_cue=True))
    pictures = {"scene": scene.picture, **sage, **fumes, **signs, **_lines()}
    dance = Choreography(actors, still_ms=800, place=PLACE)
    return Bank(pictures, palette(0, 11, 13, 15), choreography=dance)
