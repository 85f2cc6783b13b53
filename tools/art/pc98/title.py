"""The PC-98: a tea room at night, with wisteria beyond its round window, in hairlines."""

import numpy as np

from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.pc98 import COLOURS, PC98
from tools.art.kit import logos
from tools.art.kit.cutouts import inked
from tools.art.kit.cutting import named_palette
from tools.art.kit.drift import falling, wandering
from tools.art.kit.landmarks import pagoda
from tools.art.kit.motion import standing
from tools.art.kit.paint import Array, Bank, coordinates, edge, grid, grown, moved, shades
from tools.art.kit.scenery import Scene
from tools.art.kit.theatre import Theatre
from tools.art.pc98.boards import WISTERIA

PALETTE = f"000 fff {WISTERIA} 125 348 68c 85d 254 6a6 532 a74 c43"
NIGHT, SKY, HAZE, VIOLET, LEAF, RUSH, WALNUT, CEDAR, RED = range(7, 16)
_FLOOR = 292
_RACEMES = ((120, 90), (160, 84), (204, 70), (262, 80), (284, 90), (186, 80))


def _garden() -> Array:
    scene = Scene(*PC98.size, PC98.pixel_height)
    halo = np.clip(1 - scene.reach(236, 150, 170), 0, 1) ** 1.6
    scene.paint(True, shades(0.1 + scene.y / 900 + 0.6 * halo, (NIGHT, SKY, HAZE, PALE)))
    moon = scene.reach(236, 150, 34) < 1
    scene.paint(moon, shades(scene.noise(14, 12, 2) + 0.35, (ACCENT, WHITE, WHITE)))
    for level, seed, ramp in ((216, 3, (SKY, HAZE)), (244, 5, (NIGHT, SKY))):
        depth = scene.ridge(level, 26, 80, seed)
        scene.edged(depth > 0, shades(depth / 50, ramp), NIGHT)
    scene.paint(scene.figure(pagoda(5), 110, 176, 40, 70), BLACK)
    random = np.random.RandomState(6)
    for x in range(56, 330, 13):
        length = random.randint(40, 90) + abs(x - 236) // 3
        for down in range(24, length + 24, 3):
            reach = 8 * (1 - (down - 24) / length) ** 0.7
            left = x + int(random.uniform(-reach, reach))
            floret = scene.picture[down : down + 5, left : left + 6]
            floret[1:-1] = floret[:, 1:-1] = DEEP
            floret[1:-1, 1:-1], floret[1, 1:4] = VIOLET, random.choice((PALE, MID, WHITE))
    leaves = scene.y + 40 * scene.noise(9, 5, 4, 2) < 72
    scene.edged(leaves, shades(scene.noise(5, 2, 8, 1), (LEAF, LEAF, RUSH), 4))
    return scene.picture


