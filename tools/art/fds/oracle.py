"""The Famicom's Oracle: a fox shrine at night. The foxes wake, and their fires ring the gate."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.fds import COLOURS, FDS, GREY, WATER
from tools.art.fds.boards import BOARD_COLOURS
from tools.art.fds.tiles import ASHLAR
from tools.art.kit.cutouts import inked
from tools.art.kit.cutting import named_palette
from tools.art.kit.effects import flames
from tools.art.kit.hexagram import changing_ring, hexagram_lines
from tools.art.kit.motion import as_sprites, circling, numbered, on_cue, standing
from tools.art.kit.paint import Array, Bank, grid, moved, pattern
from tools.art.kit.scenery import Scene, scattered

PALETTE = f"000 fff {BOARD_COLOURS} c23400 730b00 e7ac00 945b00 36c9ff 1750ff"
RED, RUST, GOLD, BRONZE, CYAN, BLUE = range(4, 10)
PLACE = Rect(96, 80, 64, 96)

_TAIL = "Q 3.6 9.8 .8 8.8 .1 6 1.2 3.6 1 1.6 2.8 3.8 2.8 6.4 4.4 8"
_BODY = "Q 5.2 3.6 7.8 3.6 8.4 6 8 8 8.8 10 3.4 10 3 8 4.6 6"
_HEAD = "=P .6 0 3.8 3 5.1 3 5.1 10 4.2 9.8 3 7.8 0 6.2 .8 4"
_EYES = "##............## ####........#### #####......##### .####......####."
_ZIGZAG = (
    "...#.... ..###... ..###... ..###... ....###. ....###. ....###. ..###... ..###... ..###..."
    " ....###. ....###. .....##."
)


def _fox() -> Array:
    """A stone fox with a red bib, which faces us and has its tail to the left."""
    cel = Scene(48, 64)
    for drawing in (_TAIL, _BODY):
        cel.outlined(cel.stretched(drawing), WHITE)
    cel.paint(cel.stretched("L 6.9 7.2 6.9 10; S 4 7.6 5.5 8 5.6 10", 1), BLACK)
    cel.outlined(cel.stretched("P 4.6 3.8 8.5 3.8 8.2 5.2 6.7 6.4 5 5.2"), RED)
    cel.outlined(cel.figure(_HEAD, 20, 0, 24, 29), WHITE)
    cel.paint(cel.figure("=P 1.3 1.6 2.8 3.4 1.5 3.8; D 5 4.4 .4 .7", 20, 0, 24, 29), RED)
    cel.paint(cel.figure("=L 2 5.4 3 6.2 3.8 6.2; D 5 9 .7 .4", 20, 0, 24, 29, 1), BLACK)
    return cel.picture


def _draw_gate(cel: Scene) -> None:
    post = (abs(cel.out - 56) < 7) & (cel.y > 32) & (cel.y < 192)
    cel.outlined(post, np.where(cel.x % 16 > 11, RUST, RED))
    cel.paint(post & (cel.x % 16 // 1 == 3), WHITE)
    cel.paint(post & (cel.y > 176), (RUST, BLACK))
    cel.outlined((cel.out < 79) & (abs(cel.y - 52) < 4), np.where(cel.y > 54, RUST, RED))
    down = cel.y - 20 + np.maximum(cel.out - 64, 0) ** 2 / 110
    lintel = (down > 0) & (down < 15) & (cel.out < 96 - down / 2)
    cel.outlined(lintel, np.where((down < 5) | (down > 13), RUST, RED))
    cel.paint(lintel & (down < 1), WHITE)
    cel.outlined(cel.box(120, 33, 16, 22), WHITE)
    cel.paint(cel.box(122, 35, 12, 18), RUST)
    cel.paint(cel.figure("Q 5 0 6.4 3.6 9.6 6.6 5 10 .4 6.6 3.6 3.6", 124, 38, 8, 12), WHITE)
    cel.paint((cel.out < 48) & (abs(cel.y - 60) < 2) & ((cel.x + cel.y) % 4 < 3), WHITE)
    for x in (88, 112, 136, 160):
        cel.stamp(inked(grid(_ZIGZAG), WHITE), x, 62)


def _shrine() -> Array:
    cel = Scene(*FDS.size, ground=BLACK)
    for x, y in scattered(10, (32, 8), 7) * 8:
        cel.picture[y + 3, x + 3] = WHITE
    boughs = (cel.y - 64) % 16 + 3 * np.minimum(np.maximum(cel.y - 64, 0) // 16, 2)
    cedars = (cel.y > 64) & (cel.y < 112) & (cel.out > 64) & (abs(cel.x % 32 - 16) < boughs * 0.7)
    cel.paint(cedars, WATER)
    cel.paint(cedars & (cel.x % 32 > 16) & (cel.y % 2 < 1), BLACK)
    fence = (cel.y > 112) & (cel.y < 176) & (cel.out > 64)
    cel.paint(fence & ((abs(cel.x % 8 - 4) < 2) | (abs(cel.y - 122) < 2)), RUST)
    _draw_gate(cel)
    cel.paint(cel.y > 192, pattern(ASHLAR, BLACK, WATER))
    steps = (cel.y > 192) & (cel.out < 48 + (cel.y - 192) // 8 * 16)
    cel.paint(steps, np.where(cel.y % 8 < 3, GREY, np.where(cel.y % 8 < 7, WATER, BLACK)))
    plinths = (cel.y > 176) & (cel.y < 208) & (abs(cel.out - 96) < np.where(cel.y < 182, 24, 21))
    cel.paint(plinths, pattern(ASHLAR, WATER, GREY))
    cel.paint(plinths & (cel.y < 182), np.where(cel.y < 178, WHITE, GREY))
    cel.stamp(_fox(), 8, 112)
    cel.stamp(_fox()[:, ::-1], 200, 112)
    return cel.picture


def _paint_bar(line: Scene, bar: Array) -> None:
    line.paint(bar, np.where(moved(bar, 0, -2), GOLD, BRONZE))
    line.paint(bar & ~moved(bar, 1, 1), WHITE)


def oracle() -> Bank:
    pictures = {"scene": _shrine(), "eyes": inked(grid(_EYES), RED)}
    pictures |= hexagram_lines(PLACE, _paint_bar, top=3, thickness=10, gap=14, margin=1)
    pictures["changing"] = changing_ring(PLACE, 68.5, 3.5, 4.2, WHITE)
    fire = numbered("fire", flames((14, 24), (BLUE, CYAN, WHITE), 3))
    pictures |= fire
    fires = [circling(fire, (x, 80), (0, 4), 3200, -x * 8) for x in (32, 208)]
    eyes = [standing(["eyes"], (x, 126)) for x in (32, 208)]
    wisps = [circling(fire, (120, 108), (62, 72), 6000, -1000 * at) for at in range(6)]
    actors = as_sprites(fires + on_cue(eyes + wisps))
    choreography = Choreography(actors, place=PLACE)
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=choreography)
