"""The Famicom: a castle under the moon, and cherry trees in flower.

It is built from few tiles, and each block keeps to black, white and one pair of colours.
"""

import numpy as np

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.fds import COLOURS, FDS, GREY, WATER
from tools.art.fds.boards import BOARD_COLOURS
from tools.art.fds.tiles import ASHLAR, STAR
from tools.art.kit import logos
from tools.art.kit.cutouts import inked
from tools.art.kit.cutting import named_palette
from tools.art.kit.drift import drifting
from tools.art.kit.furniture import covering
from tools.art.kit.motion import as_sprites, numbered, standing
from tools.art.kit.paint import Array, Bank, blank, coordinates, fill, grid, moved, pattern, tiled
from tools.art.kit.scenery import Scene, scattered

PALETTE = f"000 fff {BOARD_COLOURS} e7ac00 c23400 ff64a6 730076 24e9a6 005324"
GOLD, RED, PINK, PLUM, COPPER, PINE = range(4, 10)

_STARS = ((8, 72), (152, 8), (152, 48), (240, 16), (136, 88), (8, 120), (96, 64))
_TWINKLES = ("..... ..#.. .###. ..#.. .....", "..... ..... ..#.. ..... .....")
_PETALS = (".###. ##### ####. .##..", "..... ####. .#### .....", ".##.. ####. .###. ..##.")
_WINDOW = "........ ........ .#.#.#.. .#.#.#.. .#.#.#.. .#.#.#.. ........ ........"
_RIPPLES = "####............ ................ ........###..... ................"
_CASTLE_MIDDLE, _MOAT = 64, 208
_BLOSSOMS = {
    48: (224,), 64: (144, 176, 208, 240), 80: (160, 192, 224), 96: (176, 208, 240),
    160: (176, 208), 176: (128, 160, 192, 224), 192: (144, 176, 208, 240),
}  # fmt: skip


def _draw_storey(scene: Scene, top: int, reach: int) -> None:
    """A roof of green copper over a white wall. The eaves turn up at the ends."""
    out, down = abs(scene.x - _CASTLE_MIDDLE), scene.y - top
    wall = (out < reach - 16) & (down > 16) & (down < 32)
    scene.paint(wall, WHITE)
    scene.paint(wall & (down < 24) & (out < reach - 24), pattern(_WINDOW, BLACK, WHITE))
    scene.paint(wall & (abs(down - 26.5) < 0.5), BLACK)
    tip = np.clip(out - reach + 16, 0, 16) / 16
    upper = np.minimum(16 * tip**0.6 - 3 * tip**6, 14) - 4 * tip**3
    lower = 15 - 7 * tip**3
    roof = (out < reach) & (down > upper) & (down < lower)
    scene.paint(roof, np.where(scene.x % 4 < 2, COPPER, PINE))
    scene.paint(roof & ~moved(roof, 0, 1), COPPER)
    scene.paint(roof & ~moved(roof, 0, -2), WHITE)
    gable = (down > out * 0.8 + 1) & (down < 13)
    scene.paint((down > out * 0.8 - 1) & (down > 0) & (down < 13), BLACK)
    scene.paint(gable, WHITE)
    scene.paint((down > out * 0.8 + 5) & (down < 11), PINE)


def _draw_castle(scene: Scene) -> None:
    for top, reach in ((80, 40), (112, 48), (144, 56)):
        _draw_storey(scene, top, reach)
    out = abs(scene.x - _CASTLE_MIDDLE)
    scene.paint((abs(out - 22 - (80 - scene.y) / 4) < 2) & (abs(scene.y - 77) < 3), WHITE)
    base = (scene.y > 176) & (scene.y < _MOAT) & (out < 40 + (scene.y - 176) / 2)
    scene.paint(base, pattern(ASHLAR, WATER, GREY))


def _blossom() -> Array:
    """A cloud of it, two blocks by one."""
    cloud = blank(32, 16)
    x, y = coordinates(cloud.shape)
    for left, top, size in ((8, 10, 7.5), (24, 10, 7.5), (16, 8, 8)):
        puff = np.hypot(x - left, (y - top) * 1.2) < size
        fill(cloud, puff, PLUM)
        fill(cloud, puff & moved(puff, 0, -2), (PINK, PLUM))
        fill(cloud, puff & moved(puff, -1, -4), PINK)
        fill(cloud, puff & moved(puff, -2, -6) & ((x // 1 * 3 + y // 1 * 2) % 7 == 0), WHITE)
    return cloud


def _logo() -> Array:
    word = logos.lettering("ISHIDO", 28, 1, (5, 3))
    bands = np.where(coordinates((64, 1))[1] < 24, GOLD, RED)
    bands[:13] = WHITE
    bands[[15, 26]] = ((WHITE,), (GOLD,))
    return logos.logo(word, None, bands, BLACK, 0)


def _motion(pictures: dict[str, Array]) -> Choreography:
    """Petals are sprites, stars change their tiles, and the moat is a scrolled band."""
    petals = numbered("petal", (inked(grid(rows), PINK) for rows in _PETALS))
    stars = numbered("star", (pattern(rows, WHITE, BLACK) for rows in _TWINKLES))
    pictures |= petals | stars | {"moat": tiled(pattern(_RIPPLES, GREY, WATER), (24, 272))}
    twinkle = ["star0", "star1", "star0", *[""] * 6]
    actors = [standing(twinkle, star, 300, -400 * at) for at, star in enumerate(_STARS)]
    actors.append(drifting(["moat"], (0, _MOAT), (-16, _MOAT), 400))
    actors += as_sprites(
        drifting(petals, (256, y), (-8, y + (132 if at % 3 else 66)), 200, at * 0.382 % 1)
        for at, y in enumerate(range(4, 68, 4))
    )
    return Choreography(actors)


def title() -> Bank:
    scene = Scene(*FDS.size, FDS.pixel_height, BLACK)
    for x, y in _STARS:
        scene.picture[y : y + 5, x : x + 5] = np.where(grid(STAR), WHITE, BLACK)
    for x, y in scattered(40, (32, 17), 4) * 8:
        scene.picture[y + 3, x + 3] = WHITE
    moon = scene.reach(200, 24, 17, 19) < 1
    scene.paint(moon, (GOLD, WHITE))
    scene.paint(moon & (scene.reach(196, 20, 15, 17) < 1), WHITE)
    scene.paint(moon & (scene.reach(193, 19, 20, 22) > 1), GOLD)
    _draw_castle(scene)
    moat = covering(scene.picture, Rect(0, _MOAT, 256, 24))
    scene.paint(moat, pattern(_RIPPLES, GREY, WATER))
    for y, lefts in _BLOSSOMS.items():
        for x in lefts:
            scene.stamp(_blossom(), x, y)
    pictures = {"scene": scene.picture, "logo": _logo()}
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=_motion(pictures))
