"""Slow actors for a title. All step on tenths of a second, so a screenful redraws ten times.

`pixel_ms` is how long one takes to go a pixel, and `done` the share of its way gone at 0 ms.
"""

from collections.abc import Iterable

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.geometry import Point
from tools.art.kit.motion import swaying


def drifting(
    frames: Iterable[str],
    start: Point,
    end: Point,
    pixel_ms: int,
    done: float = 0,
    frame_ms: int = 300,
) -> Actor:
    """Return an actor that goes one way again and again."""
    ms = pixel_ms * max(abs(to - at) for at, to in zip(start, end, strict=True))
    # A pixel is rounded at its half, so this start puts each step just before a tenth.
    began = -100 * round(done * ms / 100) - (75 if pixel_ms % 200 else 25)
    return Actor(list(frames), [(began, *start), (began + ms, *end)], frame_ms, every_ms=ms)


def falling(frames: Iterable[str], start: Point, drop: int, lean: int, done: float) -> Actor:
    """Return an actor that sinks a pixel each 100 ms, and goes aside by a third as much."""
    (x, y), drop = start, drop - drop % 3
    began, ms = -100 * round(done * drop), 100 * drop
    # It arrives 1 ms late, so that each step rounds the same way and all are redrawn together.
    path = [(began, x, y), (began + ms + 1, x + lean * drop // 3, y + drop)]
    return Actor(list(frames), path, 400, every_ms=ms)


def wandering(frames: Iterable[str], at: Point, reach: int, pixel_ms: int, done: float) -> Actor:
    """Return an actor that goes right and comes back. `pixel_ms` is a multiple of 200."""
    ms = 2 * reach * pixel_ms
    return swaying(frames, at, (reach, 0), ms, -25 - 100 * round(done * ms / 100))
