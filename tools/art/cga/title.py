"""CGA: a red sun over a breaking sea, with cranes."""

import numpy as np

from ishido_retro.machines.cga import CGA
from tools.art.cga.stones import palette
from tools.art.kit import scenery
from tools.art.kit.paint import Bank, coordinates, edge, grown, shades
from tools.art.kit.scenery import Scene

BLACK, CYAN, RED, WHITE = range(4)


def title() -> Bank:
    scene = Scene(*CGA.size, CGA.pixel_height)
    scene.paint(True, shades((scene.y - 56) / 150, (BLACK, RED)))
    scene.paint((scene.noise(1, 1, 3, 1) > 0.994) & (scene.y < 70), CYAN)
    sun = scene.reach(250, 62, 50) < 1
    scene.paint(grown(sun, 2), BLACK)
    scene.paint(sun, shades(1.05 - scene.y / 100, (RED, RED, WHITE)))
    fuji = scene.figure(scenery.FUJI, 20, 92, 170, 52)
    scene.paint(fuji, BLACK)
    scene.paint(
        fuji & (scene.y < 101 + 16 * scene.noise(3, 200, 2, 1)),
        np.where(scene.x > 103, WHITE, CYAN),
    )
    for x, y, size in ((196, 48, 44), (250, 70, 32)):
        crane = scene.figure(scenery.CRANE, x, y, size, size * 3 // 4, 1.4)
        scene.paint(grown(crane), BLACK)
        scene.paint(crane, WHITE)
    for row in range(7):
        size = 16 + 3 * row
        for column in range(-1, 330 // (2 * size) + 2):
            reach = scene.reach(
                (2 * column + row % 2) * size * 0.92, 148 + row * (8 + row * 0.6), size, size * 0.7
            )
            scene.paint(reach < 1, np.where(reach * 4 % 1 > 0.55, CYAN, BLACK))
            scene.paint(edge(reach < 1) & (scene.y < 199) & (abs(scene.x - 160) < 159), WHITE)

    word = scenery.lettering("ISHIDO", 36, CGA.pixel_height, (6, 2.4))
    ice = shades(coordinates((80, 8))[1] / 44 % 1, (WHITE, WHITE, CYAN))
    logo = scenery.logo(word, scenery.kanji(24, 21, (2, 1)), ice, BLACK, 1)
    return Bank({"scene": scene.picture, "logo": logo}, palette(0, 11, 12, 15))
