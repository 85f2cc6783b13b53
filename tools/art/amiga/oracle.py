"""The Amiga's Oracle: a crystal ball between velvet curtains. Its mist turns by colour cycling."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography, Cycle
from ishido_retro.graphics.colours import BLACK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.amiga import AMIGA, BLUE, COLOURS, ORANGE
from tools.art.amiga.boards import WORKBENCH
from tools.art.kit.bands import banded
from tools.art.kit.cutting import named_palette
from tools.art.kit.effects import flames
from tools.art.kit.hexagram import changing_ring, hexagram_lines
from tools.art.kit.motion import numbered, on_cue, standing
from tools.art.kit.paint import Array, Bank
from tools.art.kit.scenery import Scene, scattered

PALETTE = (
    f"000 fff {WORKBENCH} 200 401 702 a13 d34 420 851 c92 fd5 ffb"
    " 103 114 215 326 438 326 215 114 46b 8bf fff 8bf"
)
VELVET, GOLD, MIST, AURA = range(7, 12), range(12, 17), tuple(range(17, 25)), (25, 26, 27, 28)
PLACE = Rect(125, 40, 70, 72)
_BALL = (160, 76, 68, 57)


def _draw_curtains(cel: Scene) -> None:
    """They are drawn back to a cord on each side. The folds step every few lines, to pack well."""
    down = cel.y // 4 * 4
    reach = np.where(down < 104, 26 + 52 * np.sqrt(np.maximum(1 - down / 104, 0)), 20 + down / 16)
    across = (160 - cel.out) / reach
    fold = 1 - abs(across * 4 % 1 - 0.6) * 1.7
    cel.outlined(across < 1, banded(fold * (0.6 + 0.4 * (across > 0.25)), VELVET))
    cel.outlined(
        (cel.out > 131) & (abs(cel.y - 104) < 2), np.where(cel.x % 4 < 2, GOLD[3], GOLD[1])
    )
    cel.paint(cel.y > 152, banded((cel.y - 152) / 48, (VELVET[3], *VELVET[2::-1], VELVET[0])))
    cel.paint(abs(cel.y - 152) < 1, GOLD[1])


def _draw_ball(cel: Scene) -> None:
    far = cel.reach(*_BALL)
    turn = np.arctan2(cel.y - _BALL[1], cel.x - _BALL[0]) / np.pi
    cel.paint(far < 1, banded((turn / 2 + far * 0.8) % 1, MIST))
    cel.paint((far < 1) & (cel.reach(156, 72, 67, 56) > 1), BLUE)
    cel.paint((far < 1) & (far > 0.98), MID)
    cel.paint((abs(far - 0.89) < 0.035) & (abs(turn + 0.74) < 0.11), PALE)
    cel.paint((abs(far - 0.89) < 0.035) & (abs(turn + 0.72) < 0.05), WHITE)


def _draw_turned(cel: Scene, x: int, top: int, girths: tuple[int, ...]) -> None:
    """Brass from a lathe, with a girth for every three lines."""
    for at, girth in enumerate(girths):
        ring = cel.box(x - girth, top + 3 * at, 2 * girth, 3)
        cel.paint(ring, banded(1 - abs(cel.x - x + girth / 3) / girth / 1.4, GOLD))


def _aura() -> Array:
    """Rays from the ball, down which the light runs."""
    cel = Scene(240, 136)
    far = cel.reach(120, *_BALL[1:])
    spoke = np.arctan2((cel.y - _BALL[1]) * AMIGA.pixel_height, cel.x - 120) / np.pi * 12
    length = np.where(np.round(spoke) % 2, 0.4, 0.75)
    ray = (abs(spoke - np.round(spoke)) * far < 0.06) & (far > 1.1) & (far < 1 + length)
    cel.paint(ray & (cel.y < 100), banded(far * 2 % 1, AURA))
    cel.paint((far > 0.98) & (far < 1.04) & (cel.y < 128), PALE)
    return cel.picture


def _paint_bar(line: Scene, bar: Array) -> None:
    line.outlined(bar, banded(line.y / 12, (WHITE, *GOLD[:1:-1])), GOLD[1])


def oracle() -> Bank:
    cel = Scene(*AMIGA.size)
    cel.paint(True, banded(cel.y / 152 + cel.y // 1 % 2 / 6, (BLACK, BLACK, DEEP)))
    for x, y in scattered(30, (260, 140), 3, (60, 0)):
        cel.picture[y, x] = MID
    _draw_curtains(cel)
    _draw_ball(cel)
    _draw_turned(cel, 160, 128, (34, 30, 22, 12, 16, 12, 12, 20, 32, 40, 40))
    for x in (66, 254):
        cel.paint(cel.box(x - 3, 104, 6, 33), np.where(cel.x < x + 1, GOLD[4], GOLD[2]))
        _draw_turned(cel, x, 137, (8, 3, 3, 5, 3, 3, 7, 11))
    fire = numbered("fire", flames((10, 18), (ORANGE, GOLD[3], WHITE)))
    pictures = {"scene": cel.picture} | fire
    pictures |= hexagram_lines(PLACE, _paint_bar, top=3, thickness=6, gap=14, margin=1)
    pictures["changing"] = changing_ring(PLACE, 76, 4.8, 4, WHITE)
    pictures["aura"] = _aura()
    actors = [standing(fire, (x, 86), 200, -x * 200) for x in (61, 249)]
    actors += on_cue([standing(["aura"], (40, 0))])
    choreography = Choreography(actors, [Cycle(MIST, 200), Cycle(AURA, 200)], place=PLACE)
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=choreography)
