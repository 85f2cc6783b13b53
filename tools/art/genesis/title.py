"""The Genesis: a waterfall between cliffs, a rope bridge, and a name in chrome.

The far plane has the sky in one palette and the pool in another. The near plane has the cliffs,
the name and the windows in a third.
"""

import numpy as np

from ishido_retro.graphics.choreography import Choreography, Cycle
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.machines.genesis import COLOURS, GENESIS
from tools.art.genesis.boards import BRASS, BRONZE, WINDOWS, in_levels, striped
from tools.art.kit import logos
from tools.art.kit.bands import banded
from tools.art.kit.birds import distant_birds
from tools.art.kit.cutting import named_palette
from tools.art.kit.drift import drifting
from tools.art.kit.motion import as_sprites, numbered
from tools.art.kit.paint import Array, Bank, coordinates, moved, noise, shades, tiled
from tools.art.kit.scenery import Scene

_NEAR = f"{WINDOWS} 010 030 151 472 100 711 {BRASS}"
_FAR = "026 137 247 357 467 677 234 345 456 243 353 257 467 677"
_POOL = "012 023 034 145 256 467 677 034 145 367 145"
LEAVES, SOOT, RED = tuple(range(7, 11)), 11, 12
SKY, PEAKS, WOODS = range(16, 22), range(22, 25), (LEAVES[1], 25, 26)
FALLS, GLINTS = (27, 28, 29), (37, 38, 39, 40)  # these cycle
POOL = (*range(30, 37), WHITE)
_SHORE = 184


def _draw_distance(scene: Scene) -> None:
    scene.paint(True, striped(scene.y / 104, tuple(SKY)))
    depth = scene.ridge(84, 26, 60, 4)
    scene.paint(depth > 0, shades(scene.noise(9, 26, 2) * 1.5 - depth / 80, PEAKS, 9))
    depth = scene.ridge(104, 6, 18, 6)
    crowns = tiled(noise((16, 32), 4, 3, 7, 2), scene.shape)
    scene.paint(depth > 0, shades(crowns * 1.5 - 0.3, WOODS, 9))
    streaks = tiled(noise((32, 32), 1.5, 16, 3, 2), scene.shape)
    falls = (abs(scene.x - 132) < 30 + (scene.y - 104) / 9) & (scene.y > 104)
    scene.paint(falls, banded((scene.y / 21 + 3 * streaks[:1]) % 1, FALLS))
    scene.paint(falls & (streaks < 0.3), SKY[2])
    scene.paint(falls & (streaks + (scene.y < 110) * 0.2 > 0.66), WHITE)
    spray = scene.y + 12 * crowns - 8 * np.cos((scene.x - 132) / 20) > 192 - 12 * falls
    scene.paint(spray & (abs(scene.x - 132) < 52), np.where(crowns > 0.42, WHITE, SKY[-1]))
    ripples = tiled(noise((40, 64), 16, 1.3, 8, 1), scene.shape)
    foam = np.round(np.clip(1 - scene.reach(132, _SHORE, 120, 44), 0, 1) * 5) / 5
    scene.paint(scene.y > _SHORE, shades(0.4 * ripples + 0.8 * foam, POOL, 9))
    scene.paint((scene.y > _SHORE + 8) & (ripples > 0.72), banded(scene.y % 8 / 8, GLINTS))


def _draw_cliffs(scene: Scene) -> None:
    ragged = noise((scene.shape[0], 1), 1, 18, 5, 3) * 22
    inward = np.minimum(scene.x - 52 - ragged - scene.y / 10, 214 - ragged - scene.y / 12 - scene.x)
    brow = scene.ridge(108, 7, 40, 9) + np.minimum(-inward, 70) * 0.3
    cliff = (inward < 0) & (brow > 0) & (scene.y < _SHORE + 8 - np.clip(inward, -60, 0) * 0.2)
    strata = tiled(noise((32, 32), 8, 16, 1, 3), scene.shape)
    ledges = strata + 2.4 * (strata - np.roll(strata, (1, 1), (0, 1)))
    scene.paint(cliff, shades(ledges * 1.5 - 0.2, (SOOT, *BRONZE), 9))
    scene.paint(cliff & ~(moved(cliff, 0, -2) | (scene.y > 220)), BLACK)
    tufts = tiled(noise((16, 16), 2, 4, 2, 1), scene.shape)
    scene.paint(cliff & (brow < 9 + 9 * tufts), shades(1 - brow / 16 + tufts / 4, LEAVES, 9))
    sag = scene.y - 136 + (scene.x - 136) ** 2 / 260
    span = abs(scene.x - 136) < 68
    scene.paint(span & (sag > -9) & (sag < 0) & (scene.x % 8 < 1), SOOT)
    scene.paint(span & (abs(sag + 9) < 0.8), RED)
    scene.paint(span & (sag > 0) & (sag < 4), np.where(scene.x % 4 < 1, SOOT, RED))
    scene.paint(span & (sag > 3) & (sag < 5), SOOT)


def _logo() -> Array:
    word = logos.lettering("ISHIDO", 50, GENESIS.pixel_height, (9, 5))
    logo = logos.logo(word, None, WHITE, BLACK, 2)
    letters, (_, y) = logo == WHITE, coordinates(logo.shape)
    sky = striped((y - 8) / 24, (DEEP, DARK, MID, PALE, WHITE))
    land = striped((y - 32) / 22, (SOOT, *BRONZE, ACCENT, WHITE))
    logo = np.where(letters, np.where(y < 32, sky, land), logo)
    return np.where(letters & ~moved(letters, 1, 1), WHITE, logo)


def title() -> Bank:
    scene = Scene(*GENESIS.size, GENESIS.pixel_height)
    _draw_distance(scene)
    _draw_cliffs(scene)
    palette = named_palette(in_levels(f"000 777 {_NEAR} {_FAR} {_POOL}"), COLOURS)
    bird = numbered("bird", distant_birds(11, WHITE))
    flock = as_sprites(
        drifting(bird, (-16, y), (320, y), 200, done)
        for y, done in ((80, 0.1), (74, 0.15), (84, 0.19), (6, 0.7))
    )
    choreography = Choreography(flock, [Cycle(FALLS, 100), Cycle(GLINTS, 300)])
    pictures = {"scene": scene.picture, "logo": _logo()} | bird
    return Bank(pictures, palette, choreography=choreography)
