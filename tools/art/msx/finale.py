"""The MSX's finale: carp streamers are hoisted over a village, and swim in the wind."""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography
from ishido_retro.graphics.colours import ACCENT, BLACK, MID, PALE, WHITE
from ishido_retro.machines.msx import BASIC_BLUE, COLOURS, MSX
from tools.art.kit.bands import banded
from tools.art.kit.cutting import named_palette
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.landmarks import FUJI
from tools.art.kit.motion import crossing, numbered, on_cue, standing
from tools.art.kit.paint import Array, Bank, moved, shades
from tools.art.kit.scenery import Scene
from tools.art.msx.boards import INDIGO

PALETTE = f"000 fff {INDIGO} 246dff 6db6ff 006d24 49b624 db2424 ff9292 6d4924 b69249"
AZURE, SKY, FOREST, GRASS, RED, PINK, TIMBER, THATCH = range(8, 16)
_BUNTING = (RED, WHITE, ACCENT, BASIC_BLUE)
_POLE = 30
_HOISTED_MS = 1500


def _house() -> Array:
    cel = Scene(40, 24)
    cel.paint(cel.box(5, 12, 30, 12), np.where((cel.x % 6 < 1) | (cel.y > 20), TIMBER, WHITE))
    roof = (cel.out < 9 + cel.y * 0.8) & (cel.y < 14)
    shaded = (cel.y < 2) | (cel.y > 12) | (cel.x > 24 + cel.y * 0.5)
    cel.paint(roof, np.where(shaded, TIMBER, THATCH))
    return cel.picture


def _village() -> Array:
    cel = Scene(*MSX.size)
    cel.paint(True, shades(cel.y // 2 / 72, (BASIC_BLUE, AZURE, AZURE, SKY, SKY, PALE), 4))
    fuji = cel.figure(FUJI, 120, 88, 150, 66)
    snow = cel.y < 108 + abs(cel.x % 12 - 6)
    cel.paint(fuji, np.where(snow, np.where(cel.x > 199, PALE, WHITE), MID))
    cel.paint(cel.y > 146 - 4 * np.sin(cel.x % 32 / 32 * np.pi), FOREST)
    cel.paint(cel.y > 160, GRASS)
    paddies = (cel.y > 174) & (cel.y % 14 > 2) & ((cel.x + cel.y // 14 * 24) % 64 > 3)
    cel.paint(paddies, SKY)
    cel.paint(paddies & (cel.x % 8 < 1) & (cel.y % 7 > 3), FOREST)
    for x in (0, 56, 100, 164, 208):
        cel.stamp(_house(), x, 144)
    return cel.picture


def _wheel(turned: bool) -> Array:
    """The wheel of arrows that spins at the pole's top."""
    cel = Scene(15, 17)
    arrows = "4L 5 5 8.2 1.8; 4D 8.2 1.8 1.4" if turned else "4L 5 5 5 1; 4D 5 1 1.4"
    cel.paint(cel.stretched(arrows, 1.4), ACCENT)
    return cel.picture


def _carp(size: tuple[int, int], inks: tuple[int, int], phase: float) -> Array:
    """It is drawn straight, and then each column slides with the wave."""
    (length, height), (skin, scales) = size, inks
    cel, girth = Scene(length, height), height * 0.36
    along, off = cel.x / length, abs(cel.y - height / 2)
    outline = np.interp(along, (0, 0.12, 0.3, 0.55, 0.8, 1), (0.6, 0.9, 1, 0.85, 0.42, 0.95))
    fish = (off < outline * girth) & (along < 0.9 + off / girth * 0.12)
    cel.paint(fish, skin)
    arcs = (cel.x + (cel.y % 6 - 3) ** 2 / 3) % 8 < 2
    cel.paint(fish & arcs & (along > 0.28) & (along < 0.78), scales)
    cel.paint(fish & (along > 0.84) & (cel.y % 4 < 1), scales)
    cel.paint(fish & ~moved(fish, 0, -2) & (along < 0.8), WHITE)
    cel.paint(fish & ((cel.x < 2) | (abs(cel.x + off**2 / 30 - length * 0.26) < 1)), ACCENT)
    eye = cel.reach(length * 0.13, height / 2 - 1, girth * 0.42, girth * 0.46)
    cel.paint(eye < 1, np.where(eye < 0.55, BLACK, WHITE))
    sway = np.maximum(along[0] - 0.35, 0) * np.sin(2 * np.pi * (along[0] * 1.2 - phase))
    rows = (np.arange(height)[:, None] - np.round(height * 0.2 * sway).astype(int)) % height
    return np.take_along_axis(cel.picture, rows, axis=0)


def _streamers(pictures: dict[str, Array]) -> list[Actor]:
    actors = []
    for turn, (name, size, inks, y) in enumerate((
        ("father", (128, 40), (BLACK, MID), 14),
        ("mother", (104, 32), (RED, PINK), 56),
        ("child", (72, 24), (BASIC_BLUE, PALE), 92),
    )):  # fmt: skip
        frames = numbered(name, (_carp(size, inks, at / 3) for at in range(3)))
        pictures |= frames
        began, hoisted = 900 * turn - 400, 900 * turn + _HOISTED_MS
        path = [(began, _POLE, 212), (hoisted - 600, _POLE, y + 20), (hoisted, _POLE, y)]
        actors.append(Actor(list(frames), path, 200))
    return actors


def _cloud() -> Array:
    cel = Scene(56, 12)
    cel.paint(cel.cloud(26, 6, 32, 2.2), banded(cel.y / 12, (WHITE, WHITE, PALE)))
    return cel.picture


def _flags() -> Array:
    cel = Scene(32, 14)
    down = cel.y - np.where(abs(cel.x - 16) < 8, 2, 0)
    cel.paint((down > 0) & (abs(cel.x % 8 - 4) < 4.4 - down / 3), banded(cel.x / 32, _BUNTING))
    return cel.picture


def finale() -> Bank:
    shell = numbered("shell", firework((84, 88), (WHITE, ACCENT, RED), 12, 2.8, BASIC_BLUE))
    wheel = numbered("wheel", map(_wheel, (False, True)))
    pictures = {"scene": _village()} | shell
    streamers = _streamers(pictures)
    pictures |= wheel | {"cloud": _cloud(), "flags": _flags()}
    pictures["pole"] = np.tile(np.array([THATCH, THATCH, TIMBER], np.uint8), (24, 1))
    actors = [crossing(["cloud"], (-56, y), (256, y), 20000, y / 25 % 1) for y in (40, 72, 108)]
    shots = ((170, -2), (110, 36), (116, -18), (176, 32), (60, -20))
    actors += volley(shell, shots, 300)
    actors += on_cue(standing(["flags"], (x, 124)) for x in range(0, 256, 32))
    actors += [standing(["pole"], (_POLE - 3, y)) for y in range(8, 212, 24)]
    actors += [standing(wheel, (_POLE - 9, 0), 150), *streamers]
    choreography = Choreography(actors, still_ms=5050)
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=choreography)
