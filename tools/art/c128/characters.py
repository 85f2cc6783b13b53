"""Pictures made of the Commodore 128's characters: black and one colour to each cell."""

import numpy as np

from ishido_retro.machines.c128 import C128
from tools.art.kit.paint import Array, grid, shades, tiled
from tools.art.kit.scenery import Scene

(
    BLACK, BLUE, GREEN, CYAN, RED, PURPLE, BROWN, GREY,
    DARK_GREY, LIGHT_BLUE, LIGHT_GREEN, LIGHT_CYAN, LIGHT_RED, PINK, YELLOW, WHITE,
) = range(16)  # fmt: skip


def cells(mask: Array) -> Array:
    """Every cell that the mask touches."""
    touched = mask.reshape(mask.shape[0] // 8, 8, -1, 8).any(axis=(1, 3))
    return np.kron(touched, np.ones((8, 8))) > 0


def in_characters(mask: Array, count: int) -> Array:
    """Each cell as the nearest of so many shapes, each picked to mend the most wrong pixels."""
    rows, columns = mask.shape[0] // 8, mask.shape[1] // 8
    cells = mask.reshape(rows, 8, columns, 8).swapaxes(1, 2).reshape(-1, 64)
    shapes, shape_of, uses = np.unique(cells, axis=0, return_inverse=True, return_counts=True)
    apart = (shapes[:, None] != shapes).sum(axis=2)
    picked = [int(uses.argmax())]
    while len(picked) < count:
        wrong = np.minimum(apart, apart[picked].min(axis=0)) @ uses
        picked.append(int(wrong.argmin()))
    nearest: Array = shapes[picked][apart[picked].argmin(axis=0)]
    return nearest[shape_of].reshape(rows, columns, 8, 8).swapaxes(1, 2).reshape(mask.shape)


class Characters(Scene):
    def __init__(self, columns: int = 80, rows: int = 25, paper: int = BLACK) -> None:
        super().__init__(columns * 8, rows * 8, C128.pixel_height, paper)

    def draw(self, mask: Array, colour: int | Array, density: Array | float = 1.0) -> None:
        """Whatever was in the cells that it touches is blacked out, as characters would do."""
        self.paint(cells(mask), BLACK)
        self.paint(mask & (shades(self.y * 0 + density, (0, 1)) > 0), colour)

    def block(self, column: int, row: int, across: int, down: int = 1) -> Array:
        return self.box(column * 8, row * 8, across * 8, down * 8)

    def repeat(self, area: Array, rows: str, colour: int | Array) -> None:
        """Fill an area with a pattern."""
        self.draw(area & tiled(grid(rows), self.shape), colour)

    def scatter_stars(self, count: int, rows: int) -> None:
        random = np.random.RandomState(3)
        for star in range(count):
            row, column = random.randint(rows), random.randint(80)
            y, x = row * 8 + star % 2 * 4 + 1, column * 8 + 2
            self.picture[row * 8 : row * 8 + 8, x : x + 2] = BLACK
            self.picture[y, x : x + 2] = (GREY, DARK_GREY)[star % 2]


def twinkle() -> list[Array]:
    """Draw a star in one cell, from faint to bright."""
    frames = []
    for arm, colour in ((1, GREY), (2, LIGHT_CYAN), (4, WHITE)):
        star = Characters(1, 1)
        across, down = abs(star.x - 4), abs(star.y - 3.5)
        star.draw((across < arm) & (down < 1) | (across < 1) & (down < arm * 0.6), colour)
        frames.append(star.picture)
    return frames
