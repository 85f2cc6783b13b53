"""What boards are made of: inlaid squares, grain, veins and wallpapers."""

from collections.abc import Callable

import numpy as np

from ishido_retro.graphics.colours import Palette
from tools.art.kit.paint import (
    Array,
    Bank,
    Paint,
    bevel,
    blank,
    box,
    coordinates,
    fill,
    noise,
    placed,
)
from tools.art.kit.strokes import draw

BAMBOO = (
    "=L 4 0 4 10; L 3.4 4 6.6 4; L 3.4 9.6 6.6 9.6; Q 6.4 4 8.4 2 10.2 1.6 8.6 3.4;"
    " Q 3.6 9.4 1.6 7.4 0 7 1.4 8.8"
)
CONFETTI = (
    "O 2.5 2.5 1.6; L 6 4 9 4 7.5 1 6 4; L 1 6 4 6 4 9 1 9 1 6;"
    " L 7.5 5.6 9.4 7.5 7.5 9.4 5.6 7.5 7.5 5.6"
)


def board(within: Array, beyond: Array, backdrop: Array, colours: Palette = ()) -> Bank:
    """Three tiles, and the board's share of the palette on a machine whose colours are chosen."""
    return Bank({"within": within, "beyond": beyond, "backdrop": backdrop}, colours)


def square(cell: tuple[int, int], paint: Paint, lit: Paint, shaded: Paint, joint: Paint) -> Array:
    """One inlaid piece, with the joint along its top and left."""
    picture = blank(*cell)
    piece = box(picture.shape, 1, 1, *cell)
    fill(picture, True, joint)
    fill(picture, piece, paint)
    bevel(picture, piece, lit, shaded)
    return picture


def stamp(
    picture: Array, drawing: str, size: tuple[int, int], paint: Paint, pen: float = 1
) -> Array:
    x, y = (picture.shape[1] + 1 - size[0]) // 2, (picture.shape[0] + 1 - size[1]) // 2
    fill(picture, placed(draw(drawing, *size, (pen, pen)), picture.shape, x, y), paint)
    return picture


def wallpaper(drawing: str, size: tuple[int, int], ink: int, paper: int, pen: float = 1.5) -> Array:
    return np.where(draw(drawing, *size, (pen, max(1, pen * 0.7))), ink, paper)


def waves(width: int, height: int, ink: int, paper: int, rings: int = 4) -> Array:
    """Seigaiha: rows of fans, each row laid over the one behind."""
    picture = blank(width, height, paper)
    x, y = coordinates(picture.shape)
    for row in range(-1, 5):
        for column in (-1, 0, 1):
            across = (x - (column + row % 2 / 2) * width) / (width / 2 * 1.1)
            reach = np.hypot(across, (y - row * height / 2) / height)
            fill(picture, reach < 1, np.where(reach * rings % 1 > 0.66, ink, paper))
    return picture


def parquet(piece: Callable[[int], Array], across: int = 3) -> Array:
    return np.block([[piece(row * across + column) for column in range(across)] for row in (0, 1)])


def grain(shape: tuple[int, int], seed: int, rings: float = 5) -> Array:
    """Growth rings and pores, running down; every other piece is laid the other way."""
    turned = seed % 2 == 1
    shape = shape[::-1] if turned else shape
    x, _ = coordinates(shape)
    wander = x / 40 + 0.9 * noise(shape, 34, 70, seed, 2)
    level = 0.62 * (wander * rings % 1) + 0.38 * noise(shape, 1.3, 14, seed + 50, 1)
    return level.T if turned else level


def veins(shape: tuple[int, int], seed: int) -> Array:
    x, y = coordinates(shape)
    run = (x + (y if seed % 2 else -y)) / 24 + 6 * noise(shape, 36, 36, seed, 4)
    level: Array = np.abs(np.sin(run)) ** 0.45
    return level
