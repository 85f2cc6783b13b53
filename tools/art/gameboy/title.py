"""The Game Boy: a pagoda on a hill, with clouds."""

from ishido_retro.machines.gameboy import GAMEBOY, GREENS
from tools.art.kit import scenery
from tools.art.kit.paint import Bank, edge, grown, moved, shades
from tools.art.kit.scenery import Scene


def title() -> Bank:
    scene = Scene(*GAMEBOY.size)
    scene.paint(True, shades(scene.y / 60, (2, 3), 2))
    scene.paint(scene.reach(122, 70, 20) < 1, 2)
    depth = scene.ridge(92, 26, 40, 8)
    scene.paint(depth > 0, shades(depth / 26, (1, 2), 2))
    for x, y, length in ((124, 84, 50), (10, 74, 26)):
        cloud = scene.cloud(x, y, length, 2.4)
        scene.paint(grown(cloud), 2)
        scene.paint(cloud, 3)
    hill = scene.ridge(134, 5, 30, 2) - abs(scene.x - 36) / 9 + 4 > 0
    scene.paint(scene.ridge(122, 10, 34, 4) > 0, 1)
    tower = scene.figure(scenery.pagoda(3), 10, 52, 54, 80)
    scene.paint(grown(tower), 3)
    scene.paint(tower | hill, 0)
    scene.paint(tower & ~moved(tower, 0, 2) & ~edge(tower), 1)
    for y in (82, 105, 125):
        scene.paint((abs(scene.y - y) < 3) & (abs(scene.x - 37) < 6) & (scene.x % 4 > 1), 3)

    word = scenery.lettering("ISHIDO", 30, 1, (5, 2))
    logo = scenery.logo(word, scenery.kanji(17, 17, (1.4, 1)), 0, 3, 0)
    return Bank({"scene": scene.picture, "logo": logo}, GREENS)
