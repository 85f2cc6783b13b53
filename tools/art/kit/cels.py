"""Figures drawn on clear sheets, as an animator's are, and the paths that carry them."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from ishido_retro.graphics.choreography import Actor, Waypoint
from ishido_retro.graphics.colours import BLACK
from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.motion import burst
from tools.art.kit.paint import Array, Paint, blank, box, grid, grown
from tools.art.kit.scenery import Scene

_OUT_OF_SIGHT = -300
_WINGBEAT = (
    "##.......## ..##...##.. ....#.#.... .....#..... ...........",
    "........... .###...###. #...#.#...# .....#..... ...........",
    "........... ........... ..###.###.. .#...#...#. #.........#",
)


class Cel(Scene):
    def __init__(self, width: int, height: int, tall: float = 1, ground: int = CLEAR) -> None:
        super().__init__(width, height, tall)
        self.picture = blank(width, height, ground)
        self.out = abs(self.x - width / 2)  # how far each pixel is from the upright middle

    def part(self, drawing: str, pen: float = 0.1) -> Array:
        """A drawing stretched over the whole cel."""
        return self.figure(drawing, 0, 0, self.shape[1], self.shape[0], pen)

    def box(self, x: int, y: int, width: int, height: int) -> Array:
        return box(self.shape, x, y, width, height)

    def outlined(self, mask: Array, paint: Paint, ink: int = BLACK) -> None:
        self.paint(grown(mask), ink)
        self.paint(mask, paint)

    def stamp(self, picture: Array, x: int, y: int) -> None:
        under = self.picture[y : y + picture.shape[0], x : x + picture.shape[1]]
        over = picture[: under.shape[0], : under.shape[1]]
        under[over != CLEAR] = over[over != CLEAR]


def inked(mask: Array, paint: Paint) -> Array:
    cel = Cel(mask.shape[1], mask.shape[0])
    cel.paint(mask, paint)
    return cel.picture


def banded(level: Array, ramp: Sequence[int]) -> Array:
    """Levels from 0 to 1 as flat bands along a ramp, which pack smaller than a dither."""
    steps = (np.clip(np.round(level, 6), 0, 0.9999) * len(ramp)).astype(int)
    picture: Array = np.array(ramp, np.uint8)[steps]
    return picture


def hexagram_lines(width: int, pitch: int, thickness: int, gap: int) -> dict[str, Array]:
    """Masks of a whole line and a broken one."""
    cel = Cel(width, pitch)
    yang = cel.box(1, (pitch - thickness) // 2, width - 2, thickness)
    return {"yang": yang, "yin": yang & (cel.out > gap / 2)}


def flames(size: Point, ramp: Sequence[int], count: int = 4) -> list[Array]:
    """Draw a flame that licks upwards, in colours from its rim to its heart."""
    pictures = []
    for frame in range(count):
        cel = Cel(*size)
        up, turn = 1 - cel.y / size[1], 2 * np.pi * frame / count
        across = cel.x / size[0] * 2 - 1 - 0.4 * up * np.sin(7 * up - turn)
        girth = 2.3 * np.sqrt(up) * (1 - up) ** 1.2 * (1 + 0.2 * np.sin(12 * up - turn))
        heat = girth - abs(across)
        cel.paint(heat > 0, banded(heat * (1.4 - up), ramp))
        pictures.append(cel.picture)
    return pictures


def firework(size: Point, colours: Sequence[int], rays: int, dot: Point = (2, 2)) -> list[Array]:
    """Draw a burst in only four frames: those in which it is fullest, and one of embers."""
    frames = burst(size, colours, 12, rays, dot)
    return [frames[at] for at in (1, 3, 5, 10)]


def gulls(ink: int) -> list[Array]:
    """Draw a far bird's wingbeat."""
    return [inked(grid(rows), ink) for rows in _WINGBEAT]


def drifting(
    frames: Iterable[str], start: Point, end: Point, pixel_ms: int, done: float = 0
) -> Actor:
    """Return an actor that goes one way again and again, and steps on tenths of a second.

    So any number of them redraw the screen only ten times a second.
    """
    ms = pixel_ms * max(abs(to - at) for at, to in zip(start, end, strict=True))
    # A pixel is rounded at its half, so this start puts each step just before a tenth.
    began = -100 * round(done * ms / 100) - (75 if pixel_ms % 200 else 25)
    return Actor(list(frames), [(began, *start), (began + ms, *end)], 300, every_ms=ms)


def scrolling(name: str, width: int, y: int, ms: int, screen_width: int) -> list[Actor]:
    """Return copies of a picture that fill a band, and go left by their width in `ms`."""
    lefts = range(0, screen_width + width, width)
    return [Actor([name], [(0, x, y), (ms, x - width, y)], every_ms=ms) for x in lefts]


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


def as_sprites(actors: Iterable[Actor]) -> list[Actor]:
    return [actor._replace(is_sprite=True) for actor in actors]


def on_cue(actors: Iterable[Actor]) -> list[Actor]:
    return [actor._replace(is_on_cue=True) for actor in actors]
