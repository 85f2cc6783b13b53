"""VGA's Oracle: a bronze gong in a temple hall, and a sage before a round window."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography, Cycle
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.machines.vga import COLOURS, VGA
from tools.art.kit.bands import lined
from tools.art.kit.cutting import named_palette
from tools.art.kit.effects import smoke
from tools.art.kit.hexagram import hexagram_lines
from tools.art.kit.motion import numbered, on_cue, standing
from tools.art.kit.paint import Array, Bank, bevel, moved
from tools.art.kit.scenery import Scene

PALETTE = (
    "000 fff 301408 6c3818 b88048 f0d8a0 f0c860"
    " 080c20 141c40 2c4078 6484b0 c8dcec 902418 fff0b0 f0a030 c04818"
)
NIGHT, INDIGO, BLUE, MIST, MOON, RED = range(7, 13)
FIRE = (13, 14, 15)
GONG, PLACE = (128, 204), Rect(78, 150, 100, 108)
FLOOR = 384
_SAGE = (
    "D 5 .5 .45; D 4.8 1.7 .95 1; P 4.1 1.4 3.6 2.1 4 2.2 3.3 4.6 4.8 2.8;"
    " Q 5 2.5 6.6 3.2 7.6 6 8.6 8.8 9.6 10 5 10.2 .6 10 1.2 8.6 3.2 7.6 4 4;"
    " P 4.6 3.6 3 5.4 1.6 5 1.5 5.5 2.4 7.6 4.6 6.6"
)
_STALKS = "L 5 10 0 1; L 5 10 3 0; L 5 10 6 0; L 5 10 9 1"
_CENSER = "P 0 0 10 0 10 1.4 0 1.4; Q 1 1 9 1 8.4 5.4 5 7 1.6 5.4; =P 2 5 3.6 6.4 2 10 .8 10"


def _around(radius: float) -> list[Point]:
    """Return sixteen places round the gong, clockwise from its foot."""
    turns = np.arange(16) * np.pi / 8
    return [
        (round(GONG[0] - radius * np.sin(t)), round(GONG[1] + radius * np.cos(t))) for t in turns
    ]


def _draw_hall(scene: Scene) -> None:
    scene.paint(True, lined((scene.y - 270) / 110, (NIGHT, INDIGO), 1))
    scene.paint(scene.y > FLOOR, DEEP)
    scene.paint(np.isin(scene.y // 1, FLOOR + np.array([0, 1, 2, 8, 18, 32, 50, 74])), BLACK)
    for x in (262, 618):
        scene.paint(scene.box(x, 0, 24, FLOOR + 8), DEEP)
        scene.paint(scene.box(x + 3, 0, 4, FLOOR + 8), RED)
    scene.paint(scene.y < 38, DEEP)
    scene.paint((abs(scene.y - 36) < 1) | (abs(scene.y - 12) < 1), DARK)
    scene.paint((abs(scene.y - 24) < 5) & (scene.x % 32 < 10), DARK)


def _draw_window(scene: Scene) -> None:
    reach = scene.reach(452, 212, 134)
    view = Scene(*VGA.size)
    view.paint(True, lined((view.y - 130) / 130, (BLUE, MIST), 1))
    view.paint(view.reach(412, 144, 32) < 1, MOON)
    view.paint(view.ridge(266, 26, 70, 8) > 0, lined((view.y - 270) / 80, (BLUE, MIST)))
    scene.paint(reach < 1, view.picture)
    sage = scene.figure(_SAGE, 392, 232, 170, 176)
    scene.paint(scene.figure(_STALKS, 402, 280, 36, 48, 1.4) | sage, BLACK)
    scene.paint(sage & ~moved(sage, 2, 0) & (reach > 1), MID)
    scene.paint(scene.box(384, 406, 188, 8), RED)


def _draw_gong(scene: Scene) -> None:
    aside = abs(scene.x - GONG[0])
    frame = (abs(aside - 112) < 6) & (scene.y > 70) & (scene.y < 400)
    frame |= (abs(scene.y - 76 + (aside / 62) ** 3) < 7) & (aside < 126)
    frame |= (abs(aside - 112) < 13) & (abs(scene.y - 400) < 6)
    scene.paint((abs(aside - 36) < 1) & (abs(scene.y - 100) < 20), MID)
    scene.paint(frame, RED)
    scene.paint(frame & ~moved(frame, 0, 2), MID)
    reach = scene.reach(*GONG, 1)
    scene.paint(reach < 100, lined((340 - scene.y) / 210, (DARK, MID, ACCENT), 3))
    scene.paint(reach < 89, DEEP)
    for x, y in _around(94.5):
        scene.picture[y - 2 : y + 2, x - 2 : x + 2] = DEEP


def _flame(width: int, height: int) -> Array:
    """Draw a flame whose tongues are bands of the cycled colours."""
    flame = Scene(width, height)
    risen, aside = 1 - flame.y / height, flame.x / width * 2 - 1
    girth = np.interp(risen, (0, 0.1, 0.25, 0.45, 0.75, 1), (0.4, 0.8, 1, 0.8, 0.3, 0))
    within = girth - abs(aside - 0.25 * np.sin(risen * 7) * risen)
    flame.paint(within > 0, np.array(FIRE)[((risen + abs(aside) * 0.5) * 4 % 3).astype(int)])
    flame.paint(within > 0.35 + risen, WHITE)
    return flame.picture


def _draw_brazier(scene: Scene, x: int) -> None:
    bowl = scene.figure(_CENSER, x - 28, 362, 56, 46)
    scene.paint(bowl, np.where(scene.y < 378, MID, DARK))
    scene.paint(bowl & (scene.y < 364), ACCENT)


def _paint_bar(line: Scene, bar: Array) -> None:
    line.paint(bar, lined((16 - line.y) / 12, (MID, ACCENT, ACCENT, PALE)))
    bevel(line.picture, bar, WHITE, DARK)


def _changing() -> Array:
    mark = Scene(PLACE.w + 18, PLACE.h // 6)
    mark.paint(mark.reach(PLACE.w + 10, 10, 6.5) < 1, FIRE[0])
    mark.paint(mark.reach(PLACE.w + 10, 10, 3.8) < 1, DEEP)
    return mark.picture


def oracle() -> Bank:
    scene = Scene(*VGA.size)
    _draw_hall(scene)
    _draw_window(scene)
    _draw_gong(scene)
    _draw_brazier(scene, GONG[0])
    scene.paint(scene.figure(_CENSER, 322, 384, 28, 22), MID)
    wisps = numbered("smoke", smoke((14, 52), MIST, 1.6))
    lines = hexagram_lines(PLACE, _paint_bar, top=4, thickness=12, gap=24)
    lines["changing"] = _changing()
    actors = [
        standing(wisps, (329, 332)),
        standing(["fire"], (GONG[0] - 18, 310)),
        *on_cue(
            standing(["tongue"], (x - 10, y - 21), from_ms=min(at, 16 - at) * 100)
            for at, (x, y) in enumerate(_around(108))
        ),
    ]
    return Bank(
        {
            "scene": scene.picture,
            "fire": _flame(36, 52),
            "tongue": _flame(20, 34),
            **wisps,
            **lines,
        },
        named_palette(PALETTE, COLOURS),
        choreography=Choreography(actors, [Cycle(FIRE, 200)], 1000, PLACE),
    )
