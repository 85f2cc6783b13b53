"""CGA's finale: the sun rises between two wedded rocks, and a flock of cranes takes wing."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.machines.cga import CGA
from tools.art.cga.stones import palette
from tools.art.kit.birds import cranes, distant_birds
from tools.art.kit.cutouts import dotted
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.motion import crossing, numbered, standing, to_and_fro
from tools.art.kit.paint import Array, Bank, moved, shades
from tools.art.kit.scenery import Scene

BLUE, GREEN, RED, YELLOW = range(4)
HORIZON, SUN_X = 132, 170
_SHELLS = ((-4, -8), (220, -8), (52, -24), (232, 16), (-16, 14), (186, -26))
_FLOCK = ((0.32, 128), (0.17, 150), (0.03, 112), (-0.2, 124), (-0.37, 104), (-0.52, 140))
_TORII = (
    "3..............3 .33333333333333. ...3...33...3... ..333333333333.. ...3........3..."
    " ...3........3... ...3........3... ...3........3... ...3........3..."
)
_STREAMER = "00.. 000. .000 000. 00.. 000. .000 ..00"
_WAVE = """
    ......1111...................... ....11....1.....................
    ..11...11....................... 11.....1111111.11..1............
"""
_ROCKS = (  # which way the sun lies, and the outline
    (1, "20 152 28 128 38 120 40 100 50 92 54 76 64 70 82 70 88 80 88 96 98 108 98 128 112 152"),
    (-1, "232 150 244 132 244 112 252 98 264 94 274 102 276 118 288 128 298 150"),
)


def _sky() -> Array:
    cel = Scene(*CGA.size, CGA.pixel_height)
    cel.paint(True, shades((cel.y - 28) // 6 / 8, (BLUE, RED)))
    cel.paint(cel.y > 96, shades((cel.y - 90) // 6 / 12, (RED, YELLOW)))
    return cel.picture


def _sun() -> Array:
    cel = Scene(148, 112, CGA.pixel_height)
    far = cel.reach(74, 62, 56)
    cel.paint((far < 1.3) & (cel.y % 4 < 1), YELLOW)
    cel.paint((far < 1.16) & (cel.y % 2 < 1), YELLOW)
    cel.paint(far < 1.04, RED)
    cel.paint(far < 1, YELLOW)
    return cel.picture


def _shore() -> Array:
    cel = Scene(*CGA.size, CGA.pixel_height)
    cel.paint(cel.y > HORIZON, BLUE)
    cel.paint(np.isin(cel.y // 1, (133, 135, 138, 142)), RED)
    cel.plot("S 86 92 130 112 180 119 224 114 252 106", BLUE, pen=3)
    for x, y in ((116, 108), (142, 116), (168, 119), (194, 119), (220, 116)):
        cel.stamp(dotted(_STREAMER), x, y)
    for way, outline in _ROCKS:
        rock = cel.plot(f"P {outline}", BLUE)
        cel.paint(rock & ~moved(rock, -7 * way, 0) & moved(rock, -2 * way, 0), (RED, BLUE))
        cel.paint(rock & ~moved(rock, 0, 4) & (cel.y < 112 - 12 * way), GREEN)
    cel.plot("S 46 98 66 99 87 92; S 246 107 260 111 275 108", YELLOW, pen=2)
    cel.plot("L 68 104 68 116 76 124 76 138; L 52 118 52 128 46 134; L 262 118 262 132", RED)
    cel.plot("L 14 152 118 152; L 226 150 304 150", YELLOW)
    cel.stamp(dotted(_TORII), 65, 61)
    return cel.picture[60:]


def _glitter(turn: int) -> Array:
    cel, random = Scene(120, 36), np.random.RandomState(turn)
    cel.paint((cel.y > 12) & (abs(cel.x - 60) < 54 - cel.y), BLUE)
    for y in range(0, 36, 2):
        half, gap = 50 - y + random.randint(-7, 8), random.randint(-24, 24)
        dash = (abs(cel.x - 60 - gap / 5) < half) & (abs(cel.x - 60 - gap) > y / 6)
        cel.paint(dash & (cel.y // 1 == y), YELLOW)
    return cel.picture


def finale() -> Bank:
    near = numbered("near", cranes((56, 42), YELLOW, BLUE, BLUE))
    far = numbered("far", distant_birds(9, BLUE))
    glitter = numbered("glitter", map(_glitter, range(2)))
    shells = numbered("shell", firework((104, 86), (YELLOW, YELLOW, GREEN), 16, 3))
    rise = [(ms, SUN_X - 74, y) for ms, y in ((0, 84), (2000, 42), (5000, 10))]
    actors = [*volley(shells, _SHELLS, 300), Actor(["sun"], rise)]
    for at in range(7):  # a skein, with its leader in front
        x, y = 320 + 8 * at, 100 + (-1) ** at * 2 * at
        actors.append(crossing(to_and_fro(far), (x, y), (x - 390, y - 50), 12000, 0.15 - at / 200))
    actors.append(Actor(["shore"], [(0, 0, 60)]))
    for row, y in enumerate((154, 165, 178, 192)):
        ms = 4800 - 800 * row
        actors += [crossing(["waves"], (x - 32, y), (x, y), ms, row / 4) for x in (0, 192)]
    actors.append(standing(glitter, (SUN_X - 60, HORIZON + 1), 500))
    actors += [crossing(near, (320, y), (-56, y - 140), 7300, done) for done, y in _FLOCK]
    pictures = {"scene": _sky(), "shore": _shore(), "sun": _sun(), **near, **shells, **glitter}
    pictures |= {**far, "waves": np.tile(dotted(_WAVE), 6)}
    dance = Choreography(actors, still_ms=6100)
    return Bank(pictures, palette(1, 10, 12, 14), choreography=dance)
