"""A small language for line art, drawn straight onto a machine's own pixels.

A drawing is commands between semicolons, on a square from 0 to 10 with y running down:
L line, S smooth line, B brush stroke, P filled polygon, Q filled smooth shape (all x y x y ...);
O ring and D disc (x y radius [radius down]); A arc (x y radius from to, in degrees).
Before the letter, - erases, = mirrors as well, and a digit makes that many turned copies.
"""

from itertools import pairwise

import numpy as np

from tools.art.kit.paint import Array, coordinates


def _smooth(points: Array, closed: bool) -> Array:
    """A Catmull-Rom curve through the points."""
    ends = (points[-1:], points, points[:2]) if closed else (points[:1], points, points[-1:])
    guide = np.concatenate(ends)
    t = np.linspace(0, 1, 7)[:, None]
    return np.concatenate(
        [
            b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
            for a, b, c, d in zip(guide, guide[1:], guide[2:], guide[3:], strict=False)
        ]
    )


def _points(letter: str, numbers: list[float]) -> Array:
    if letter in "ODA":
        x, y, radius, *rest = numbers
        start, stop = rest if letter == "A" else (0, 360)
        tall = rest[0] if rest and letter != "A" else radius
        angles = np.radians(np.linspace(start, stop, 49))
        return np.stack([x + radius * np.cos(angles), y + tall * np.sin(angles)], axis=1)
    points = np.reshape(numbers, (-1, 2))
    return _smooth(points, letter == "Q") if letter in "SBQ" else points


def _copies(points: Array, prefix: str) -> list[Array]:
    count = int("".join(filter(str.isdigit, prefix)) or 1)
    spot = points[:, 0] - 5 + 1j * (points[:, 1] - 5)
    turned = [spot * np.exp(2j * np.pi * turn / count) for turn in range(count)]
    if "=" in prefix:
        turned += [-np.conj(copy) for copy in turned]
    return [np.stack([copy.real, copy.imag], axis=1) for copy in turned]


def _inside(points: Array, x: Array, y: Array) -> Array:
    inside = np.zeros(x.shape, bool)
    for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
    return inside


def _along(points: Array, x: Array, y: Array, widths: Array) -> Array:
    near = np.zeros(x.shape, bool)
    for (start, stop), width in zip(pairwise(points), widths, strict=False):
        run, across, down = stop - start, x - start[0], y - start[1]
        t = np.clip((across * run[0] + down * run[1]) / max((run * run).sum(), 1e-9), 0, 1)
        near |= np.round((across - t * run[0]) ** 2 + (down - t * run[1]) ** 2, 5) <= width**2 / 4
    return near


def draw(
    drawing: str, width: int, height: int, pen: tuple[float, float] = (2, 2), slant: float = 0
) -> Array:
    """A mask. The pen's size is in pixels, and `slant` turns it into a broad nib."""
    x, y = coordinates((height, width))
    x, y = x - width / 2, y - height / 2
    nib = np.array(pen)
    scale = (np.array([width, height]) - nib) / 10
    # Straight strokes sit on whole pixels, so that all of them are equally thick.
    offset = (np.array([width, height]) - np.round(nib)) % 2 / 2
    mask = np.zeros((height, width), bool)
    for command in drawing.split(";"):
        name, *numbers = command.split()
        prefix, letter = name[:-1], name[-1]
        for copy in _copies(_points(letter, list(map(float, numbers))), prefix):
            points = np.round(copy * scale, 5)
            if letter == "L":
                size = np.abs(points)
                points = np.where(points < 0, -1, 1) * (np.floor(size - offset + 0.5) + offset)
            if letter in "PQD":
                shape = _inside(points, x, y + 1e-4)
            else:
                progress = np.linspace(0, 1, len(points))
                widths = 1.35 - 0.7 * progress**2 if letter == "B" else progress * 0 + 1.05
                held = np.stack([points[:, 0], points[:, 1] + slant * points[:, 0]], axis=1) / nib
                shape = _along(held, x / nib[0], (y + slant * x) / nib[1], widths)
            mask = mask & ~shape if "-" in prefix else mask | shape
    return mask
