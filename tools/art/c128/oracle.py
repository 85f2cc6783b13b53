"""The Commodore 128's Oracle: a tortoise bears a stone tablet, under the stars of the Dipper."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.colours import RGBI
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from tools.art.c128 import characters as ink
from tools.art.c128.characters import Characters, twinkle
from tools.art.kit.hexagram import hexagram_lines
from tools.art.kit.motion import numbered, on_cue, standing, to_and_fro
from tools.art.kit.paint import Array, Bank
from tools.art.kit.scenery import Scene

PLACE = Rect(64, 24, 96, 96)
_DIPPER = ((34, 4), (41, 2), (47, 3), (54, 4), (56, 7), (66, 7), (69, 3))
_TOWERS = (
    (37, 14, ink.BLUE), (53, 13, ink.BLUE), (60, 15, ink.BLUE), (78, 12, ink.BLUE),
    (45, 10, ink.LIGHT_BLUE), (69, 11, ink.LIGHT_BLUE),
)  # fmt: skip


def _draw_land(scene: Characters) -> None:
    """Limestone towers stand in mist by a lake. They share their few characters."""
    scene.scatter_stars(90, 12)
    for column, row, colour in _TOWERS:
        aside, down = scene.x - column * 8, scene.y - row * 8
        girth = np.interp(down, (0, 2, 8, 16, 32, 64), (4, 12, 20, 24, 32, 48))
        tower = (down > 0) & (abs(aside) < girth) & (scene.y < 160)
        mist = np.minimum((20.4 - scene.y // 8) / 4, 1)
        scene.draw(tower, colour, np.where(aside < 8 - down // 16 % 2 * 8, 1, 0.5) * mist)
    ripples = "########........ ................ ................ ................"
    lake = (scene.y > 160) & ((scene.x // 16 + scene.y // 8 * 3) % 5 < 3)
    scene.repeat(lake, ripples, ink.BLUE)


def _draw_tablet(scene: Characters) -> None:
    aside = abs(scene.x - 112)
    scene.paint(scene.block(5, 0, 18, 17), ink.BLACK)
    stone = (aside < 72) & (scene.y < 128) & (scene.y > 2 + np.maximum(aside - 24, 0) ** 2 / 170)
    face = (aside < 64) & (scene.y > 22) & (scene.y < 122)
    swirl = scene.x - 112 > 8 * np.sin((scene.y - 12) * np.pi / 7)
    eyes = (scene.reach(112, 8.5, 2.5) < 1) | (scene.reach(112, 15.5, 2.5) < 1)
    crest = (scene.reach(112, 12, 20) < 1) & ((swirl ^ eyes) | (scene.reach(112, 12, 17) > 1))
    scene.draw(stone & ~face & ~crest, ink.GREY, np.where(scene.x < 152, 1, 0.5))


def _draw_tortoise(scene: Characters) -> None:
    scene.draw(scene.figure("P 0 9 10 0 10 9", 0, 152, 24, 8), ink.GREEN)
    for x in (32, 144):
        leg = scene.figure("P 1 0 8 0 8 5 10 8 10 10 0 10", x, 160, 40, 16)
        scene.draw(leg & ((scene.y < 173) | (scene.x % 8 > 2)), ink.GREEN)
    shell = (scene.reach(112, 156, 96, 31) < 1) & (scene.y > 128) & (scene.y < 152)
    x, y = (scene.x + scene.y // 8 * 16) % 32 - 16, scene.y % 8 - 4.5
    scene.draw(shell & (abs(x) + abs(y) * 1.5 < 17) & (y > -3.5), ink.CYAN)
    scene.repeat(scene.block(2, 19, 24), "######## " + "######.. " * 5 + "........ " * 2, ink.BROWN)
    head = "Q 0 10 0 7 2.2 5.6 3.2 2.2 6.4 1.2 9.6 3.6 9.6 6 6.2 7.2 3.8 9.2; -L 7 5.8 10 5.2"
    scene.draw(scene.figure(head, 208, 128, 48, 32, 2), ink.GREEN)
    scene.picture[140, 232:240] = ink.BLACK


def _eye() -> Array:
    eye = Characters(1, 1)
    eye.draw((eye.reach(4, 4, 4.5, 3) < 1) & (eye.reach(5, 4, 1.6, 1.2) > 1), ink.YELLOW)
    return eye.picture


def _rays(phase: int) -> Array:
    """Draw dashes of light that leave the tablet's left side."""
    rays = Characters(5, 11)
    for row, slope in ((2.5, 0.5), (4, 0.25), (5.5, 0), (7, -0.25), (8.5, -0.5)):
        ray = abs(rays.y - row * 8 - 0.25 - (rays.x - 40) * slope) < 1.1
        rays.paint(ray & ((rays.x // 8 + phase) % 3 > 0), ink.YELLOW)
    return rays.picture


def _paint_bar(line: Scene, bar: Array) -> None:
    line.paint(True, ink.BLACK)
    line.paint(bar, np.where(line.y < 8, ink.WHITE, ink.LIGHT_CYAN))


def _lines() -> dict[str, Array]:
    lines = hexagram_lines(PLACE, _paint_bar, top=4, thickness=8, gap=24)
    ring = Characters(14, 2, CLEAR)
    ring.draw(abs(ring.reach(105, 8, 5.6, 3) - 0.85) < 0.3, ink.LIGHT_RED)
    return lines | {"changing": ring.picture}


def oracle() -> Bank:
    scene = Characters()
    _draw_land(scene)
    for (column, row), (to_column, to_row) in zip(_DIPPER, (*_DIPPER[1:], _DIPPER[3]), strict=True):
        for share in np.linspace(0, 1, abs(to_column - column) + 2):
            x, y = column + (to_column - column) * share, row + (to_row - row) * share
            top, left = round(y * 4) * 2 + 3, round(x) * 8
            scene.draw((scene.y // 1 == top) & (abs(scene.x - left - 4) < 2), ink.LIGHT_BLUE)
    _draw_tablet(scene)
    _draw_tortoise(scene)
    stars = numbered("star", twinkle())
    left = numbered("left", map(_rays, range(3)))
    right = numbered("right", (rays[:, ::-1] for rays in left.values()))
    actors = [
        *(
            standing(["star2"] * 8 + to_and_fro(stars)[::-1], (x * 8, y * 8), 400, -400 * at)
            for at, (x, y) in enumerate(_DIPPER)
        ),
        *on_cue([standing(left, (0, 24)), standing(right, (184, 24))]),
        *on_cue([Actor(["eye"], [(0, 232, 136)])]),
    ]
    pictures = {"scene": scene.picture, **left, **right, **stars, "eye": _eye(), **_lines()}
    return Bank(pictures, RGBI, choreography=Choreography(actors, (), 400, PLACE))
