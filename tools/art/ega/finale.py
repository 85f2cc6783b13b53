"""EGA's finale: a golden dragon chases its pearl over a temple, as sky lanterns rise."""

from itertools import pairwise

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography, Cycle
from ishido_retro.machines.ega import COLOURS, EGA
from tools.art.ega import dragon
from tools.art.ega.dragon import (
    AMBER,
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    MAROON,
    NAVY,
    RED,
    SCALES,
    SKY,
    WHITE,
)  # fmt: skip
from tools.art.kit.cutting import named_palette
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.motion import crossing, numbered, swaying
from tools.art.kit.paint import Array, Bank, moved, shades
from tools.art.kit.scenery import Scene, scattered

GROUND = 292
_SHELLS = (
    (6, 112), (506, 128), (300, -12), (120, 130), (410, 140), (-20, -20), (520, -24), (40, 170),
    (470, 176), (190, -34),
)  # fmt: skip
_PARTING = (  # where each cloud hides the dragon at first, and where it comes to rest
    ((200, 30), (416, 152)), ((240, 104), (196, 150)), ((390, 40), (570, 6)),
    ((160, 96), (-64, 118)),
)  # fmt: skip
_CUTS = (0, *range(160, 561, 25))  # the dragon is cut in strips, which rise and fall as a wave


def _storey(cel: Scene, x: int, y: int, half: int, height: int) -> None:
    """Paint a lit wall, and a roof whose eaves are at this height."""
    wall = cel.box(x - half, y, 2 * half, height)
    bay = abs(cel.x - x) % 24
    cel.paint(wall, np.where(bay % 4 < 1, BROWN, GOLD))
    cel.paint(wall & ((abs(bay - 12) < 4) | (cel.y < y + 6) | (cel.y > y + height - 3)), RED)
    cel.paint(wall & (cel.y < y + 4), MAROON)
    slope = [(half - 22, -18), (half, -9), (half + 18, -6), (half + 30, -10), (half + 20, 0)]
    points = [*slope, *((-across, down) for across, down in reversed(slope))]
    outline = " ".join(f"{x + across} {y + down}" for across, down in points)
    roof = cel.plot(f"P {outline}", np.where(cel.x % 6 < 2, NAVY, BLACK))
    cel.paint(roof & ~moved(roof, 0, -2), AMBER)


def _scene() -> Array:
    cel = Scene(*EGA.size, EGA.pixel_height)
    cel.paint(True, shades((cel.y - 150) // 12 / 10, (NAVY, BLUE, SKY)))
    cel.paint(cel.y < 48, shades(cel.y // 12 / 4 + 0.25, (BLACK, NAVY)))
    for x, y in scattered(40, (640, 150), 3):
        cel.picture[y, x] = (SKY, WHITE)[x % 2]
    cel.paint(cel.ridge(256, 26, 110, 5) > 0, BLUE)
    cel.paint(cel.ridge(276, 16, 70, 2) > 0, NAVY)
    for x, y, half, height in (
        (320, 264, 112, 28), (320, 228, 64, 20),
        (80, 272, 16, 20), (560, 272, 16, 20),
    ):  # fmt: skip
        _storey(cel, x, y, half, height)
    cel.plot("L 278 209 362 209; L 278 209 274 203; L 362 209 366 203", AMBER, pen=3)
    cel.paint(cel.y > GROUND, BLACK)
    rows = np.clip(2 * GROUND + 6 - cel.y, 0, GROUND).astype(int)
    mirrored = cel.picture[rows, cel.x.astype(int)]
    cel.paint((cel.y > GROUND + 6) & (cel.y % 2 < 1), mirrored)
    return cel.picture


def _lantern(width: int) -> Array:
    cel = Scene(width + 1, width, scale=(width / 20, width / 20))
    paper = cel.plotted("Q 1 5 5 1 15 1 19 5 18 12 15 18 5 18 2 12")
    glow = cel.reach(width / 2 + 0.5, width * 0.8, width * 0.5, width * 0.8)
    cel.paint(
        paper, np.take((WHITE, CREAM, GOLD, AMBER, AMBER, RED), (glow * 5).astype(int), mode="clip")
    )
    cel.plot("L 6 18 14 18", BROWN)
    return cel.picture


def _pearl() -> Array:
    cel = Scene(44, 34, EGA.pixel_height)
    cel.plot("Q 6 22 8 10 16 8 22 0 27 8 38 4 36 14 38 24 30 32 14 32", RED)
    cel.paint(cel.reach(22, 21, 12) < 1, SKY)
    cel.paint(cel.reach(20, 20, 9) < 1, WHITE)
    return cel.picture


def _cloud() -> Array:
    cel = Scene(150, 34, EGA.pixel_height)
    puffs = cel.plotted("D 40 22 20 10; D 70 16 24 15; D 100 22 20 10; P 2 32 30 24 110 24 148 32")
    cel.paint(puffs, BLUE)
    cel.paint(puffs & ~moved(puffs, 0, 2), SKY)
    cel.plot("S 48 14 52 23 68 27 82 20 76 11 65 12 66 19 72 18", SKY, pen=2)
    cel.plot("S 94 24 102 27 110 22 103 19", SKY, pen=2)
    return cel.picture


def finale() -> Bank:
    whole = dragon.dragon()
    strips = numbered("d", (whole[:, left:right] for left, right in pairwise(_CUTS)))
    halves = firework((64, 46), (WHITE, GOLD, RED), 16)
    shells = numbered("f", (half.repeat(2, 0).repeat(2, 1) for half in halves))
    actors = volley(shells, _SHELLS, 200)
    for at, x in enumerate((30, 330, 120, 400, -20, 240)):
        actors.append(crossing(["far"], (x, 350), (x + 40, -26), 15000, 0.45 - at / 6))
    for at, x in enumerate((110, 500, 20, 580, 160, 450)):
        actors.append(crossing(["near"], (x, 350), (x + 30, -24), 9000, 0.3 - at / 6))
    for at, strip in enumerate(strips):
        actors.append(swaying([strip], (70 + _CUTS[at], 8), (0, 10), 2000, 100 * at - 2000))
    actors.append(swaying(["pearl"], (20, 54), (0, 10), 2000, -2500))
    for (x, y), (to_x, to_y) in _PARTING:
        nearly = (1500, (x + 4 * to_x) // 5, (y + 4 * to_y) // 5)
        actors.append(Actor(["cloud"], [(0, x, y), nearly, (4000, to_x, to_y)]))
    far = Scene(240, 26)
    for x, y in ((0, 8), (60, 0), (104, 14), (170, 4), (226, 16)):
        far.stamp(_lantern(10 - x % 3), x, y)
    pictures = {"scene": _scene(), **strips, "pearl": _pearl(), **shells, "cloud": _cloud()}
    pictures |= {"near": _lantern(22), "far": far.picture}
    dance = Choreography(actors, [Cycle(SCALES, 200)], still_ms=6550)
    return Bank(pictures, named_palette(dragon.PALETTE, COLOURS), choreography=dance)
