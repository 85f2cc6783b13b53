"""The PC-98's Oracle: two white foxes guard a tablet, beside a tunnel of red gates."""

import numpy as np

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.pc98 import COLOURS, PC98
from tools.art.kit.cutting import named_palette
from tools.art.kit.drift import wandering
from tools.art.kit.effects import flames
from tools.art.kit.hexagram import changing_ring, hexagram_lines
from tools.art.kit.motion import standing
from tools.art.kit.paint import Array, Bank, grown, moved, shades
from tools.art.kit.scenery import Scene
from tools.art.kit.theatre import Theatre
from tools.art.pc98.boards import WISTERIA

_PALETTE = f"000 fff {WISTERIA} 124 346 68a 712 c32 f74 49e aef 133"
NIGHT, SLATE, STONE, MAROON, RED, FLAME, BLUE, ICE, CEDAR = range(7, 16)
_PLACE = Rect(88, 94, 80, 132)
_GROUND = 270
_ARCH = ((24, 96), (210, 96), (40, 46), (194, 46), (74, 14), (160, 14), (117, 4))
_FOX = (
    "Q 1.6 9.4 .2 7 .3 4.6 1.4 2.6 2.2 4.6 3 6.6 3 9",
    "Q 2.4 9.8 2.4 7.6 4.2 5.4 4.8 3 7.2 3 8 5.2 7.6 7.4 7.8 9.8;P 3 9.4 8.8 9.4 8.8 10 3 10",
    "P 4.4 2 4.4 0 5.8 1.3 6.4 1.2 7 0 7.6 1.7 8.2 2.3 10 2.9 9.6 3.3 7.4 3.7 5.4 3.7 4.4 3",
)


def _draw_forest(show: Theatre) -> None:
    show.paint(True, NIGHT)
    for x, half in ((12, 16), (242, 12), (634, 14)):
        show.paint(abs(show.x - x) < half, np.where((show.x - x) % 8 < 3, BLACK, CEDAR))
    show.paint(show.y > _GROUND, CEDAR)
    show.paint(show.y > 350, (CEDAR, BLACK))


def _draw_gates(show: Theatre) -> None:
    aside, below = abs(show.x - 450), show.y - 236
    show.paint(
        (aside < 60) & (abs(below + 16) < 60), shades(-below / 50, (WHITE, ACCENT, FLAME), 3)
    )
    path = (below > 16) & (aside < below * 1.1 + 8)
    show.paint(path, shades(below / 130, (ACCENT, MID, DARK, DARK), 5))
    show.paint(path & np.isin(below // 1, (22, 30, 41, 56, 76, 102, 136)), DEEP)
    for step in range(4, -1, -1):
        size = 0.7**step
        across, up = aside / size, -below / size
        gate = (abs(across - 122) < 13) & (up > -100) & (up < 186)
        gate |= (across < 160) & (abs(up - 140) < 8)
        top = up - 184 - (across / 180) ** 3 * 12
        gate |= (across < 176) & (abs(top) < 12)
        show.paint(gate, (RED, MAROON, RED, MAROON, RED)[step])
        show.paint(gate & (abs(across - 113) < 3) & (up < 130), RED if step in (1, 3) else FLAME)
        show.paint(gate & (up < -72) | (across < 184) & (abs(top - 10) < 6), BLACK)
    show.edged(show.box(434, 56, 32, 40), ACCENT)
    show.paint(show.box(437, 59, 26, 34), DEEP)
    show.paint(show.figure("O 5 6.4 3.4; L 3 4 5 0 7 4", 442, 65, 16, 21, 1.6), ACCENT)


def _draw_tablet(show: Theatre) -> None:
    aside = abs(show.x - 128)
    slab = (aside < 66) & (show.y > 52 + (aside / 14) ** 2) & (show.y < 290)
    show.paint(slab, SLATE)
    show.paint(slab & ~moved(slab, 3, 0), STONE)
    show.paint(show.box(71, 87, 114, 150), STONE)
    show.edged(show.box(70, 86, 114, 150), BLACK)
    for x, y, width in ((52, 286, 152), (2, 306, 252)):
        show.edged(show.box(x, y, width, 22), (SLATE, NIGHT))
        show.paint(show.box(x + 1, y + 1, width - 2, 3), STONE)


def _draw_foxes(show: Theatre) -> None:
    fox = Scene(76, 104)
    for drawing in _FOX:
        part = fox.figure(drawing, 0, 0, 76, 104)
        fox.paint(part, PALE)
        fox.paint(part & ~moved(part, 6, -2), MID)
    fox.paint(fox.figure("S 4 6.8 5.6 7.6 5.6 9.5; L 6.6 6.6 6.6 9.8", 0, 0, 76, 104, 1), DARK)
    fox.paint(fox.figure("P 4.4 3.6 7.8 3.7 8.4 4.6 7.6 6 5.4 4.9", 0, 0, 76, 104), RED)
    fox.paint(fox.figure("L 6.5 2.1 7.4 2.5; L 4.9 .9 5.2 1.6", 0, 0, 76, 104, 2), RED)
    show.stamp(fox.picture, 0, 204)
    show.stamp(fox.picture[:, ::-1], 180, 204)


def _kindle(show: Theatre) -> None:
    """Two foxfires hover. On cue an arch of them lights, and the foxes open their eyes."""
    fire = show.frames("f", flames((20, 32), (BLUE, ICE, WHITE)))
    show.actors += [wandering(fire, (x, 150), 12, 200, x / 400) for x in (20, 206)]
    for at, spot in enumerate(_ARCH):
        show.cue([standing(fire[at % 4 :] + fire[: at % 4], spot, 200, at // 2 * 200)])
    eye = Scene(21, 13)
    eye.paint(abs(eye.x - 10.5) ** 0.6 / 4 + abs(eye.y - 6.5) ** 0.6 / 3 < 1, BLUE)
    eye.paint(eye.reach(10.5, 6.5, 3, 2) < 1, WHITE)
    show.cue(Actor(show.frames("e", [eye.picture]), [(0, x, 221)]) for x in (42, 193))


def _paint_bar(line: Scene, bar: Array) -> None:
    line.paint(grown(bar, 2), (BLUE, NIGHT))
    line.paint(bar, shades((line.y - 6) / 8, (WHITE, ICE), 9))


def oracle() -> Bank:
    show = Theatre(PC98, named_palette(_PALETTE, COLOURS))
    for draw_part in (_draw_forest, _draw_gates, _draw_tablet, _draw_foxes, _kindle):
        draw_part(show)
    show.pictures |= hexagram_lines(_PLACE, _paint_bar, top=6, thickness=10, gap=18, margin=2)
    show.pictures["changing"] = changing_ring(_PLACE, 87, 6, 6 / show.tall, FLAME)
    return show.bank(still_ms=1000, place=_PLACE)
