"""Cut-outs for a tableau's actors, and the few that several machines share."""

from collections.abc import Iterable, Sequence

import numpy as np

from ishido_retro.graphics.choreography import Actor
from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.paint import Array, Paint, blank, fill
from tools.art.kit.scenery import Scene
from tools.art.kit.strokes import draw


def cutout(width: int, height: int, tall: float = 1) -> Scene:
    """Return a scene that is see-through until it is painted."""
    scene = Scene(width, height, tall)
    scene.paint(True, CLEAR)
    return scene


def painted(mask: Array, paint: Paint) -> Array:
    picture = blank(mask.shape[1], mask.shape[0])
    fill(picture, mask, paint)
    return picture


def lined(level: Array, ramp: Sequence[int], sharpness: float = 2) -> Array:
    """Shade along a ramp as `shades` does, but in whole lines, which pack far smaller."""
    along = np.clip(np.round(level, 6), 0, 0.9999) * (len(ramp) - 1)
    thresholds = np.resize([0.125, 0.625, 0.375, 0.875], len(level))[:, None]
    steps: Array = along.astype(int) + ((along % 1 - 0.5) * sharpness + 0.5 > thresholds)
    return np.array(ramp, np.uint8)[steps]


def trimmed(picture: Array) -> tuple[Array, Point]:
    """Cut away the see-through margin, and say where the rest lay."""
    ys, xs = np.nonzero(picture != CLEAR)
    left, top = int(xs.min()), int(ys.min())
    return picture[top : ys.max() + 1, left : xs.max() + 1], (left, top)


def to_and_fro(frames: Iterable[str]) -> list[str]:
    names = list(frames)
    return names + names[-2:0:-1]


def on_cue(actors: Iterable[Actor]) -> list[Actor]:
    return [actor._replace(is_on_cue=True) for actor in actors]


def drifting(frames: Iterable[str], at: Point, span: Point, pixel_ms: int, frame_ms: int) -> Actor:
    """Return an actor that is `at` a place now, on its way from one x to another for ever."""
    (x, y), (start, end) = at, span
    # A little early, so that no step falls on half a pixel and is rounded unevenly.
    began, ms = -abs(x - start) * pixel_ms - 10, abs(end - start) * pixel_ms
    return Actor(list(frames), [(began, start, y), (began + ms, end, y)], frame_ms, every_ms=ms)


def flapping(size: Point, pen: float, colour: int) -> list[Array]:
    """Draw a distant bird with its wings up, level and down."""
    wings = ("=S 5 7 3 2.5 0 0", "=S 5 7 2.8 3.6 0 4.6", "=S 5 6 2.8 5.6 .6 10")
    return [painted(draw(f"{wing}; D 5 7 1 2", *size, (pen, pen)), colour) for wing in wings]


def smoke(size: Point, frames: int, inks: Sequence[Paint]) -> list[Array]:
    """Draw a thread of incense smoke that winds upward, in inks from its foot to its top."""
    (width, height), pictures = size, []
    for frame in range(frames):
        scene = cutout(width, height)
        risen = 1 - scene.y / height
        sway = np.sin(2 * np.pi * (2.2 * risen**0.8 - frame / frames))
        aside = abs(scene.x - width / 2 - sway * risen * width * 0.36)
        thread = aside < 0.7 + width * 0.13 * risen * abs(sway)
        for at, ink in enumerate(inks):
            scene.paint(thread & (risen > at / len(inks)), ink)
        pictures.append(scene.picture)
    return pictures
