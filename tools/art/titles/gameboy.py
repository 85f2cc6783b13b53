"""The Game Boy: a pagoda on a hill, with clouds."""

from ishido_retro.machines.gameboy import GAMEBOY, GREENS
from tools.art.paint import Bank, edge, grown, moved, shades
from tools.art.titles import scenery
from tools.art.titles.scenery import Scene


def title() -> Bank:
    s = Scene(*GAMEBOY.size)
    s.paint(True, shades(s.y / 60, (2, 3), 2))
    s.paint(s.reach(122, 70, 20) < 1, 2)
    depth = s.ridge(92, 26, 40, 8)
    s.paint(depth > 0, shades(depth / 26, (1, 2), 2))
    for x, y, length in ((124, 84, 50), (10, 74, 26)):
        cloud = s.cloud(x, y, length, 2.4)
        s.paint(grown(cloud), 2)
        s.paint(cloud, 3)
    hill = s.ridge(134, 5, 30, 2) - abs(s.x - 36) / 9 + 4 > 0
    s.paint(s.ridge(122, 10, 34, 4) > 0, 1)
    tower = s.figure(scenery.pagoda(3), 10, 52, 54, 80)
    s.paint(grown(tower), 3)
    s.paint(tower | hill, 0)
    s.paint(tower & ~moved(tower, 0, 2) & ~edge(tower), 1)
    for y in (82, 105, 125):
        s.paint((abs(s.y - y) < 3) & (abs(s.x - 37) < 6) & (s.x % 4 > 1), 3)

    word = scenery.lettering("ISHIDO", 30, 1, (5, 2))
    logo = scenery.logo(word, scenery.kanji(17, 17, (1.4, 1)), 0, 3, 0)
    return Bank({"scene": s.picture, "logo": logo}, GREENS)
