"""The Famicom's finale: a kusudama splits over four drummers, and spills its banner and confetti.

Only the confetti is sprites. The rest changes a block at a time, and repeats its tiles.
"""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography, Cycle
from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.machines.fds import COLOURS, FDS, GREY, WATER
from tools.art.fds.boards import BOARD_COLOURS
from tools.art.fds.festival import GOLD, MINT, PINK, RED, drum, drummer, lantern
from tools.art.fds.tiles import STAR
from tools.art.kit.cutouts import inked
from tools.art.kit.cutting import named_palette
from tools.art.kit.fireworks import firework
from tools.art.kit.motion import as_sprites, bursting, numbered, on_cue, standing
from tools.art.kit.paint import Array, Bank, grid
from tools.art.kit.scenery import Scene

PALETTE = f"000 fff {BOARD_COLOURS} e7ac00 c23400 ff64a6 24e9a6 ffcdad 1750ff e7ac00 24e9a6 ff64a6"
_SPARKS = (10, 11, 12)
_DRUMMERS = (0, 48, 160, 208)
_STARS = ((16, 88), (56, 48), (80, 96), (168, 96), (192, 48), (232, 88))
_CELEBRATE = (
    "L 1.8 0 1.8 1.8; L 0 2.2 3.6 2.2 0 6.4; L 2 4.4 2 10; L 2.6 5 3.8 6.2;"
    " L 5.2 .8 9.2 .8 9.2 4.6 5.2 4.6 5.2 .8; S 6.2 5 5.8 8 4 10; L 8 5 8 9.8 10 9.8 10 8.2"
)
_FLUTTER = ("#### #### #### ####", "..## .### ###. ##..")


def _stage() -> Array:
    cel = Scene(*FDS.size, ground=BLACK)
    for x, y in _STARS:
        cel.stamp(inked(grid(STAR), WHITE), x, y)
    cel.paint(abs(cel.y - 3 - 4 * np.sin(cel.x % 16 / 16 * np.pi)) < 0.6, WHITE)
    for at, x in enumerate((0, 16, 32, 48, 64, 176, 192, 208, 224, 240)):
        cel.stamp(lantern(*((RED, GOLD), (PINK, WHITE))[at % 2]), x, 8)
    cel.paint(cel.box(127, 0, 2, 8), WHITE)
    for x in _DRUMMERS:
        cel.stamp(drum(), x, 152)
    cel.paint(cel.y > 192, np.where(cel.x % 32 < 16, RED, WHITE))
    cel.paint(cel.box(0, 192, 256, 4), GOLD)
    cel.paint(cel.box(0, 196, 256, 1) | cel.box(0, 222, 256, 2), BLACK)
    cel.paint(cel.y > 224, np.where((cel.y % 8 < 1) | (cel.x % 32 < 1), GREY, WATER))
    return cel.picture


def _ball(turn: float) -> Array:
    """Each half has swung so many radians about the top."""
    cel = Scene(96 if turn else 64, 64)
    down = (cel.y - 8) * FDS.pixel_height
    across = cel.out * np.cos(turn) - down * np.sin(turn)
    along = cel.out * np.sin(turn) + down * np.cos(turn) - 24
    half = (np.hypot(across, along) < 24) & (across > 0)
    cel.outlined(half, GOLD)
    cel.paint(
        half & (abs(np.hypot(across, along) - 18.5) < 1.5) & (along < -8) & (cel.x < 40), WHITE
    )
    cel.paint(half & ((across < 1 + 3 * turn) | (np.hypot(across, along + 4) > 25)), RED)
    return cel.picture


def _banner() -> dict[str, Array]:
    """The lengths in which it unrolls."""
    cel = Scene(32, 128, ground=WHITE)
    cel.paint((cel.out > 14) | (cel.y > 124), GOLD)
    cel.paint(cel.figure(_CELEBRATE, 4, 34, 24, 28, 2.6), RED)
    cel.paint(cel.figure("5D 5 2 2; -D 5 5 1.5", 8, 72, 16, 16), RED)
    return dict(zip(("plain", "word", "plum", "hem"), np.split(cel.picture, 4), strict=True))


def _streamers(phase: int) -> Array:
    cel = Scene(16, 32)
    for left, ink, lag in ((4, PINK, 0), (12, MINT, 2)):
        curl = 2 * np.sin((cel.y / 16 - (phase + lag) / 4) * 2 * np.pi)
        cel.paint(abs(cel.x - left - curl) < 1.4, ink)
    return cel.picture


def _confetti(pictures: dict[str, Array]) -> list[Actor]:
    actors = []
    for ink in (GOLD, PINK, MINT, WHITE):
        pictures |= numbered(f"c{ink}", (inked(grid(rows), ink) for rows in _FLUTTER))
    for at in range(24):
        ink, began = (GOLD, PINK, MINT, WHITE)[at % 4], 300 + at * 200
        x = 16 + at * 5 % 12 * 20
        path = [(began, 126, 32), (began + 400, x, 48), (began + 4800, x, 240)]
        actors.append(Actor([f"c{ink}{frame}" for frame in range(2)], path, 150, every_ms=4800))
    return as_sprites(actors)


def _curls(pictures: dict[str, Array]) -> list[Actor]:
    curls = numbered("curl", map(_streamers, range(4)))
    pictures |= curls
    places = [(x, y) for x in (96, 144) for y in (48, 80, 112, 144)]
    return [standing(curls, (x, y), 150, y * 10) for x, y in places]


def finale() -> Bank:
    # From the tallest to the shortest, so that they waste least of their sheet.
    pictures = {
        "scene": _stage(),
        "shut": _ball(0),
        "open": _ball(0.75),
    }
    poses = numbered("pose", (drummer(True, False), drummer(False, True), drummer(True, True)))
    shell = numbered("shell", firework((48, 48), (WHITE, _SPARKS[0], _SPARKS[0]), 12, 1.6))
    pictures |= poses | shell | _banner()
    beat = [f"pose{at}" for at in (0, 1, 0, 1, 0, 1, 2, 2)]
    actors = [standing(beat, (x, 112), 250) for x in _DRUMMERS] + _curls(pictures)
    for at, length in enumerate(("plain", "plum", "word", "plum", "hem")):
        actors.append(standing([length], (112, 16 + 32 * at), from_ms=300 + 250 * at))
    actors += [Actor(["shut", ""], [(0, 96, 0)], 300, False), standing(["open"], (80, 0), 200, 300)]
    # Fireworks that open together share their tiles.
    volleys = ((0, 32), (208, 32), (48, 64), (160, 64)), ((0, 64), (208, 64), (32, 32), (176, 32))
    for turn, corners in enumerate(volleys):
        actors += on_cue(bursting(shell, at, 800 * turn, 1600, 150) for at in corners)
    choreography = Choreography(actors + _confetti(pictures), [Cycle(_SPARKS, 800)], 6050)
    return Bank(pictures, named_palette(PALETTE, COLOURS), choreography=choreography)
