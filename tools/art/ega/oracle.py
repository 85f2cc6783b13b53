"""EGA's Oracle: a scroll between candles in a mountain temple, and a cat at the round window."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.ega import COLOURS, EGA
from tools.art.ega import moon_window
from tools.art.ega.moon_window import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    CRIMSON,
    GOLD,
    MAROON,
    NAVY,
    PEACH,
    RED,
    SKY,
    TEAL,
    WHITE,
)  # fmt: skip
from tools.art.kit.cartoons import Cartoon, dotted, flames, smoke
from tools.art.kit.cutting import named_palette
from tools.art.kit.motion import numbered, standing
from tools.art.kit.paint import Array, Bank, bevel, blank, box, edge, grown, moved, shades

PLACE = Rect(80, 76, 96, 108)
FLOOR, CANDLES = 276, (24, 232)
_BRONZE = (BROWN, PEACH, CREAM, PEACH, BROWN, BROWN)
_EYES = ".66066.......66066. 6660666.....6660666 .66066.......66066."
_MOTE = "...6... ...1... 6611166 ...1... ...6..."


def _room(cel: Cartoon) -> None:
    cel.paint(True, shades(cel.y // 24 / 4, (BLACK, MAROON)))
    for x in CANDLES:
        cel.paint(cel.reach(x, 156, 24) < 1, (BROWN, MAROON))
        cel.paint(cel.reach(x, 156, 15) < 1, BROWN)
    cel.paint(cel.x > 290, np.where(cel.x % 16 < 2, NAVY, BLACK))
    cel.paint(cel.y > FLOOR, shades((cel.x - 200) // 24 / 8, (MAROON, BLACK)))
    cel.paint(cel.reach(486, 312, 132, 24) < 1, NAVY)
    cel.paint((cel.reach(486, 312, 104, 18) < 1) & (cel.y % 3 < 1), BLUE)
    cel.paint(np.isin(cel.y // 1, (282, 290, 300, 312, 326, 343)), BLACK)
    for y, height in ((FLOOR - 8, 8), (0, 11)):
        cel.rimmed(box(cel.shape, 0, y, 640, height), (MAROON, BLACK), BLACK)
    lacquer = _turned(cel, 264, 32, (CRIMSON, RED, CRIMSON, CRIMSON, MAROON, MAROON))
    cel.rimmed(box(cel.shape, 264, 0, 32, 284), lacquer, BLACK)
    for y in (12, 272):
        cel.rimmed(box(cel.shape, 262, y, 36, 13), _turned(cel, 262, 36, _BRONZE), BLACK)


def _turned(cel: Cartoon, left: int, width: int, ramp: tuple[int, ...]) -> Array:
    """Shade something round in upright stripes."""
    stripes: Array = np.take(ramp, ((cel.x - left) * len(ramp) // width).astype(int), mode="clip")
    return stripes


def _scroll(cel: Cartoon) -> None:
    cel.part("L 98 22 128 12 158 22", PEACH)
    cel.rimmed(box(cel.shape, 50, 24, 156, 204), TEAL, BLACK)
    cel.paint(box(cel.shape, 50, 24, 156, 204) & (abs(cel.x % 12 - 8) < 2) & (cel.y % 6 < 2), BROWN)
    paper = box(cel.shape, 61, 42, 134, 170)
    cel.paint(grown(paper, 2, corners=True), BROWN)
    cel.paint(paper, CREAM)
    cel.paint(paper & (cel.ridge(204, 12, 30, 2) > 0), PEACH)
    dark = (cel.x > 128) & (cel.reach(128, 54, 7.5) > 1) | (cel.reach(128, 65, 7.5) < 1)
    dark ^= (cel.reach(128, 54, 2.6) < 1) | (cel.reach(128, 65, 2.6) < 1)
    cel.rimmed(cel.reach(128, 59.5, 15) < 1, np.where(dark, CRIMSON, CREAM), CRIMSON)
    for y, x in ((22, 48), (226, 42)):
        rod = box(cel.shape, x, y, 256 - 2 * x, 5)
        cel.rimmed(rod, BROWN, BLACK)
        bevel(cel.picture, rod, PEACH, MAROON)


def _altar(cel: Cartoon) -> None:
    """Two candles, and a table with yarrow stalks, a censer and three coins."""
    for x in CANDLES:
        for half, y, height in ((2, 190, 100), (12, 190, 3), (5, 212, 4), (14, 288, 4)):
            bronze = _turned(cel, x - half, 2 * half, _BRONZE)
            cel.paint(box(cel.shape, x - half, y, 2 * half, height), bronze)
        cel.paint(
            box(cel.shape, x - 5, 166, 10, 24), _turned(cel, x - 5, 10, (CREAM, CREAM, PEACH))
        )
    table = "P 44 264 56 268 200 268 212 264 208 274 198 274 198 300 188 300 188 280 68 280"
    top = cel.part(f"{table} 68 300 58 300 58 274 48 274", CRIMSON, BLACK)
    cel.paint(top & ~moved(top, 0, 2), RED)
    cel.part("L 114 258 114 265; L 142 258 142 265; L 108 251 102 249 102 241", BROWN, pen=4)
    cel.part("L 148 251 154 249 154 241", BROWN, pen=4)
    pot = cel.part(
        "Q 108 245 128 244 148 245 149 256 128 263 107 256", _turned(cel, 106, 44, _BRONZE)
    )
    cel.paint(pot & (abs(cel.y - 250) < 1), MAROON)
    cel.part("L 72 252 66 238; L 75 252 75 235; L 78 252 78 237; L 80 252 86 238", PEACH)
    cel.paint(box(cel.shape, 69, 251, 15, 16), _turned(cel, 69, 15, (BLUE, SKY, BLUE, NAVY)))
    cel.part("D 172 265 6 2; D 188 265 6 2; D 180 261 6 2", GOLD)


def _halo() -> Array:
    """Draw a length of the light that spills from both sides of the scroll."""
    cel = Cartoon(188, 20)
    beyond = (abs(cel.x - 94) - 78) // 2
    cel.paint(beyond >= 0, shades(1 - beyond / 8, (CLEAR, BROWN, PEACH, GOLD, WHITE)))
    cel.paint((beyond < 0) & (beyond > -5), GOLD)
    return cel.picture


def _stroke(cel: Cartoon, left: int, right: int) -> None:
    """Paint one pull of the brush, which presses as it lands and again as it leaves."""
    top = f"{left} 3 {left + 10} 4 {right - 12} 4 {right - 5} 3 {right} 9"
    cel.part(
        f"P {top} {right - 1} 15 {right - 14} 14 {left + 16} 14 {left + 5} 15 {left + 1} 10", BLACK
    )


def _lines() -> dict[str, Array]:
    yang, yin, seal = Cartoon(96, 18), Cartoon(96, 18), Cartoon(114, 18, EGA.pixel_height)
    _stroke(yang, 0, 95)
    _stroke(yin, 0, 39)
    _stroke(yin, 56, 95)
    seal.paint(edge(seal.reach(105, 9, 7.5) < 1, 2), RED)
    return {"yang": yang.picture, "yin": yin.picture, "changing": seal.picture}


def oracle() -> Bank:
    scene = Cartoon(*EGA.size, EGA.pixel_height)
    _room(scene)
    _scroll(scene)
    _altar(scene)
    scene.lay(moon_window.window(), 306, 20)
    scene.lay(moon_window.cat(), 440, 190)
    fire = numbered("fire", flames((14, 22), (GOLD, WHITE), 3))
    fumes = numbered("smoke", smoke((26, 44), WHITE, 2))
    tails = numbered("tail", map(moon_window.tail, (-4, 0, 4)))
    actors = [
        *(Actor(["halo"], [(50 * at, 34, 206 - 20 * at)], is_on_cue=True) for at in range(10)),
        *(Actor(["gilt"], [(ms, 56, y)], is_on_cue=True) for ms, y in ((0, 214), (450, 28))),
        Actor(["eyes"], [(0, 465, 202)], is_on_cue=True),
        *(standing(fire, (x - 7, 144), from_ms=-200 * at) for at, x in enumerate(CANDLES)),
        standing(fumes, (115, 200)),
        standing([*tails, "tail1"], (462, 244), 600),
    ]
    for at, x in enumerate((36, 212, 12, 240, 44, 204)):
        path = [(at * 400, x, 220), (at * 400 + 2400, x + 8 - at % 2 * 16, 20)]
        actors.append(Actor(["mote"], path, every_ms=2400, is_on_cue=True))
    pictures = {"scene": scene.picture, **fumes, **tails, **fire, **_lines()}
    pictures |= {
        "halo": _halo(),
        "gilt": blank(144, 12, GOLD),
        "eyes": dotted(_EYES),
        "mote": dotted(_MOTE),
    }
    dance = Choreography(actors, still_ms=2200, place=PLACE)
    return Bank(pictures, named_palette(moon_window.PALETTE, COLOURS), choreography=dance)
