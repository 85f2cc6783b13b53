"""CGA: a red sun over a rolling sea, with cranes."""

import math
from collections.abc import Iterator

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.machines.cga import CGA
from tools.art.cga.stones import palette
from tools.art.kit import scenery
from tools.art.kit.cartoons import Cartoon, cranes
from tools.art.kit.motion import numbered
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
    fuji = scene.figure(scenery.FUJI, 20, 92, 170, 52)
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
    cel = Cartoon(pitch * math.ceil((320 / pitch + 1) / 2), size + 4)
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
            rock = [(-1600, x - 4 * way, y), (1600, x + 4 * way, y), (4800, x - 4 * way, y)]
            yield Actor([name], rock, every_ms=6400)


def title() -> Bank:
    waves = {f"waves{size}": _waves(size) for _, size in _ROWS}
    birds = numbered("crane", cranes((50, 38), WHITE, BLACK, BLACK))
    actors = list(_rolling(waves))
    for x, y, ms in ((202, 26, 0), (248, 42, -2000)):
        soar = [(ms, x, y), (ms + 2400, x, y + 6), (ms + 4800, x, y)]
        actors.append(Actor(list(birds), soar, 400, every_ms=4800))
    word = scenery.lettering("ISHIDO", 36, CGA.pixel_height, (6, 2.4))
    ice = shades(coordinates((80, 8))[1] / 44 % 1, (WHITE, WHITE, CYAN))
    logo = scenery.logo(word, scenery.kanji(24, 21, (2, 1)), ice, BLACK, 1)
    pictures = {"scene": _scene(), "logo": logo, **birds, **waves}
    return Bank(pictures, palette(0, 11, 12, 15), choreography=Choreography(actors))
