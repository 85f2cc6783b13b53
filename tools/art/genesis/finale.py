"""The Genesis's finale: a phoenix flies into the sunrise, over five bands of parallax.

The sky and clouds share one palette, and the peaks have the windows'. The sprites have the rest.
"""

import numpy as np

from ishido_retro.graphics.choreography import Actor, Choreography, Cycle
from ishido_retro.graphics.colours import WHITE
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.genesis import COLOURS, GENESIS
from tools.art.genesis import phoenix
from tools.art.genesis.boards import BRASS, WINDOWS, in_levels, striped
from tools.art.kit.bands import banded
from tools.art.kit.cutting import named_palette
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.motion import as_sprites, entering, numbered, scrolling, swaying
from tools.art.kit.paint import Array, Bank, moved
from tools.art.kit.scenery import Scene

_NEAR = f"{WINDOWS} 213 424 000 000 000 000 {BRASS}"  # the frames of windows keep their entries
_FAR = "002 103 204 315 425 635 744 753 774 314 525 645 756 766"
_SPARKLERS = "757 727 477 067 773 740"
ROCK = (7, 8)
SKY, CLOUD = range(16, 25), range(25, 30)
_SPARKS = (38, 40, 42), (39, 41, 43)
_ARRIVES_MS, _BEAT_MS = 2400, 1200


def _sun() -> Array:
    cel = Scene(88, 64)
    far = cel.reach(44, 40, 44, 40)
    cel.paint(far < 1, banded(far, (*[WHITE] * 6, SKY[-1])))
    return cel.picture


def _clouds(width: int, height: int, size: int, ramp: tuple[int, ...]) -> Array:
    """A row of billows, whose ends meet."""
    cel = Scene(width, height)
    shade, body, light = ramp
    cel.paint(cel.y > 1.3 * size, shade)
    for place, share, drop in ((0.2, 1, 1), (0.72, 0.8, 1.2), (0.46, 0.7, 1.7), (0.95, 0.75, 1.8)):
        across = (cel.x - place * width + width / 2) % width - width / 2
        puff = np.hypot(across / 2, cel.y - drop * size) < share * size
        cel.paint(puff, light)
        cel.paint(puff & np.roll(moved(puff, 0, 2), -2, 1), body)
        cel.paint(puff & np.roll(moved(puff, 0, size * 2 // 3), -4, 1), shade)
    return cel.picture


def _peaks(height: int, summits: tuple[tuple[int, int], ...], ramp: tuple[int, ...]) -> Array:
    cel = Scene(160, height)
    for x, top in summits:
        across, down = (cel.x - x + 80) % 160 - 80, cel.y - top
        crag = abs(down % 12 - 6) / 2
        peak = abs(across) < down * 26 / height + np.minimum(crag + 2, down)
        cel.paint(peak, np.where(across > crag * 2 - 3, ramp[1], ramp[0]))
    return cel.picture


def _flight(frames: list[str], x: int, y: int, frame_ms: int) -> list[Actor]:
    """A part of the phoenix swoops in, and then rises and falls with each beat."""
    swoop = [(0, x - 190, y - 30), (800, x - 70, y + 26), (1600, x - 16, y + 16)]
    arrival = entering(frames, [*swoop, (_ARRIVES_MS, x, y)], frame_ms)
    return [arrival, swaying(frames, (x, y), (0, -6), _BEAT_MS, _ARRIVES_MS, frame_ms)]


def _phoenix(pictures: dict[str, Array]) -> list[Actor]:
    tails = numbered("tail", (phoenix.tail(at / 3) for at in range(3)))
    half = np.pad(phoenix.wing(0.5), ((36, 0), (0, 0)), constant_values=CLEAR)
    pictures |= {"up": phoenix.wing(1), "half": half} | tails
    pictures |= {"down": phoenix.wing(-0.7), "body": phoenix.body()}
    actors = _flight(list(tails), 60, 76, 200)
    actors += _flight(["up", "half", "", "", "half", "up"], 124, 26, 200)
    actors += _flight(["body"], 160, 60, 200)
    return as_sprites(actors + _flight(["", "down", ""], 126, 96, 400))


def finale() -> Bank:
    sky = Scene(*GENESIS.size)
    sky.paint(True, striped(sky.y / 150, tuple(SKY[:-1])))
    bands = {
        "range": (_peaks(32, ((20, 8), (70, 0), (120, 12)), (SKY[4], SKY[5])), 120, 32000),
        "haze": (_clouds(64, 40, 7, (CLOUD[2], CLOUD[3], WHITE)), 140, 6400),
        "crags": (_peaks(64, ((40, 0), (66, 26)), ROCK), 128, 8000),
        "billows": (_clouds(80, 48, 11, tuple(CLOUD[1:4])), 166, 2000),
        "near": (_clouds(160, 36, 18, tuple(CLOUD[:3])), 188, 2000),
    }
    colours = (WHITE, _SPARKS[0][0], _SPARKS[1][0])
    pictures = {"scene": sky.picture, "sun": _sun()}
    actors = [Actor(["sun"], [(0, 208, 132), (5000, 208, 88)])]
    for name, (picture, y, ms) in bands.items():
        pictures[name] = picture
        actors += scrolling(name, picture.shape[1], y, ms, 320)
    shell = numbered("shell", firework((72, 64), colours, 12, 2.2))
    pictures |= shell
    shots = ((240, 6), (16, 0), (70, 8), (240, 50), (180, 0), (0, 56))
    actors += volley(shell, shots, 200, 200)
    actors += _phoenix(pictures)
    names = f"000 777 {_NEAR} {_FAR} {phoenix.COLOURS} {_SPARKLERS}"
    choreography = Choreography(actors, [Cycle(entries, 700) for entries in _SPARKS], 6000)
    return Bank(pictures, named_palette(in_levels(names), COLOURS), choreography=choreography)
