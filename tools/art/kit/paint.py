"""Pictures as arrays of palette indexes, and the masks, dithers and bevels that fill them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ishido_retro.graphics.choreography import Choreography
from ishido_retro.graphics.pictures import CLEAR

Array = NDArray[Any]
Paint = int | tuple[int, int] | Array  # a colour, a checker of two, or a whole picture

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


class Bank(NamedTuple):
    """What becomes one image bank of resources.pyxres."""

    pictures: dict[str, Array]
    palette: Sequence[int] = ()
    inks: Sequence[Sequence[int]] = ()
    choreography: Choreography = Choreography()  # of a tableau


def blank(width: int, height: int, colour: int = CLEAR) -> Array:
    return np.full((height, width), colour, np.uint8)


def grid(rows: str) -> Array:
    """A mask from rows of # and ., with spaces between the rows."""
    return np.array([[pixel == "#" for pixel in row] for row in rows.split()])


def grids(path: Path) -> dict[str, Array]:
    """A file of masks, a line for each: its name and then its rows."""
    text = path.read_text(encoding="utf-8")
    return {key: grid(rows) for key, rows in (line.split(" ", 1) for line in text.splitlines())}


def tiled(tile: Array, shape: tuple[int, ...]) -> Array:
    repeats = (shape[0] // tile.shape[0] + 1, shape[1] // tile.shape[1] + 1)
    return np.tile(tile, repeats)[: shape[0], : shape[1]]


def pattern(rows: str, ink: int, paper: int) -> Array:
    return np.where(grid(rows), ink, paper)


def fill(picture: Array, mask: Array | bool, paint: Paint) -> None:
    tile = pattern("#. .#", *paint) if isinstance(paint, tuple) else np.atleast_2d(paint)
    picture[:] = np.where(mask, tiled(tile, picture.shape), picture)


def coordinates(shape: tuple[int, ...]) -> tuple[Array, Array]:
    """Each pixel's centre, across and then down."""
    down, across = np.indices(shape) + 0.5
    return across, down


def box(shape: tuple[int, ...], x: int, y: int, width: int, height: int) -> Array:
    across, down = coordinates(shape)
    return (across > x) & (across < x + width) & (down > y) & (down < y + height)


def placed(mask: Array, shape: tuple[int, ...], x: int, y: int) -> Array:
    whole = np.zeros(shape, mask.dtype)
    whole[: mask.shape[0], : mask.shape[1]] = mask[: shape[0], : shape[1]]
    return moved(whole, x, y)


def moved(mask: Array, across: int, down: int) -> Array:
    height, width = mask.shape
    kept = mask[max(-down, 0) : max(height - down, 0), max(-across, 0) : max(width - across, 0)]
    result = np.zeros(mask.shape, mask.dtype)
    result[max(down, 0) :, max(across, 0) :][: kept.shape[0], : kept.shape[1]] = kept
    return result


def grown(mask: Array, steps: int = 1, corners: bool = False) -> Array:
    for _ in range(steps):
        wide = mask | moved(mask, 1, 0) | moved(mask, -1, 0)
        source = wide if corners else mask
        mask = wide | moved(source, 0, 1) | moved(source, 0, -1)
    return mask


def shrunk(mask: Array, steps: int = 1) -> Array:
    return ~grown(~np.pad(mask, 1), steps)[1:-1, 1:-1]


def edge(mask: Array, thickness: int = 1) -> Array:
    return mask & ~shrunk(mask, thickness)


def bevel(picture: Array, mask: Array, lit: Paint, shaded: Paint, depth: int = 1) -> None:
    """Light falls from the top left."""
    for step in range(depth, 0, -1):
        fill(picture, mask & ~(moved(mask, step, 0) & moved(mask, 0, step)), lit)
        fill(picture, mask & ~(moved(mask, -step, 0) & moved(mask, 0, -step)), shaded)


def shades(level: Array, ramp: Sequence[int], sharpness: float = 1.0) -> Array:
    """Dither levels from 0 to 1 along a ramp of colours. Sharper leaves more of it flat."""
    along = np.clip(np.round(level, 6), 0, 0.9999) * (len(ramp) - 1)
    between = (along % 1 - 0.5) * sharpness + 0.5
    steps: Array = along.astype(int) + (between > tiled(_BAYER, level.shape))
    return np.array(ramp, np.uint8)[steps]


def noise(shape: tuple[int, ...], across: float, down: float, seed: int, octaves: int = 3) -> Array:
    """Smooth noise from 0 to 1 whose features are about `across` by `down` pixels. It tiles."""
    random = np.random.RandomState(seed)  # the one generator that NumPy promises not to change
    total = np.zeros(shape)
    for octave in range(octaves):
        counts = [
            max(1, round(side / size)) << octave
            for side, size in zip(shape, (down, across), strict=True)
        ]
        layer = random.random_sample(counts)
        for axis, count in enumerate(counts):
            at = np.arange(shape[axis]) * count / shape[axis]
            low, part = at.astype(int), np.expand_dims(at % 1, 1 - axis)
            part = part * part * (3 - 2 * part)
            layer = layer.take(low, axis) * (1 - part) + layer.take((low + 1) % count, axis) * part
        total += layer / 2**octave
    return total / (2 - 0.5 ** (octaves - 1))
