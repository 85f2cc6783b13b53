"""VGA's finale: paper lanterns float down a river at dusk, from under an arched bridge."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography, Cycle
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, PALE, WHITE
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.vga import COLOURS, VGA
from tools.art.kit.bands import lined
from tools.art.kit.cutting import named_palette
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.landmarks import FUJI
from tools.art.kit.motion import numbered, standing
from tools.art.kit.paint import Array, Bank, shades
from tools.art.kit.scenery import Scene

PALETTE = (
    "000 fff 301408 802418 b88048 fce8b0 f8c850"
    " 0c1034 242464 583888 b85480 d83820 f89048 f8c060 d06848 583888"
)
NIGHT, INDIGO, VIOLET, ROSE, RED, ORANGE = range(7, 13)
GLIMMER = (13, 14, 15)
HORIZON = 296
_REVELLER = "D 5 4.4 1.3 .8; P 3.6 5.3 6.4 5.3 7 10 3 10; =L 3.8 5.8 1.6 4.6 1 3"
_PARASOL = "D 5 4.4 1.3 .8; P 3.6 5.3 6.4 5.3 7 10 3 10; P 0 3 2 1.4 5 .8 10 1.8; L 5.4 2 7 7"
_WIDTHS = (12, 16, 21, 27, 35, 44)  # of a lantern, as it comes nearer
_VOYAGE_MS = 9600
_LANES = (-0.3, 0.7, -1, 0.15, 1.3, -0.65, 0.95, -1.4)


def _deck(x: Array | int) -> Array:
    return np.asarray(168 + (x - 320) ** 2 / 1100).round()


def _glimmer(scene: Scene) -> Array:
    return np.asarray(np.take(GLIMMER, scene.y.astype(int) // 2 % 3))


def _draw_distance(scene: Scene) -> None:
    dusk = (NIGHT, INDIGO, VIOLET, ROSE, ORANGE, ACCENT)
    scene.paint(True, lined((scene.y / 280) ** 1.5, dusk, 1.6))
    for star in range(1, 10):
        scene.picture[star * star * 7 % 96, star * 151 % 640] = PALE
    scene.paint((scene.reach(600, 34, 16) < 1) & (scene.reach(594, 29, 15) > 1), PALE)
    scene.paint(scene.figure(FUJI, 226, 232, 190, 62), ROSE)
    scene.paint(scene.ridge(288, 9, 80, 4) > 0, VIOLET)
    river = (ROSE, VIOLET, INDIGO, NIGHT)
    scene.paint(scene.y > HORIZON, lined(abs((scene.y - HORIZON) / 190) ** 0.8, river, 1))
    row = scene.y // 2
    glade = abs(scene.x - 320 - 14 * np.sin(row * 2.1)) < (372 - scene.y) * (0.6 + row % 4 / 9)
    scene.paint(glade & (scene.y > HORIZON) & (scene.y % 2 < 1), _glimmer(scene))


def _draw_bridge(scene: Scene) -> None:
    aside, below = abs(scene.x - 320), scene.y - _deck(scene.x)
    for at, x in enumerate((158, 222, 284, 350, 412, 478)):
        figure = _PARASOL if at % 3 == 1 else _REVELLER
        scene.paint(scene.figure(figure, x - 13, int(_deck(x)) - 50, 30, 54, 3), NIGHT)
    piers = (aside > 116) & ((aside - 116) % 84 < 12)
    beams = (aside > 106) & ((abs(scene.y - 250) < 3) | (abs(scene.y - 284) < 3))
    scene.paint((piers | beams) & (below > 0) & (scene.y < 318), DEEP)
    scene.paint(piers & (scene.y > 318) & (scene.y < 350) & (scene.y % 4 < 2), NIGHT)
    for top, bottom, colour in ((-20, -15, RED), (0, 3, ORANGE), (3, 13, RED), (13, 22, DEEP)):
        scene.paint((below > top) & (below < bottom), colour)
    for x in range(0, 641, 64):
        post, up = abs(scene.x - x), _deck(x) - scene.y
        scene.paint((post < 3) & (up > -4) & (up < 26), RED)
        scene.paint((post < 1) & (up > 26) & (up < 54), BLACK)
        scene.paint(scene.reach(x, int(_deck(x)) - 62, 9, 12) < 1, DARK)


def _lamp() -> Array:
    lamp = Scene(32, 36)
    reach = lamp.reach(16, 18, 11, 13)
    lamp.paint(reach < 1.25, (CLEAR, ORANGE))
    lamp.paint(reach < 1, shades(1.15 - reach, (RED, ORANGE, ACCENT, PALE, WHITE), 99))
    lamp.paint((abs(lamp.x - 16) < 5) & (abs(abs(lamp.y - 18) - 13) < 1), BLACK)
    return lamp.picture


def _lantern(width: int) -> Array:
    """Draw a paper box on its raft, over a reflection in the cycled colours."""
    lantern, foot = Scene(width, width * 2), width * 1.1
    x, y = (lantern.x - width / 2) / width, lantern.y / foot
    ripple = abs(x - 0.1 * np.sin(lantern.y // 2 * 2.4)) < 0.44 - (y - 1) ** 2 * 0.5
    lantern.paint(ripple & (y > 1) & (lantern.y % 2 < 1), _glimmer(lantern))
    paper = (abs(x) < 0.4) & (y > 0.06) & (y < 0.92)
    light = 1.1 - np.hypot(x + 0.08, (y - 0.66) * 0.8) * 1.55
    lantern.paint(paper, shades(light - 0.3 * (x > 0.2), (RED, ORANGE, ACCENT, PALE, WHITE), 99))
    bar = 0.5 / width if width < 26 else 1 / width
    ribs = (abs(abs(x) - 0.4) < bar * 1.01) | (abs(x - 0.2) < 0.5 / width)
    lantern.paint(ribs & (y < 0.92) & (width > 14), DARK)
    lantern.paint(abs(y - 0.95) < 0.06, DEEP)
    return lantern.picture


def _voyage(frames: list[str], lane: float, from_ms: int) -> Actor:
    path = [
        (from_ms + round(share * _VOYAGE_MS), round(312 + lane * (48 + 1.65 * y)), HORIZON - 8 + y)
        for share, y in ((0, 0), (0.4, 40), (0.7, 100), (1, 194))
    ]
    return Actor(frames, path, _VOYAGE_MS // len(frames), every_ms=_VOYAGE_MS)


def finale() -> Bank:
    scene = Scene(*VGA.size)
    _draw_distance(scene)
    _draw_bridge(scene)
    lanterns = numbered("", map(_lantern, _WIDTHS))
    sparks = numbered("f", firework((112, 112), (WHITE, ACCENT, ORANGE), 12, 3)[1:])
    lamps = [
        standing(["lamp"], (x - 16, int(_deck(x)) - 80), from_ms=abs(x - 320) * 5)
        for x in range(0, 641, 64)
    ]
    fleet = [_voyage(list(lanterns), _LANES[at % len(_LANES)], at * 400 - 5200) for at in range(24)]
    fireworks = volley(
        sparks, ((60, 4), (420, 0), (190, -16), (506, 44), (310, -16)), 300, from_ms=-150
    )
    return Bank(
        {"scene": scene.picture, **sparks, "lamp": _lamp(), **lanterns},
        named_palette(PALETTE, COLOURS),
        choreography=Choreography([*fireworks, *lamps, *fleet[::-1]], [Cycle(GLIMMER, 200)], 4900),
    )
