"""The Genesis's Oracle: a sealed door under a bronze guardian, whose eyes open at the last line."""

import numpy as np

from ishido_retro.graphics.choreography import Choreography, Cycle
from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.genesis import COLOURS, GENESIS
from tools.art.genesis.boards import BRASS, BRONZE, WINDOWS, in_levels, striped
from tools.art.kit.bands import banded
from tools.art.kit.cutting import named_palette
from tools.art.kit.effects import flames
from tools.art.kit.hexagram import changing_ring, hexagram_lines
from tools.art.kit.motion import as_sprites, numbered, on_cue, standing
from tools.art.kit.paint import Array, Bank, bevel, grid, grown, moved, tiled
from tools.art.kit.scenery import Scene

_NEAR = f"{WINDOWS} 001 012 123 234 345 456 {BRASS}"
STONE, FIRE, GLOW = tuple(range(7, 13)), (16, 17, 18, WHITE), (19, 20, 21, 22)
_LIGHTS = "610 730 762 035 157 477 157"
PLACE = Rect(120, 88, 80, 96)

_FRET = "######## .......# .#####.# .#...#.# .#.###.# .#.....# .####### ........"
_MASK = (
    "=Q 2.8 3.6 2 3.6 2.1 6 2.2 7.8 2.9 7.6",
    "=Q 5.2 2 3.2 2.4 2.7 4.6 2.9 7.4 3.8 9.2 5.2 9.6",
    "=P 5.1 0 4.3 1.2 3.4 .2 3 1.6 1.8 .9 2.6 3.3 5.1 3",
)
_FEATURES = (
    "=S 3.1 4.2 3.8 3.8 4.6 4.4 4.7 6.2 4.5 6.8 5 7.1; =S 4.2 7.8 4.6 8.1 5 8.1; L 4.8 8.6 5.2 8.6"
)
_EYES, _LASHES = "=Q 3.1 5 3.8 4.6 4.5 5.4 3.7 5.7", "=S 3.1 5 3.7 5.6 4.5 5.4"
_FACE = (96, 2, 128, 76)


def _draw_hall(cel: Scene) -> None:
    along, down = (cel.x + cel.y // 8 % 2 * 8) % 16, cel.y % 8
    light = 2 - (cel.out > 128) - (cel.y < 32) + (abs(cel.out - 96) < 32 - abs(cel.y // 8 - 13) * 8)
    relief = (down < 2) - 3 * ((along < 1) | (down < 1))
    cel.paint(True, np.array((BLACK, *STONE))[np.maximum(light + relief, 0)])
    pillar = abs(cel.out - 140) < 12
    cel.outlined(pillar, striped(1 - abs(cel.out - 135) / 17, STONE[:5]))
    bands = (abs(cel.out - 140) < 15) & (abs(cel.y % 152 - 24) < 5)
    cel.outlined(bands, banded(1 - abs(cel.out - 135) / 21, BRONZE))
    floor = cel.y > 192
    cel.paint(floor, np.array(STONE)[banded((cel.y % 8) / 8, (4, 3, 2, 2, 1, 1, 1, 0))])


def _frame(cel: Scene) -> Array:
    return cel.box(96, 64, 128, 128) & ~cel.box(104, 56, 112, 136)


def _draw_door(cel: Scene) -> None:
    jambs = cel.box(92, 52, 136, 140)
    cel.outlined(jambs, BRONZE[1])
    bevel(cel.picture, jambs, BRONZE[2], BRONZE[0], 2)
    cel.paint(_frame(cel) & tiled(grid(_FRET), cel.shape), BRONZE[0])
    cel.outlined(cel.box(107, 67, 106, 125), striped(1 - cel.out / 53, (BLACK, STONE[0], DEEP)))


def _guardian() -> Array:
    cel = Scene(*_FACE[2:])
    for drawing in _MASK:
        piece = cel.stretched(drawing)
        cel.outlined(piece, BRONZE[1])
        cel.paint(piece & ~moved(piece, 0, 4), BRONZE[2])
        cel.paint(piece & ~moved(piece, 0, -3), BRONZE[0])
        cel.paint(piece & ~moved(piece, 0, 1), ACCENT)
    cel.paint(cel.stretched(_EYES) | cel.stretched("D 5 5.8 .2 1"), BRONZE[2])
    cel.paint(cel.stretched(_FEATURES, 1.4), BRONZE[0])
    cel.paint(cel.stretched(_LASHES, 1.6), BLACK)
    cel.outlined(cel.stretched("P 5 1.5 5.4 2.4 5 3.3 4.6 2.4"), np.where(cel.x < 64, MID, DARK))
    return cel.picture


def _draw_braziers(cel: Scene) -> None:
    off = abs(cel.out - 96)
    stem = (off < 3 + np.maximum(cel.y - 180, 0)) & (cel.y > 140) & (cel.y < 192)
    bowl = (np.hypot(off / 17, (cel.y - 132) / 12) < 1) & (cel.y > 132)
    for piece in (stem, bowl, (off < 19) & (abs(cel.y - 132) < 2)):
        cel.outlined(piece, banded(1 - off / 16 - (cel.y > 144) * 0.3, (*BRONZE, ACCENT)))


def _awakening() -> dict[str, Array]:
    face, jamb = Scene(*_FACE[2:]), Scene(8, 32)
    face.outlined(grown(face.stretched(_EYES)), PALE, GLOW[1])
    face.paint(face.stretched(_EYES), WHITE)
    jamb.paint(True, DEEP)
    jamb.paint(tiled(grid(_FRET), jamb.shape), banded(jamb.y // 8 % 4 / 4, GLOW[::-1]))
    return {"jamb": jamb.picture, "eyes": face.picture[30:46, 28:100]}


def _paint_bar(line: Scene, bar: Array) -> None:
    line.outlined(bar, banded(line.y / 16, (WHITE, WHITE, PALE, MID)), DARK)


def oracle() -> Bank:
    cel = Scene(*GENESIS.size)
    _draw_hall(cel)
    _draw_door(cel)
    _draw_braziers(cel)
    cel.stamp(_guardian(), *_FACE[:2])
    fire = numbered("fire", flames((28, 40), FIRE, 3))
    pictures = {"scene": cel.picture} | _awakening() | fire
    pictures |= hexagram_lines(PLACE, _paint_bar, top=4, thickness=8, gap=16, margin=1)
    pictures["changing"] = changing_ring(PLACE, 86, 4.6, 4.4, ACCENT)
    actors = as_sprites(standing(fire, (x, 91), 150, -x * 50) for x in (50, 242))
    jambs = [
        standing(["jamb"], (x, y), from_ms=(160 - y) * 4)
        for x in (96, 216)
        for y in (64, 96, 128, 160)
    ]
    actors += on_cue([standing(["eyes"], (124, 32)), *jambs])
    palette = named_palette(in_levels(f"000 777 {_NEAR} {_LIGHTS}"), COLOURS)
    return Bank(
        pictures, palette, choreography=Choreography(actors, [Cycle(GLOW, 150)], 600, PLACE)
    )
