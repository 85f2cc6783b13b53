"""Actors, and the paths that carry them."""

import math
from collections.abc import Iterable, Sequence

from ishido_retro.graphics.choreography import Actor, Waypoint
from ishido_retro.graphics.geometry import Point
from tools.art.kit.paint import Array

_OUT_OF_SIGHT = -300


def numbered(name: str, frames: Iterable[Array]) -> dict[str, Array]:
    """Name frames for a bank. A list of the keys is an actor's frames."""
    return {f"{name}{at}": frame for at, frame in enumerate(frames)}


def to_and_fro(frames: Iterable[str]) -> list[str]:
    """Return frames forwards and then backwards, to be looped."""
    names = list(frames)
    return names + names[-2:0:-1]


def as_sprites(actors: Iterable[Actor]) -> list[Actor]:
    return [actor._replace(is_sprite=True) for actor in actors]


def on_cue(actors: Iterable[Actor]) -> list[Actor]:
    return [actor._replace(is_on_cue=True) for actor in actors]


def standing(frames: Iterable[str], at: Point, frame_ms: int = 200, from_ms: int = 0) -> Actor:
    """Return an actor that stays in one place, and shows its frames round and round."""
    return Actor(list(frames), [(from_ms, *at)], frame_ms)


def bursting(
    frames: Iterable[str], at: Point, from_ms: int, every_ms: int, frame_ms: int = 150
) -> Actor:
    """Return an actor that shows its frames once, vanishes, and comes again."""
    return Actor([*frames, ""], [(from_ms, *at)], frame_ms, loops=False, every_ms=every_ms)


def winking(frames: Sequence[str], at: Point, from_ms: int, every_ms: int) -> Actor:
    """Return an actor that goes through its frames and back, vanishes, and comes again."""
    return bursting([*frames, *frames[-2::-1]], at, from_ms, every_ms, 200)


def crossing(
    frames: Iterable[str], start: Point, end: Point, ms: int, done: float = 0, frame_ms: int = 200
) -> Actor:
    """Return an actor that goes one way again and again. `done` is how far it has come at 0 ms."""
    began = -round(done * ms)
    return Actor(list(frames), [(began, *start), (began + ms, *end)], frame_ms, every_ms=ms)


def scrolling(name: str, width: int, y: int, ms: int, screen_width: int) -> list[Actor]:
    """Return copies of a picture that fill a band, and go left by their width in `ms`."""
    lefts = range(0, screen_width + width, width)
    return [Actor([name], [(0, x, y), (ms, x - width, y)], every_ms=ms) for x in lefts]


def swaying(
    frames: Iterable[str], at: Point, by: Point, ms: int, from_ms: int = 0, frame_ms: int = 200
) -> Actor:
    """Return an actor that goes so far and comes back, once in `ms`."""
    far = (from_ms + ms // 2, at[0] + by[0], at[1] + by[1])
    return Actor(list(frames), [(from_ms, *at), far, (from_ms + ms, *at)], frame_ms, every_ms=ms)


def circling(
    frames: Iterable[str], about: Point, reach: Point, ms: int, from_ms: int = 0, steps: int = 8
) -> Actor:
    """Return an actor that goes round an ellipse, from its lowest point."""
    (x, y), (across, down) = about, reach
    turns = ((from_ms + ms * at // steps, math.tau * at / steps) for at in range(steps + 1))
    path = [(at, x + round(across * math.sin(a)), y + round(down * math.cos(a))) for at, a in turns]
    return Actor(list(frames), path, 150, every_ms=ms)


def entering(frames: Iterable[str], path: Sequence[Waypoint], frame_ms: int = 150) -> Actor:
    """Return an actor that leaves at the end of its path, where a looping one takes over."""
    ms, x, y = path[-1]
    return Actor(list(frames), [*path[:-1], (ms - 1, x, y), (ms, x, _OUT_OF_SIGHT)], frame_ms)