def _draw_room(scene: Scene) -> None:
    lamplight = np.clip(1 - scene.reach(352, 290, 330), 0, 1)
    scene.paint(True, shades(0.2 + 0.7 * lamplight**1.5, (BLACK, DEEP, DARK, CEDAR)))
    window = scene.reach(190, 152, 142)
    grain = shades(scene.noise(30, 2, 1, 2), (WALNUT, CEDAR), 3)
    scene.edged(window < 1.07, grain)
    scene.paint(window < 1, _garden())
    paper = (window < 1) & (scene.x < 98)
    scene.paint(paper, (PALE, MID))
    scene.paint(paper & ((scene.x % 16 < 2) | (scene.y % 26 < 1)), WALNUT)
    scene.paint(edge(window < 1), BLACK)
    scene.edged(abs(scene.y - _FLOOR + 4) < 5, grain)
    far = 300 / np.maximum(scene.y - 190, 1)
    across = (scene.x - 300) * far / 400
    weave = 0.1 + 0.75 * lamplight + 0.14 * (scene.y // 1 % 2)
    scene.paint(scene.y > _FLOOR, shades(weave, (BLACK, LEAF, RUSH, ACCENT)))
    binding = (abs(across % 1 - 0.5) < 0.022) | (abs(scene.y - 332) < 2)
    scene.edged(binding & (scene.y > _FLOOR), (NIGHT, SKY))


def _draw_lamp(scene: Scene) -> None:
    shade = scene.figure("P 1 0 9 0 10 10 0 10", 326, 218, 56, 78)
    scene.edged(shade, shades(1.2 - scene.reach(354, 266, 52), (CEDAR, ACCENT, WHITE)))
    ribs = "=L 1 0 0 10; L 5 0 5 7.8; L .8 2 9.2 2; L .5 5 9.5 5; L .2 7.8 9.8 7.8; L 1 0 9 0"
    scene.paint(scene.figure(ribs, 325, 217, 58, 100, 1.6), WALNUT)


def _draw_game(scene: Scene) -> None:
    """A thick board on four feet, with a game begun."""
    for x in (92, 262):
        scene.edged(scene.figure("D 5 4 5 4; P 3 6 7 6 8 10 2 10", x, 368, 26, 20), WALNUT)
    side = (abs(scene.x - 190) < 112) & (abs(scene.y - 360) < 12)
    scene.edged(side, shades(scene.noise(60, 1.5, 3, 2), (WALNUT, CEDAR, CEDAR), 3))
    spread = (scene.y - 304) / 44
    reach = 84 + 28 * spread
    top = (abs(scene.x - 190) < reach) & (spread > 0) & (spread < 1.02)
    scene.edged(top, (ACCENT, CEDAR))
    column, row = (scene.x - 190) / reach * 6.4, spread * 8
    squares = np.floor(column) + 20 * np.floor(row)
    inside = top & ~edge(top, 3)
    scene.paint(inside, ACCENT)
    scene.paint(
        inside & ((squares != moved(squares, 1, 0)) | (squares != moved(squares, 0, 1))), CEDAR
    )
    stones = ((128, 308, RED), (178, 320, SKY), (194, 320, WHITE), (193, 326, RED), (92, 338, LEAF),
              (270, 338, VIOLET))  # fmt: skip
    for x, y, colour in stones:
        stone = (abs(scene.x - x - 7) < 7) & (abs(scene.y - y) < 3)
        scene.paint(grown(stone) | moved(stone, 0, 3), BLACK)
        scene.paint(stone, colour)


def _stir_garden(show: Theatre) -> None:
    """A cloud wanders over the moon, and the wisteria sheds its petals."""
    cloud = Scene(110, 16, show.tall)
    bands = cloud.cloud(50, 8, 64, 2.4)
    cloud.paint(bands, (SKY, HAZE))
    cloud.paint(bands & ~moved(bands, 0, 1), PALE)
    show.actors.append(wandering(show.frames("cloud", [cloud.picture]), (150, 152), 66, 200, 0.2))
    shapes = (".### #### ##..", ".#. ### ### .#.", "##... #####")
    petal = show.frames("petal", (inked(grid(rows), PALE) for rows in shapes))
    for at, (x, y) in enumerate(_RACEMES):
        show.actors.append(falling(petal, (x, y), 262 - y, 1 if x < 170 else -1, at * 0.37 % 1))


def _flicker(show: Theatre) -> None:
    """The flame shows through the lamp's paper."""
    paper = np.s_[240:286, 332:376]
    is_paper, glows = show.picture[paper] != WALNUT, []
    for reach in (46, 58):
        glow = shades(1.2 - show.reach(354, 266, reach), (CEDAR, ACCENT, WHITE))[paper]
        glows.append(np.where(is_paper, glow, CLEAR))
    low, high = show.frames("glow", glows)
    show.actors.append(standing(("", high, "", low, "", "", high, high, "", low), (332, 240), 300))


def title() -> Bank:
    show = Theatre(PC98, named_palette(PALETTE, COLOURS))
    for draw_part in (_draw_room, _draw_lamp, _draw_game, _stir_garden, _flicker):
        draw_part(show)
    word = logos.lettering("ISHIDO", 48, PC98.pixel_height, (6, 1.6))
    pearl = shades(coordinates((120, 8))[1] / 56 % 1, (WHITE, PALE, ACCENT))
    show.pictures["logo"] = logos.logo(word, logos.kanji(50, 42, (3.4, 1.6)), pearl, BLACK, 1)
    return show.bank()
