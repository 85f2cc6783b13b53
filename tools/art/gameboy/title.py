"""The Game Boy: a pagoda on a hill, where clouds drift, birds pass and petals fall."""

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.machines.gameboy import GAMEBOY, GREENS
from tools.art.kit import logos
from tools.art.kit.birds import distant_birds
from tools.art.kit.cutouts import dotted
from tools.art.kit.drift import drifting
from tools.art.kit.landmarks import pagoda
from tools.art.kit.motion import as_sprites, numbered, standing, to_and_fro
from tools.art.kit.paint import Array, Bank, edge, grid, grown, moved, placed, shades
from tools.art.kit.scenery import Scene

BLACK, DARK, LIGHT, WHITE = range(4)
_PETAL = (".33 33.", "33. .33")
_CLOUDS = ((60, 0.39), (84, 0.1))  # its height, and how far it has come
_FLOCK = ((42, 0.555), (48, 0.505), (44, 0.2), (50, 0.9))
_FALLING = ((164, 0.75), (196, 0.5), (176, 0.25), (186, 0))
_STONE = """
    ############# ....##....... ....##....... ...##........ ...##........ ..##########.
    .####.....##. ##.##.....##. #..##.....##. ...##.....##. ...##.....##. ...#########.
    ...##.....##.
"""
_WAY = """
    ##...#....#.. .##...#..#... ....######### .......#..... .....#######. ###..#.....#.
    .##..#######. .##..#.....#. .##..#######. .##..#.....#. .##..#######. ####.........
    #..##########
"""


def _scene() -> Array:
    scene = Scene(*GAMEBOY.size)
    scene.paint(True, shades(scene.y / 60, (LIGHT, WHITE), 2))
    scene.paint(scene.reach(122, 70, 20) < 1, LIGHT)
    depth = scene.ridge(92, 26, 40, 8)
    scene.paint(depth > 0, shades(depth / 26, (DARK, LIGHT), 2))
    hill = scene.ridge(134, 5, 30, 2) - abs(scene.x - 36) / 9 + 4 > 0
    scene.paint(scene.ridge(122, 10, 34, 4) > 0, DARK)
    scene.paint(hill, BLACK)
    return scene.picture


def _pagoda() -> Array:
    cel = Scene(56, 81)
    tower = cel.figure(pagoda(3), 1, 1, 54, 80)
    cel.paint(grown(tower) & (cel.y < 78), WHITE)
    cel.paint(tower, BLACK)
    cel.paint(tower & ~moved(tower, 0, 2) & ~edge(tower), DARK)
    for y in (31, 54, 74):
        cel.paint((abs(cel.y - y) < 3) & (abs(cel.x - 28) < 6) & ((cel.x + 1) % 4 > 1), WHITE)
    return cel.picture


def _cloud() -> Array:
    cel = Scene(40, 16)
    cloud = cel.plotted("D 11 10 6 4; D 20 7 7 6; D 29 10 6 3; P 1 13 5 10 35 10 38 13")
    cel.outlined(cloud, WHITE, DARK)
    cel.paint(cloud & ~moved(cloud, 0, -2), LIGHT)
    return cel.picture


def _logo() -> Array:
    """The kanji run down the left edge, as the menu takes all the room under the word."""
    cel = Scene(144, 72)
    word = logos.lettering("ISHIDO", 26, 1.16, (5, 2))
    mask = placed(word, cel.shape, 2, 0)
    mask |= placed(grid(_STONE), cel.shape, 1, 36) | placed(grid(_WAY), cel.shape, 1, 52)
    cel.paint(grown(mask, corners=True), WHITE)
    cel.paint(mask, BLACK)
    return cel.picture


def title() -> Bank:
    birds, petals = (
        numbered("bird", distant_birds(9, BLACK)),
        numbered("petal", map(dotted, _PETAL)),
    )
    wings = to_and_fro(birds)
    clouds = (drifting(["cloud"], (-40, y), (160, y), 400, done) for y, done in _CLOUDS)
    flock = (drifting(wings, (160, y), (-40, y), 200, done, 200) for y, done in _FLOCK)
    fall = (drifting(petals, (x, -4), (x - 148, 144), 200, done, 200) for x, done in _FALLING)
    actors = [*as_sprites([*clouds, *flock]), standing(["pagoda"], (13, 56)), *as_sprites(fall)]
    pictures = {"scene": _scene(), "pagoda": _pagoda(), "logo": _logo(), "cloud": _cloud()}
    return Bank(pictures | birds | petals, GREENS, choreography=Choreography(actors))
