"""CGA: a red sun over a breaking sea, with cranes."""

import numpy as np

from ishido_retro.machines.cga import CGA
from tools.art.paint import Bank, coordinates, edge, grown, shades
from tools.art.stones.cga import palette
from tools.art.titles import scenery
from tools.art.titles.scenery import Scene

BLACK, CYAN, RED, WHITE = range(4)


def title() -> Bank:
    s = Scene(*CGA.size, CGA.pixel_height)
    s.paint(True, shades((s.y - 56) / 150, (BLACK, RED)))
    s.paint((s.noise(1, 1, 3, 1) > 0.994) & (s.y < 70), CYAN)
    sun = s.reach(250, 62, 50) < 1
    s.paint(grown(sun, 2), BLACK)
    s.paint(sun, shades(1.05 - s.y / 100, (RED, RED, WHITE)))
    fuji = s.figure(scenery.FUJI, 20, 92, 170, 52)
    s.paint(fuji, BLACK)
    s.paint(fuji & (s.y < 101 + 16 * s.noise(3, 200, 2, 1)), np.where(s.x > 103, WHITE, CYAN))
    for x, y, size in ((196, 48, 44), (250, 70, 32)):
        crane = s.figure(scenery.CRANE, x, y, size, size * 3 // 4, 1.4)
        s.paint(grown(crane), BLACK)
        s.paint(crane, WHITE)
    for row in range(7):
        size = 16 + 3 * row
        for column in range(-1, 330 // (2 * size) + 2):
            reach = s.reach(
                (2 * column + row % 2) * size * 0.92, 148 + row * (8 + row * 0.6), size, size * 0.7
            )
            s.paint(reach < 1, np.where(reach * 4 % 1 > 0.55, CYAN, BLACK))
            s.paint(edge(reach < 1) & (s.y < 199) & (abs(s.x - 160) < 159), WHITE)

    word = scenery.lettering("ISHIDO", 36, CGA.pixel_height, (6, 2.4))
    ice = shades(coordinates((80, 8))[1] / 44 % 1, (WHITE, WHITE, CYAN))
    logo = scenery.logo(word, scenery.kanji(24, 21, (2, 1)), ice, BLACK, 1)
    return Bank({"scene": s.picture, "logo": logo}, palette(0, 11, 12, 15))
