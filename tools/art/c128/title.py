"""The Commodore 128: a bridge and a torii under the moon, one colour to each character cell.

The machine has 512 characters, and the logo, a menu or the fireworks need half of them. So the
stars and the water are made of a few each, and the mountain's shading changes only between cells.
"""

import numpy as np

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import RGBI
from ishido_retro.machines.c128 import C128
from tools.art.c128.characters import Characters, in_characters, twinkle
from tools.art.kit import logos
from tools.art.kit.landmarks import FUJI, TORII
from tools.art.kit.motion import numbered, standing, to_and_fro
from tools.art.kit.paint import Array, Bank, moved, placed

_STAR_PLACES = ((0, 3), (2, 6), (3, 1), (5, 4), (7, 0))
_TWINKLING = ((3, 2), (8, 7), (20, 9), (33, 8), (52, 9), (66, 8), (77, 9), (70, 0))
_RUN = 112  # pixels of open water, from each of these cells
_WATERS = ((20, 18), (38, 18), (6, 22), (32, 22), (4, 23), (31, 23), (2, 24), (22, 24), (42, 24))


def _stars(mask: Array) -> Array:
    """One in each cell that the mask touches, at one of five places in it."""
    stars = np.zeros_like(mask)
    for y, x in np.argwhere(mask):
        top, left = y - y % 8, x - x % 8
        down, across = _STAR_PLACES[(x + y) % len(_STAR_PLACES)]
        stars[top : top + 8, left : left + 8] = False
        stars[top + down, left + across] = True
    return stars


def _lapping(water: Array, column: int, row: int) -> list[Array]:
    """Slide a run of the water's characters a cell to each side, which needs no new ones."""
    x, y = column * 8, row * 8
    return [np.roll(water[y : y + 8, x : x + _RUN], by, axis=1) for by in (-8, 0, 8)]


def title() -> Bank:
    scene = Characters()
    draw = scene.draw
    draw(_stars((scene.noise(2, 1, 1, 1) > 0.992) & (scene.y < 96)), 7)
    draw((scene.y > 88) & (scene.y < 144), np.where(scene.y < 120, 1, 5), (scene.y - 88) / 64)
    draw(scene.reach(590, 36, 36) < 1, 14, scene.reach(572, 32, 30) * 3 - 2.4)
    fuji = scene.figure(FUJI, 168, 88, 300, 56)
    draw(
        fuji,
        np.where(scene.y < 104, 15, 9),
        np.where(scene.y < 104, 1, 0.5) + (scene.x // 8 * 8 - 314) / 260,
    )
    ripples = (scene.y > 144) & (scene.noise(70, 1, 3, 2) > 0.52)
    draw(in_characters(ripples, 64), np.where(scene.y < 168, 3, 1))
    draw(scene.figure(TORII, 24, 104, 144, 72), 12)
    bridge = (
        "S 0 8.6 2.4 4.6 5 3.4 7.6 4.6 10 8.6; S 0 5 2.4 1.2 5 0 7.6 1.2 10 5;"
        " =L 0 4 0 10; =L 1.6 2.4 1.6 10; =L 3.3 .6 3.3 4; L 5 0 5 3"
    )
    draw(scene.figure(bridge, 200, 152, 216, 40, 6), 6)

    word = logos.lettering("ISHUDA", 42, C128.pixel_height, (16, 3))
    mask = placed(word, (56, 448), 0, 0)
    bands = np.repeat([13, 12, 12, 14, 10, 11, 9], 8)[:, None]
    logo = np.where(mask | moved(mask, 0, 1), bands, 0)
    stars = numbered("star", twinkle())
    pictures = {"scene": scene.picture, "logo": logo, **stars}
    glint = to_and_fro(stars) + ["star0"] * 6
    actors = [
        standing(glint, (x * 8, y * 8), 300, -900 * at) for at, (x, y) in enumerate(_TWINKLING)
    ]
    for at, (column, row) in enumerate(_WATERS):
        run = numbered(f"water{at}", _lapping(scene.picture, column, row))
        pictures |= run
        actors.append(standing(to_and_fro(run), (column * 8, row * 8), 600, -300 * at))
    return Bank(pictures, RGBI, choreography=Choreography(actors))
