"""What moves in a tableau: frames by name, things that drift across, and fireworks."""

from collections.abc import Iterable, Sequence

import numpy as np

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.geometry import Point
from tools.art.kit.paint import Array, blank


def numbered(name: str, frames: Iterable[Array]) -> dict[str, Array]:
    """Name frames for a bank. A list of the keys is an actor's frames."""
    return {f"{name}{at}": frame for at, frame in enumerate(frames)}


def standing(frames: Iterable[str], at: Point, frame_ms: int = 200, from_ms: int = 0) -> Actor:
    """Return an actor that stays in one place, and shows its frames round and round."""
    return Actor(list(frames), [(from_ms, *at)], frame_ms)


def crossing(
    frames: Iterable[str], start: Point, end: Point, ms: int, done: float = 0, frame_ms: int = 200
) -> Actor:
    """Return an actor that goes one way again and again. `done` is how far it has come at 0 ms."""
    began = -round(done * ms)
    return Actor(list(frames), [(began, *start), (began + ms, *end)], frame_ms, every_ms=ms)


def burst(
    size: Point, colours: Sequence[int], frames: int = 8, rays: int = 16, dot: Point = (1, 1)
) -> list[Array]:
    """Draw a firework that opens, sags and dies, in colours from the hottest to the coolest."""
    (width, height), pictures = size, []
    for frame in range(frames):
        age, picture = (frame + 1) / frames, blank(*size)
        reach, tail = 1 - (1 - age) ** 2.5, 0.45 * (1 - age)
        for shell, twist in ((0.9, 0), (0.55, 0.5)):
            angles = (np.arange(rays) + twist) * 2 * np.pi / rays
            for behind in np.arange(0, tail + 0.01, 2 * dot[0] / width)[::-1]:
                far = shell * max(0, reach - behind) / 2
                xs = (0.5 + far * np.cos(angles)) * (width - dot[0])
                ys = (0.45 + far * np.sin(angles) + 0.1 * age * age) * (height - dot[1])
                colour = colours[min(len(colours) - 1, int((age * 0.8 + behind) * len(colours)))]
                for x, y in zip(xs.round().astype(int), ys.round().astype(int), strict=True):
                    picture[y : y + dot[1], x : x + dot[0]] = colour
        pictures.append(picture)
    return pictures


def bursting(
    frames: Iterable[str], at: Point, from_ms: int, every_ms: int, frame_ms: int = 150
) -> Actor:
    """Return an actor that shows its frames once, vanishes, and comes again."""
    return Actor([*frames, ""], [(from_ms, *at)], frame_ms, loops=False, every_ms=every_ms)
