"""The Amiga: two wedded rocks, roped together in the sea at sunrise, under a sky of many bands."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography, Cycle
from ishido_retro.graphics.colours import BLACK, DEEP, WHITE
from ishido_retro.machines.amiga import AMIGA, COLOURS, ORANGE
from tools.art.amiga.boards import WORKBENCH
from tools.art.kit import logos
from tools.art.kit.bands import banded
from tools.art.kit.birds import distant_birds
from tools.art.kit.cutting import named_palette
from tools.art.kit.drift import drifting
from tools.art.kit.landmarks import TORII
from tools.art.kit.light import lit
from tools.art.kit.motion import numbered
from tools.art.kit.paint import Array, Bank, coordinates, moved, shades
from tools.art.kit.scenery import Scene

PALETTE = (
    f"000 fff {WORKBENCH} 114 215 326 527 738 948 b57 d66 f75 f95 fb6 fd8 feb"
    " 247 458 768 212 423 634 a65 c93 fe4 d66 fb6 feb"
)
SKY, SEA, ROCK = tuple(range(7, 20)), (DEEP, 7, 20, 21, 22), (BLACK, *range(23, 27))
STRAW, GOLD = 27, 28
GLINTS = (29, 30, 31)  # these cycle
_HORIZON, _SUN_X = 132, 122


def _draw_sky_and_sea(scene: Scene) -> None:
    glow = np.clip(1 - scene.reach(_SUN_X, _HORIZON - 8, 170, 80), 0, 1) ** 2
    level = (scene.y / _HORIZON) ** 1.3 * 0.68 + 0.36 * glow
    streaks = scene.noise(70, 5, 6) * np.clip(scene.y / 70, 0, 1)
    clouds = streaks > 0.6
    level += 0.12 * (clouds & ~moved(clouds, 0, -2)) - 0.14 * (clouds & moved(clouds, 0, -2))
    scene.paint(True, shades(level, SKY, 3))
    scene.paint(scene.reach(_SUN_X, _HORIZON - 9, 15) < 1, WHITE)
    below = scene.y - _HORIZON
    rows = (np.sqrt(np.maximum(below, 0)) * 22).astype(int) % scene.shape[0]
    swell = scene.noise(12, 3, 2, 2)[rows, scene.x.astype(int)]
    scene.paint(below > 0, shades(swell * 1.2 + 0.25 - below / 90, SEA, 6))
    glitter = swell * 1.7 - 0.4 - abs(scene.x - _SUN_X) / (34 + below * 1.3)
    scene.paint((below > 0) & (glitter > 0.08), shades(glitter * 1.3, (*SKY[5:], WHITE), 6))
    scene.paint(
        (below > 0) & (abs(glitter - 0.42) < 0.16), banded((swell * 5 + below / 3) % 1, GLINTS)
    )


def _draw_rock(scene: Scene, x: int, foot: int, reach: int, height: int) -> None:
    crags = scene.noise(14, 18, x, 4)
    rock = (scene.reach(x, foot, reach, height) + 0.5 * (crags - 0.5) < 1) & (scene.y < foot)
    mirrored = rock[np.clip(2 * foot - scene.y, 0, 199).astype(int), scene.x.astype(int)]
    scene.paint(mirrored & (scene.y > foot) & (scene.noise(9, 1, 3, 1) < 0.72), DEEP)
    side = 1 if x < _SUN_X else -1
    facing = side * (scene.x - x) / reach
    scene.paint(rock, shades(0.3 + 0.26 * facing - 0.5 * side * lit(crags * 22), ROCK, 2))
    scene.paint(rock & ~moved(rock, -side, 1), SKY[-4])
    surf = scene.reach(x, foot, reach * 1.25, 4) + scene.noise(4, 1.5, 5, 1) < 1.3
    scene.paint(
        surf & (scene.y > foot - 2), np.where(scene.noise(3, 1, 1, 1) > 0.5, WHITE, SEA[-1])
    )


def _draw_rope(scene: Scene) -> None:
    along = (scene.x - 34) / 146
    sag = scene.y - (96 + 30 * along + 52 * along * (1 - along) * (abs(along - 0.5) < 0.5))
    span = (along > 0) & (along < 1)
    scene.paint(span & (abs(along - 0.56) < 0.24) & (scene.x % 14 < 2) & (abs(sag - 5) < 5), STRAW)
    scene.paint(span & (abs(sag) < 2.6), ROCK[1])
    scene.paint(span & (abs(sag) < 1.8) & ((scene.x + scene.y) % 4 < 3), STRAW)
    scene.paint(span & (abs(sag + 1) < 0.6) & ((scene.x + scene.y) % 4 < 3), GOLD)


def _logo() -> Array:
    word = logos.lettering("ISHIDO", 44, AMIGA.pixel_height, (8, 4))
    bars = abs(coordinates((64, 4))[1] / 22 % 1 - 0.5) * 2
    copper = shades(bars, (WHITE, SKY[-1], GOLD, SKY[-3], ORANGE, SKY[7], ROCK[-2]), 9)
    return logos.logo(word, None, copper, BLACK, 2)


def title() -> Bank:
    scene = Scene(*AMIGA.size, AMIGA.pixel_height)
    _draw_sky_and_sea(scene)
    _draw_rock(scene, 56, 168, 42, 92)
    _draw_rock(scene, 166, 162, 25, 48)
    scene.paint(scene.figure(TORII, 48, 64, 18, 16), ROCK[0])
    _draw_rope(scene)
    gull = numbered("gull", distant_birds(11, SKY[-2]))
    flock = [
        drifting(gull, (320, y), (-16, y), 200, done)
        for y, done in ((68, 0.4), (76, 0.46), (62, 0.5), (72, 0.9), (30, 0.1))
    ]
    pictures = {"scene": scene.picture, "logo": _logo()} | gull
    choreography = Choreography(flock, [Cycle(GLINTS, 300)])
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=choreography)
