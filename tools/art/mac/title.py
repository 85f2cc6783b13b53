"""The Macintosh: a raked garden with three rocks, behind bamboo."""

import numpy as np

from ishido_retro.machines.mac import BLACK_AND_WHITE, MAC
from tools.art.kit import scenery
from tools.art.kit.paint import Bank, edge, grown, moved, pattern, shades
from tools.art.kit.scenery import Scene

BLACK, WHITE = 0, 1
WALL = 186
ROCKS = (
    ("P 0 10 .6 6 2 4.4 2.8 1.4 4.8 0 7 1 7.8 4 9.4 6.4 10 10 5 10.6", 150, 178, 84, 100),
    ("P 0 9.4 1 4 3.6 .8 6.6 0 9 3.4 10 9.6 5 10.6", 222, 250, 58, 38),
    ("P 0 9.6 1.4 3 4.4 0 8 1.6 10 9.4 5 10.6", 330, 198, 50, 30),
)
LEAVES = "Q 0 3 4 .6 10 0 5 2.6; Q 0 3 5 3.2 9.6 6 4.4 5; Q 0 3 3.4 5.6 5.6 10 2 6.6"


def title() -> Bank:
    scene = Scene(*MAC.size)
    scene.paint(True, WHITE)
    for layer, level in enumerate((132, 150)):
        depth = scene.ridge(level, 34 - 10 * layer, 90, 3 + layer)
        scene.paint(depth > 0, shades(0.72 - 0.3 * layer + depth / 70, (BLACK, WHITE)))
    scene.paint(
        scene.y > WALL - 32,
        shades(1.15 - scene.noise(40, 14, 2) * 0.3 - (WALL - scene.y) / 110, (BLACK, WHITE)),
    )
    scene.paint(abs(scene.y - WALL + 32) < 6, pattern("####.. #####. #####. #####.", BLACK, WHITE))
    scene.paint(
        (abs(scene.y - WALL + 38) < 1) | (abs(scene.y - WALL + 25) < 2) | (abs(scene.y - WALL) < 2),
        BLACK,
    )
    scene.paint((scene.y > WALL - 26) & (scene.y < WALL) & (scene.x % 102 < 4), BLACK)

    reach = np.minimum(scene.reach(206, 276, 124, 44), scene.reach(355, 226, 66, 20) * 0.8 + 0.2)
    furrow = np.where(reach < 1, reach * 8, np.log(np.maximum(scene.y - 120, 1)) * 20) % 1
    scene.paint(
        scene.y > WALL + 1,
        np.where(
            furrow < 0.2,
            BLACK,
            np.where(furrow < 0.42, shades(scene.y * 0 + 0.75, (BLACK, WHITE)), WHITE),
        ),
    )
    for seed, (drawing, x, y, width, height) in enumerate(ROCKS):
        scene.paint(
            scene.reach(x + width * 0.6, y + height - 2, width * 0.7, 9)
            + scene.noise(3, 2, 1) * 0.4
            < 1.2,
            shades(scene.y * 0 + 0.12, (BLACK, WHITE)),
        )
        rock = scene.figure(drawing, x, y, width, height)
        relief = scene.noise(16, 26, seed + 4, 4)
        light = 0.95 - (scene.x - x) / width * 0.8 + 7 * (relief - np.roll(relief, (1, 2), (0, 1)))
        scene.paint(rock, shades(light, (BLACK, WHITE)))
        scene.paint(edge(rock), BLACK)
    for x, thickness, lean in ((20, 8, 0.02), (54, 6, -0.03), (84, 4, 0.05), (496, 6, -0.02)):
        across = (scene.x - x - lean * (342 - scene.y)) / thickness
        joint = (scene.y + x * 3) % (thickness * 10)
        cane = abs(across) < 1 + 0.25 * (joint < 4)
        scene.paint(grown(cane), WHITE)
        scene.paint(
            cane, np.where((abs(across + 0.4) < 0.18) | (abs(joint - 2) < 0.6), WHITE, BLACK)
        )
    for x, y, size, flipped in (
        (24, 18, 64, False),
        (56, 84, 58, False),
        (88, 8, 44, False),
        (20, 170, 50, False),
        (10, 96, 56, True),
        (14, 30, 40, True),
    ):
        leaves = scene.figure(LEAVES, x, y, size, size * 3 // 4)
        leaves = leaves[:, ::-1] if flipped else leaves
        scene.paint(grown(leaves), WHITE)
        scene.paint(leaves | moved(leaves, 0, 1), BLACK)

    word = scenery.lettering("ISHIDO", 64, 1, (10, 3.4))
    logo = scenery.logo(word, scenery.kanji(30, 30, (3, 2.4)), BLACK, WHITE, 0)
    return Bank({"scene": scene.picture, "logo": logo}, BLACK_AND_WHITE)
