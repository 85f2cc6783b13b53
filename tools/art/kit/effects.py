"""Flames, smoke and twinkles, each as the frames of an actor."""

from collections.abc import Sequence

import numpy as np

from ishido_retro.graphics.colours import WHITE
from ishido_retro.graphics.geometry import Point
from tools.art.kit.paint import Array, Paint
from tools.art.kit.scenery import Scene


def phases(count: int) -> Array:
    """So many angles, evenly round a turn."""
    return np.arange(count) * 2 * np.pi / count


def flames(size: Point, colours: Sequence[int], count: int = 4) -> list[Array]:
    """Draw a flame that sways and licks, in colours from its edge to its heart."""
    (width, height), frames = size, []
    for phase in phases(count):
        cel = Scene(*size)
        for layer, colour in enumerate(colours):
            share = 1 - layer / (len(colours) + 0.3)
            up = np.clip((height - cel.y) / height / share / (0.9 + 0.1 * np.cos(phase)), 0, 1)
            sway = 0.2 * width * share * up * np.sin(6 * up - phase)
            half = share * width * 0.46 * np.sin(np.pi * up**0.55)
            cel.paint(abs(cel.x - width / 2 - sway) < half - 0.01, colour)
        frames.append(cel.picture)
    return frames


def smoke(size: Point, paint: Paint, girth: float, count: int = 4) -> list[Array]:
    """Draw a ribbon that rises from the middle of the foot."""
    (width, height), frames = size, []
    for phase in phases(count):
        cel = Scene(*size)
        up = 1 - cel.y / height
        turn = 11 * up**0.8 - phase
        middle = width / 2 + (width / 2 - girth) * up * np.sin(turn)
        half = 0.55 + girth * np.sin(np.pi * up) * np.cos(turn) ** 2
        cel.paint(abs(cel.x - middle) < half, paint)
        frames.append(cel.picture)
    return frames


def twinkle(size: int, colour: int, tall: float = 1) -> list[Array]:
    """Draw a star of four points as it swells."""
    frames, high = [], round(size / tall)
    for share in (0.25, 0.6, 1):
        star = Scene(2 * size + 1, 2 * high + 1)
        across, down = abs(star.x - size - 0.5) / size, abs(star.y - high - 0.5) / high
        reach = (across**0.55 + down**0.55) / share**0.55
        star.paint(reach < 1.01, np.where(reach < 0.75, WHITE, colour))
        frames.append(star.picture)
    return frames
