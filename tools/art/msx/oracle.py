"""The MSX's Oracle: a great paper lantern in a bamboo grove, on which the lines are inked."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.msx import COLOURS, MSX
from tools.art.kit.bands import banded
from tools.art.kit.cutouts import inked
from tools.art.kit.cutting import named_palette
from tools.art.kit.hexagram import changing_ring, hexagram_lines
from tools.art.kit.motion import circling, on_cue, standing
from tools.art.kit.paint import Array, Bank, grid
from tools.art.kit.scenery import Scene
from tools.art.msx.boards import INDIGO

PALETTE = f"000 fff {INDIGO} 002424 004949 246d49 b62400 ff9224 ffffb6"
SHADOW, BAMBOO, LEAF, RED, EMBER, CREAM = range(8, 14)
PLACE = Rect(96, 50, 64, 84)
_MIDDLE = 92
_SPRAY = "Q 0 0 5 .4 10 3 5 2.4; Q 0 0 4.4 3.4 7.4 8 3 4.4; Q 0 0 2 4.6 2.2 10 .6 5"


def _draw_grove(cel: Scene) -> None:
    cel.paint(
        True,
        banded(1.06 - abs(cel.y // 8 - 16) / 15 - cel.y // 1 % 2 / 8, (BLACK, DEEP, DEEP, DARK)),
    )
    cel.paint((cel.x % 32 < 3) | (abs(cel.x % 32 - 14) < 2), DEEP)
    cel.paint(cel.y > 180, BLACK)
    for x, width, joint in (
        (4, 10, 0),
        (26, 6, 12),
        (44, 8, 0),
        (200, 6, 12),
        (220, 11, 0),
        (244, 7, 12),
    ):
        across = (cel.x - x) / width if x < 128 else 1 - (cel.x - x) / width
        stalk = (across > 0) & (across < 1) & (cel.y < 192 + 12 * (width > 8))
        cel.paint(stalk, banded(across, (SHADOW, SHADOW, BAMBOO, BAMBOO, LEAF)))
        cel.paint(stalk & ((cel.y + joint) % 24 < 1), BLACK)


def _draw_lantern(cel: Scene) -> None:
    down = abs(cel.y - _MIDDLE)
    cel.paint((cel.out < 2) & (cel.y < 30), RED)
    cel.paint((cel.out < 2 + (cel.y > 168) * 3) & (abs(cel.y - 170) < 10), RED)
    cel.paint((cel.out < 32) & (down < 72), np.where(abs(down - 69) < 1, ACCENT, BLACK))
    swell = 58 * (1 - np.minimum((down // 6 * 6 + 3) / 69, 1) ** 3) ** (1 / 3)
    paper = (cel.out < swell) & (down < 66)
    glow = np.hypot(cel.out / 58, (down // 6 * 6) / 74)
    cel.paint(paper, banded(glow, (*[CREAM] * 4, ACCENT, ACCENT, ACCENT, EMBER)))
    cel.paint(paper & (down % 6 < 1), EMBER)
    cel.paint(paper & (down > 54), RED)


def _flare() -> Array:
    """The candle burns up, and whitens the paper between the ribs."""
    cel = Scene(112, 108)
    down = abs(cel.y - 54)
    glow = np.hypot(cel.out / 48, (down // 6 * 6) / 60)
    cel.paint((glow < 1) & (down % 6 > 1), WHITE)
    return cel.picture


def _paint_bar(line: Scene, bar: Array) -> None:
    line.paint(bar, BLACK)


def oracle() -> Bank:
    cel = Scene(*MSX.size)
    _draw_grove(cel)
    _draw_lantern(cel)
    pictures = {"scene": cel.picture}
    pictures |= hexagram_lines(PLACE, _paint_bar, top=3, thickness=8, gap=12, margin=1)
    pictures["changing"] = changing_ring(PLACE, 70, 4.6, 5.2, RED)
    pictures |= {
        "dim": inked(grid("... .#. ..."), ACCENT),
        "lit": inked(grid(".#. ### .#."), CREAM),
    }
    spark = inked(grid("...#... ...#... ..###.. ####### ..###.. ...#... ...#..."), ACCENT)
    spark[2:5, 3] = spark[3, 2:5] = WHITE
    pictures["spark"] = spark
    glimmer = ["dim", "dim", "lit", "lit", "lit", "lit", "dim", "dim", "", ""]
    haunts = ((24, 80), (52, 150), (206, 70), (230, 156))
    actors = [circling(glimmer, at, (14, 8), 6000, -at[0] * 70, 6) for at in haunts]
    swarm = [circling(["spark"], (125, 89), (76, 82), 6400, -800 * at) for at in range(8)]
    pictures["flare"] = _flare()
    swarm.append(standing(["flare"], (72, _MIDDLE - 54)))
    spray = inked(Scene(30, 22).stretched(_SPRAY), LEAF)
    pictures |= {"left": spray, "right": spray[:, ::-1]}
    actors += [standing(["left"], at) for at in ((14, 24), (32, 84), (14, 120))]
    actors += [standing(["right"], at) for at in ((214, 12), (190, 48), (214, 108))]
    choreography = Choreography(actors + on_cue(swarm), still_ms=400, place=PLACE)
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=choreography)
