"""The pictures with which the Oracle's screen casts its lines."""

import math
from collections.abc import Callable

from ishido_retro.graphics.geometry import Rect
from tools.art.kit.cutouts import inked
from tools.art.kit.paint import Array
from tools.art.kit.scenery import Scene


def hexagram_lines(
    place: Rect,
    paint_bar: Callable[[Scene, Array], None],
    *,
    top: int,
    thickness: int,
    gap: int,
    margin: int = 0,
) -> dict[str, Array]:
    """Draw "yang" and "yin". `paint_bar` is given a clear scene for each, and its bar's mask."""
    lines = {}
    for name, opening in (("yang", 0), ("yin", gap)):
        line = Scene(place.w, place.h // 6)
        bar = line.box(margin, top, place.w - 2 * margin, thickness)
        paint_bar(line, bar & (line.out >= opening / 2))
        lines[name] = line.picture
    return lines


def changing_ring(place: Rect, x: float, across: float, down: float, colour: int) -> Array:
    """Draw a ring to stand beside a changing line, from its centre and its radii."""
    mark = Scene(math.ceil(x + across) + 1, place.h // 6)
    return inked(abs(mark.reach(x, mark.shape[0] / 2, across, down) - 0.75) < 0.25, colour)
