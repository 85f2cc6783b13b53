"""The Commodore 128's finale: the lanterns of a festival gate light one by one, over a dance."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.colours import RGBI
from ishido_retro.graphics.pictures import CLEAR
from tools.art.c128 import characters as ink
from tools.art.c128.characters import Characters
from tools.art.kit.motion import bursting, numbered, on_cue, standing
from tools.art.kit.paint import Array, Bank

_FESTIVAL = (
    "L 3.4 0 .6 3; L 2.8 1 4.6 1 3.4 3.4 0 5.4; L 5.6 1 9 1 7.6 2.8; L 5.6 1 7 3.4 10 5.2;"
    " L 3.6 4.8 6.4 4.8; L 1.6 6.6 8.4 6.6; L 5 6.6 5 10; =L 3 8.2 1.4 9.6"
)
_DANCER = (
    "D 5 1.3 1.5 1.1; P 3.8 2.6 6.2 2.6 6.6 8.4 3 8.4; P 6 2.8 9 2.5 9.4 4.6 6 4.4;"
    " P 8.2 2.6 9 1.4 8.2 .2 10 .2 10 1.4 9.2 2.6; P 4 2.7 0 3.8 1 6 4 4.4;"
    " P 3.6 8 4.8 8 4.8 10 2.6 10; P 5.6 8 6.6 7.4 9 8.6 8 9.4; -P 3 5 7 5 7 5.4 3 5.4"
)
# Each lantern's cell, in the order of lighting. It has a twin on the right.
_LANTERNS = ((36, 8), (31, 8), (26, 8), (18, 8), (13, 9), (8, 8), (3, 9))
_STREAMERS = (2, 12, 63, 73)  # their columns


def _draw_roof(scene: Characters, row: int, reach: int) -> None:
    """Three rows of tiles that flare to upturned eaves, over a row of brackets."""
    aside, down = abs(scene.x - 320), scene.y - row * 8
    slope = (down > 0) & (aside < reach - 80 + down**2 / 6)
    roof = slope | (down > 8 + (reach - aside) / 2) & (aside < reach)
    roof &= down < 24 - np.maximum(aside - reach + 32, 0) ** 2 / 90
    ribs = (scene.x % 8 > 2) | (down > 21) | (down < 3)
    scene.draw(roof & ribs, np.where(down < 8, ink.LIGHT_CYAN, ink.CYAN))
    brackets = "######## ........ .######. .######. ...##... .######. ........ ########"
    scene.repeat((abs(down - 28) < 4) & (aside < reach - 48), brackets, ink.BROWN)


def _scene() -> Array:
    scene = Characters()
    scene.scatter_stars(70, 7)
    scene.paint(scene.block(0, 7, 80, 6), ink.BLACK)
    steps = (abs(scene.x - 320) < (scene.y // 8 - 14) * 8) & (scene.y > 136) & (scene.y < 168)
    scene.draw(steps & (scene.y % 4 < 3), ink.BLUE)
    _draw_roof(scene, 0, 168)
    _draw_roof(scene, 4, 200)
    scene.repeat(scene.block(20, 10, 40), "# # # # . # # .", ink.LIGHT_RED)
    rounded = "############.#.# #############.#."
    for column in (22, 31, 47, 56):
        scene.repeat(scene.block(column, 11, 2, 9), rounded, ink.LIGHT_RED)
        scene.draw(scene.block(column, 20, 2), ink.GREY)
    lattice = "##....## ..####.. ..####.. ##....##"
    for column in (24, 49):
        scene.repeat(scene.block(column, 11, 7, 5), lattice, ink.GREEN)
        scene.repeat(scene.block(column, 16, 7, 5), "#######.", ink.RED)
    paving = "################ " * 3 + "................ " + "########..###### " * 3 + "." * 16
    scene.repeat(
        scene.block(0, 21, 80, 4), paving, np.where(scene.y < 176, ink.GREY, ink.DARK_GREY)
    )
    unlit = _lantern(ink.DARK_GREY)
    for column, row in _LANTERNS:
        for x in (column * 8, 616 - column * 8):
            scene.picture[row * 8 : row * 8 + 16, x : x + 24] = unlit
    return scene.picture


def _lantern(colour: int) -> Array:
    lantern = Characters(3, 2)
    paper = (lantern.reach(12, 8.5, 12, 6.6) < 1) & (lantern.y // 1 % 3 != 1)
    cord_and_foot = abs(lantern.x - 12) < np.where(lantern.y < 2, 1, 5) * (abs(lantern.y - 8) > 6)
    lantern.draw(paper | cord_and_foot, colour)
    return lantern.picture


def _great_lantern(colour: int) -> Array:
    lantern = Characters(12, 6)
    paper = abs((lantern.x - 48) / 47) ** 2.6 + abs((lantern.y - 24) / 22) ** 2.6 < 1
    caps = (abs(lantern.x - 48) < 22) & (abs(lantern.y - 24) > 21)
    lantern.draw((paper | caps) & ~lantern.figure(_FESTIVAL, 18, 10, 60, 27, 5), colour)
    return lantern.picture


def _streamer(colour: int, phase: float) -> Array:
    """Draw a ball of paper flowers, and the tails that blow from it."""
    streamer = Characters(5, 6)
    x, y = streamer.x, streamer.y
    sway = np.round(np.sin(y * np.pi / 16 - phase) * 2) * 2 * (y > 18)
    tails = (y > 16) & (y < 46) & (abs(x - sway - 20) < 15) & ((x - sway - 5) % 8 < 5)
    streamer.draw(tails, np.where(y // 8 == 3, ink.WHITE, colour))
    ball = (streamer.reach(20, 9.5, 16) < 1) & ((x + y // 2 * 4) % 8 > 2)
    streamer.draw((y < 16) & (ball | (abs(x - 20) < 1)), colour)
    return streamer.picture


def _dancer(colour: int) -> Array:
    dancer = Characters(5, 4)
    dancer.draw(dancer.figure(_DANCER, 0, 0, 40, 32), np.where(dancer.y < 8, ink.YELLOW, colour))
    return dancer.picture


def _firework(colour: int) -> list[Array]:
    """Draw rings of diamonds and dots, as a program in BASIC would print them."""
    frames = []
    for age in range(1, 6):
        sky = Characters(15, 7, CLEAR)
        for ring in range(max(0, age - 2), min(age, 3) + 1):
            for turn in np.arange(ring * 6 or 1) * np.pi / (ring * 3 or 1):
                x, y = round(7 + ring * 2.35 * np.cos(turn)), round(3 + ring * np.sin(turn))
                across, down = abs(sky.x - x * 8 - 4), abs(sky.y - y * 8 - 3.5) * 2
                spark = across + down < (5.2 if ring >= age - 1 else 2.6)
                sky.draw(spark, ink.WHITE if ring == age else colour)
        frames.append(sky.picture)
    return frames


def finale() -> Bank:
    pictures, actors = {"scene": _scene()}, []
    for at, (colour, x) in enumerate(((ink.PINK, 0), (ink.LIGHT_GREEN, 520))):
        sparks = numbered(f"f{at}", _firework(colour))
        pictures |= sparks
        actors += on_cue([bursting(sparks, (x, 0), -200 * at, 2400, 200)])
        actors += on_cue([bursting(sparks, (520 - x, 0), 1000 + 200 * at, 2400, 200)])
    for at, colour in enumerate((ink.PINK, ink.LIGHT_GREEN)):
        tails = numbered(f"s{at}", (_streamer(colour, turn * np.pi / 2) for turn in range(4)))
        pictures |= tails
        actors += [standing(tails, (x * 8, 88), from_ms=-200 * at) for x in _STREAMERS[at::2]]
    great = numbered("great", map(_great_lantern, (ink.RED, ink.LIGHT_RED, ink.YELLOW)))
    actors.append(Actor(list(great), [(0, 272, 88)], 200, loops=False))
    pictures |= great | numbered("lit", map(_lantern, (ink.YELLOW, ink.LIGHT_RED, ink.WHITE)))
    for at, (column, row) in enumerate(_LANTERNS):
        for turn, x in enumerate((column * 8, 616 - column * 8)):
            path = [(200 + at * 600 + turn * 200, x, row * 8)]
            actors.append(Actor(["lit2", f"lit{at % 2}"], path, 200, loops=False))
    for at, colour in enumerate((ink.LIGHT_CYAN, ink.LIGHT_BLUE, ink.WHITE)):
        dancer = _dancer(colour)
        steps = numbered(f"d{at}", (dancer, dancer[:, ::-1]))
        pictures |= steps
        actors += [standing(steps, (x + at * 56, 136), 400, -400 * at) for x in (8, 480)]
    return Bank(pictures, RGBI, choreography=Choreography(actors, still_ms=5200))
