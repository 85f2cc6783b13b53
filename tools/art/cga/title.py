"""CGA: a red sun over a rolling sea, with cranes."""

import math
from collections.abc import Iterator

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.machines.cga import CGA
from tools.art.cga.stones import palette
from tools.art.kit import logos
from tools.art.kit.birds import cranes
from tools.art.kit.landmarks import FUJI
from tools.art.kit.motion import numbered, swaying
from tools.art.kit.paint import Array, Bank, coordinates, grown, shades
from tools.art.kit.scenery import Scene

BLACK, CYAN, RED, WHITE = range(4)
_ROWS = ((137, 19), (146, 19), (155, 19), (164, 28), (176, 28), (188, 28))  # top, and size


def _scene() -> Array:
    scene = Scene(*CGA.size, CGA.pixel_height)
    scene.paint(True, shades((scene.y - 56) / 150, (BLACK, RED)))
    scene.paint((scene.noise(1, 1, 3, 1) > 0.994) & (scene.y < 70), CYAN)
    sun = scene.reach(250, 54, 50) < 1
    scene.paint(grown(sun, 2), BLACK)
    scene.paint(sun, shades(0.97 - scene.y / 100, (RED, RED, WHITE)))
    fuji = scene.figure(FUJI, 20, 92, 170, 52)
    scene.paint(fuji, BLACK)
    scene.paint(
        fuji & (scene.y < 101 + 16 * scene.noise(3, 200, 2, 1)),
        np.where(scene.x > 103, WHITE, CYAN),
    )
    scene.paint(scene.y > 148, BLACK)
    return scene.picture


def _waves(size: int) -> Array:
    """Draw half a row of waves. Two are wider than the screen by a wave, and so can slide."""
    pitch = 2 * size - 2
    cel = Scene(pitch * math.ceil((320 / pitch + 1) / 2), size + 4)
    reach = np.hypot((cel.x % pitch - pitch / 2) / size, (cel.y - 0.7 * size) / (0.7 * size))
    cel.paint(cel.y > 0.7 * size, BLACK)
    cel.paint(reach < 1, np.where(reach * 4 % 1 > 0.55, CYAN, BLACK))
    cel.paint((reach < 1) & (reach > 1 - 1.4 / size), WHITE)
    return cel.picture


def _rolling(waves: dict[str, Array]) -> Iterator[Actor]:
    """Rock each row against the next, as in a paper theatre."""
    for row, (y, size) in enumerate(_ROWS):
        name, way = f"waves{size}", (-1) ** row
        for half in range(2):
            x = half * waves[name].shape[1] - 4 - row % 2 * (size - 1)
            yield swaying([name], (x - 4 * way, y), (8 * way, 0), 6400, -1600)


def title() -> Bank:
    waves = {f"waves{size}": _waves(size) for _, size in _ROWS}
    birds = numbered("crane", cranes((50, 38), WHITE, BLACK, BLACK))
    actors = list(_rolling(waves))
    for at, from_ms in (((202, 26), 0), ((248, 42), -2000)):
        actors.append(swaying(birds, at, (0, 6), 4800, from_ms, 400))
    word = logos.lettering("ISHIDO", 36, CGA.pixel_height, (6, 2.4))
    ice = shades(coordinates((80, 8))[1] / 44 % 1, (WHITE, WHITE, CYAN))
    logo = logos.logo(word, logos.kanji(24, 21, (2, 1)), ice, BLACK, 1)
    pictures = {"scene": _scene(), "logo": logo, **birds, **waves}
    return Bank(pictures, palette(0, 11, 12, 15), choreography=Choreography(actors))
