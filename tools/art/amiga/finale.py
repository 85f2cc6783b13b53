"""The Amiga's finale is a demo: copper bars, stones that bounce in a wave, and a running floor."""

from collections.abc import Iterable

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography, Cycle
from ishido_retro.graphics.colours import BLACK, DEEP, MID, PALE, WHITE
from ishido_retro.machines.amiga import AMIGA, COLOURS, ORANGE
from tools.art.amiga.boards import WORKBENCH
from tools.art.kit import logos
from tools.art.kit.bands import banded
from tools.art.kit.cutouts import inked
from tools.art.kit.cutting import named_palette
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.motion import circling, crossing, entering, numbered, standing
from tools.art.kit.paint import Array, Bank, bevel, grid, grown, moved
from tools.art.kit.scenery import Scene
from tools.art.kit.symbols import SYMBOLS

_RAINBOW = "700 d22 f87 840 d91 fd7 052 1a4 7e8 156 29b 8df 117 44d 99f 616 b3b f9e"
PALETTE = f"000 fff {WORKBENCH} {_RAINBOW} 66a 66a 66a 225 225 225 004"
HUES = [(first, first + 1, first + 2) for first in range(7, 25, 3)]
FLOOR, HAZE = tuple(range(25, 31)), 31
_SIGNS = ("yin-yang", "wheel", "tomoe", "torii", "crescent", "trigram")
_HORIZON, _LANDING = 124, 102
_BOUNCE_MS, _SWING_MS = 1800, 7200


def _floor() -> Array:
    """Each square is three bands deep, so that cycling them brings it nearer."""
    cel = Scene(320, 200 - _HORIZON)
    near = cel.y + 16
    column = np.floor((cel.x - 160) / near * 1.1)
    cel.paint(True, np.array(FLOOR)[((-900 // near + 3 * column) % 6).astype(int)])
    cel.paint((cel.y < 5) | (cel.y < 12) & (cel.y % 2 < 1), HAZE)
    cel.paint(cel.y < 1, MID)
    return cel.picture


def _stone(sign: str, hue: tuple[int, int, int]) -> Array:
    cel, (dark, middle, light) = Scene(38, 40), hue
    slab = np.hypot(np.maximum(cel.out - 14, 0), np.maximum(abs(cel.y - 20) - 15, 0)) < 4
    cel.outlined(slab, middle)
    bevel(cel.picture, slab, light, dark, 3)
    glyph = cel.figure(SYMBOLS[sign], 7, 8, 23, 23, 2.2)
    cel.paint(moved(glyph, 1, 1), dark)
    cel.paint(glyph, WHITE)
    return cel.picture


def _bounce(name: str, x: int, lands_ms: int) -> list[Actor]:
    """A stone drops in, and then goes up and down a parabola."""
    shares = (0, 1, 2, 3, 5, 6, 7, 8)
    arc = [(lands_ms + _BOUNCE_MS * at // 8, x, _LANDING - 7 * at * (8 - at) // 2) for at in shares]
    drop = entering([name], [(lands_ms - 500, x, -40), arc[0]])
    return [drop, Actor([name], arc, every_ms=_BOUNCE_MS)]


def _bar(hue: tuple[int, int, int]) -> Array:
    dark, middle, light = hue
    lines = (dark, dark, middle, middle, light, light, middle, middle, dark, dark)
    return np.tile(np.array(lines, np.uint8)[:, None], (1, 320))


def _emblem() -> Array:
    """The way of stones, in chrome."""
    signs = np.pad(logos.kanji(40, 36, (4.4, 4)), 2)
    cel = Scene(*signs.shape[::-1])
    cel.paint(grown(signs | moved(signs, 1, 1), corners=True), BLACK)
    cel.paint(signs, banded(cel.y / 40, (MID, PALE, WHITE, WHITE, ORANGE, *HUES[1][1:], WHITE)))
    return cel.picture


def _space() -> Array:
    cel = Scene(*AMIGA.size)
    cel.paint(True, banded(cel.y / _HORIZON + cel.y // 1 % 2 / 8, (BLACK, BLACK, DEEP, HAZE)))
    return cel.picture


def _sky(bars: Iterable[str]) -> list[Actor]:
    """Stars stream past, and the bars swing up from behind the floor, one after another."""
    heights = range(5, 110, 13)
    stars = [crossing(["star"], (320, y), (-4, y), 1800 << y % 3, y % 7 / 7) for y in heights]
    swings = [
        circling([bar], (0, 66), (0, 59), _SWING_MS, 340 * at - 1100, 10)
        for at, bar in enumerate(bars)
    ]
    return stars + swings[::-1]


def finale() -> Bank:
    shell = numbered("shell", firework((96, 80), (WHITE, HUES[1][2], HUES[5][2]), 12, 2.6))
    stones = numbered("stone", map(_stone, _SIGNS, HUES))
    bars = numbered("bar", map(_bar, HUES))
    pictures = {"scene": _space(), "floor": _floor()} | bars | shell
    pictures |= {"emblem": _emblem()} | stones | {"star": inked(grid("###"), PALE)}
    pictures["shadow"] = inked(Scene(36, 6).reach(18, 3, 18, 3) < 1, BLACK)
    actors = [*_sky(bars), standing(["floor"], (0, _HORIZON))]
    shots = ((4, 0), (220, 4), (60, 0), (180, 10), (0, 20), (150, 0))
    actors += volley(shell, shots, 200, 200)
    actors.append(Actor(["emblem"], [(2600, 114, -42), (3200, 114, 14), (3500, 114, 6)]))
    for at, stone in enumerate(stones):
        x, ms = 16 + 50 * at, 300 * at
        actors += [standing(["shadow"], (x + 1, 139), from_ms=ms), *_bounce(stone, x, ms + 300)]
    choreography = Choreography(actors, [Cycle(FLOOR, 200)], 8550)
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=choreography)
