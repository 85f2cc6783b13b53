"""The MSX: thatched farmhouses under snow at nightfall, with their windows lit."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.machines.msx import COLOURS, MSX
from tools.art.kit import logos
from tools.art.kit.cutouts import inked
from tools.art.kit.cutting import named_palette
from tools.art.kit.drift import drifting
from tools.art.kit.paint import Array, Bank, coordinates, grid, moved, shades
from tools.art.kit.scenery import Scene
from tools.art.msx.boards import INDIGO

PALETTE = f"000 fff {INDIGO} 494992 002424 004949 240000 6d4924 b66d24 ff9224 db2424"
DUSK, DARK_FIR, FIR, TIMBER, THATCH, STRAW, EMBER, RED = range(8, 16)

_FLURRY = 128  # the side of a square of snow, which repeats
_ROOF = "P 3.4 0 8 1 10 8.4 7 8.6"
_GABLE = "P 3.4 .3 6.8 8.4 6.4 8.4 6.4 10 .5 10 .5 8.4 0 8.4"


def _draw_house(scene: Scene, x: int, y: int, width: int, height: int) -> None:
    def part(drawing: str, pen: float = 0.1) -> np.ndarray:
        return scene.figure(drawing, x, y, width, height, pen)

    scene.paint(scene.reach(x + width * 0.3, y + height + 2, width * 0.5, 6) < 1, (ACCENT, WHITE))
    scene.paint(part("P 6 8 9.3 8 9.3 9.5 6 10"), np.where(scene.x % 4 < 1, THATCH, TIMBER))
    scene.paint(part(_GABLE), np.where(scene.x % 4 < 1, TIMBER, THATCH))
    for top, reach in ((3.2, 0.45), (5.4, 1.2), (8.1, 2.2)):
        left, right, sill = 3.4 - reach, 3.4 + reach, top + 1.3
        window = part(f"P {left} {top} {right} {top} {right} {sill} {left} {sill}")
        scene.paint(moved(window, 0, 2) | moved(window, 0, -1), TIMBER)
        scene.paint(window, np.where(moved(window, 0, 3), ACCENT, EMBER))
        scene.paint(window & ((scene.x - x) % (3 + width // 40) < 1), TIMBER)
    scene.paint(part("L .3 8.4 3.4 .7 6.6 8.4", width / 18), STRAW)
    scene.paint(part(_ROOF), shades(1.25 - (scene.y - y) / height, (MID, PALE, PALE, WHITE), 3))
    scene.paint(part("L 0 8 3.4 0 7 8.3", width / 22), WHITE)


def _draw_fir(scene: Scene, x: int, top: int, height: int) -> None:
    down = scene.y - top
    tier = down % (height / 5) / (height / 5)
    tree = (down > 0) & (down < height) & (abs(scene.x - x) < down * 0.2 + tier * height * 0.07)
    scene.paint(tree, np.where(scene.x < x, FIR, DARK_FIR))
    snow = tier + 0.5 * scene.noise(3, 3, 2, 1) < 0.68
    scene.paint(tree & snow, np.where(scene.x < x + 1, PALE, MID))


def _snow(count: int, flake: str) -> Array:
    cel, picture = Scene(_FLURRY, _FLURRY), inked(grid(flake), WHITE)
    for x, y in np.random.RandomState(count).randint(0, _FLURRY - 2, (count, 2)):
        cel.stamp(picture, x, y)
    return cel.picture


def _snowfall() -> Choreography:
    """Far flakes sink straight down, and near ones blow aslant."""
    corners = [(x, y) for x in (0, _FLURRY, 2 * _FLURRY) for y in (-_FLURRY, 0, _FLURRY)]
    far = [drifting(["far"], (x, y), (x, y + _FLURRY), 200) for x, y in corners if x < 256]
    near = [drifting(["near"], (x, y), (x - _FLURRY, y + _FLURRY), 100) for x, y in corners]
    return Choreography(far + near)


def title() -> Bank:
    scene = Scene(*MSX.size, MSX.pixel_height)
    scene.paint(True, shades(scene.y / 110, (BLACK, DEEP, DARK, DUSK), 2))
    depth = scene.ridge(96, 26, 64, 3)
    scene.paint(depth > 0, shades(scene.noise(8, 20, 1) * 1.6 - depth / 46, (DARK, DUSK, MID), 5))
    for x in range(2, 256, 9):
        _draw_fir(scene, x, 108 + x * 7 % 13, 34)
    drifts = scene.noise(50, 9, 4, 2) + (scene.y - 150) / 110
    scene.paint(scene.ridge(146, 4, 90, 2) > 0, shades(drifts, (MID, PALE, PALE, WHITE), 4))
    _draw_house(scene, 112, 112, 52, 46)
    _draw_house(scene, 190, 104, 60, 58)
    _draw_house(scene, 22, 92, 104, 100)
    _draw_fir(scene, 8, 118, 90)

    word = logos.lettering("ISHIDO", 46, MSX.pixel_height, (6.4, 4))
    fire = shades(coordinates((80, 4))[1] / 52, (ACCENT, EMBER, RED, RED), 2)
    logo = logos.logo(word, None, fire, BLACK, 1)
    letters = np.isin(logo, (ACCENT, EMBER, RED))
    logo[letters & ~moved(letters, 0, 2)] = WHITE  # snow has settled on them
    pictures = {
        "scene": scene.picture,
        "far": _snow(40, "#"),
        "near": _snow(14, "## ##"),
        "logo": logo,
    }
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=_snowfall())
