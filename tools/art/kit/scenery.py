"""The sheet on which a tableau's scene or one of its actors is drawn."""

import numpy as np

from ishido_retro.graphics.colours import BLACK
from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.cutouts import inked, lay
from tools.art.kit.paint import (
    Array,
    Paint,
    blank,
    box,
    coordinates,
    edge,
    fill,
    grown,
    noise,
    placed,
)
from tools.art.kit.strokes import draw


class Scene:
    """A picture, and masks of its shape to paint it through. It begins clear, or as its ground."""

    def __init__(
        self,
        width: int,
        height: int,
        tall: float = 1,
        ground: int = CLEAR,
        scale: tuple[float, float] = (1, 1),
    ) -> None:
        self.picture = blank(width, height, ground)
        self.shape = self.picture.shape
        self.x, self.y = coordinates(self.shape)
        self.out = abs(self.x - width / 2)  # how far each pixel is from the upright middle
        self.tall = tall  # a pixel's height over its width
        self._scale = np.array(scale)  # of what is plotted

    def paint(self, mask: Array | bool, paint: Paint) -> None:
        fill(self.picture, mask, paint)

    def outlined(self, mask: Array, paint: Paint, rim: int | None = BLACK) -> None:
        """Paint a mask, with a line just outside it if it has a rim."""
        if rim is not None:
            self.paint(grown(mask), rim)
        self.paint(mask, paint)

    def edged(self, mask: Array, paint: Paint, rim: int = BLACK) -> None:
        """Paint a mask, with a line just inside it."""
        self.paint(mask, paint)
        self.paint(edge(mask), rim)

    def plot(self, drawing: str, paint: Paint, rim: int | None = None, pen: int = 1) -> Array:
        """Paint a drawing that is measured in pixels, and return its mask."""
        mask = self.plotted(drawing, pen)
        self.outlined(mask, paint, rim)
        return mask

    def stamp(self, picture: Array, x: int, y: int) -> None:
        lay(self.picture, picture, x, y)

    def box(self, x: int, y: int, width: int, height: int) -> Array:
        return box(self.shape, x, y, width, height)

    def figure(
        self, drawing: str, x: int, y: int, width: int, height: int, pen: float = 0.1
    ) -> Array:
        """A drawing stretched over a box."""
        return placed(
            draw(drawing, width, height, (pen, max(pen / self.tall, min(pen, 1)))), self.shape, x, y
        )

    def stretched(self, drawing: str, pen: float = 0.1) -> Array:
        """A drawing stretched over the whole picture."""
        return self.figure(drawing, 0, 0, self.shape[1], self.shape[0], pen)

    def plotted(self, drawing: str, pen: int = 1) -> Array:
        """A drawing that is measured in pixels: L, S, B, P, Q, and D and O with both radii."""
        mask, nib = np.zeros(self.shape, np.uint8), (pen, max(1, round(pen / self.tall)))
        for command in drawing.split(";"):
            letter, *numbers = command.split()
            points = np.array(numbers, float).reshape(-1, 2) * self._scale
            is_round = letter in "DO"
            bounds = points[0] + points[1] * [[-1], [1]] if is_round else points
            corner = np.floor(bounds.min(axis=0)).astype(int) - 6
            size = np.ceil(bounds.max(axis=0)).astype(int) + 6 - corner
            points[: 1 if is_round else None] -= corner
            fitted = " ".join([letter, *map(str, (points * 10 / size).ravel())])
            stroke = draw(fitted, size[0] + nib[0], size[1] + nib[1], nib)
            lay(mask, inked(stroke, 1), *(corner - np.array(nib) // 2))
        return mask > 0

    def noise(self, across: float, down: float, seed: int, octaves: int = 3) -> Array:
        return noise(self.shape, across, down, seed, octaves)

    def reach(self, x: float, y: float, across: float, down: float = 0) -> Array:
        """How far each pixel is from a centre, with 1 on the edge of the ellipse."""
        far: Array = np.hypot((self.x - x) / across, (self.y - y) / (down or across / self.tall))
        return far

    def ridge(self, level: float, height: float, span: float, seed: int) -> Array:
        """How far below a line of hills each pixel is."""
        line = noise((1, self.shape[1]), span, 1, seed, 5)
        depth: Array = self.y - level + (line - 0.5) * 2 * height
        return depth

    def cloud(self, x: float, y: float, length: float, thickness: float) -> Array:
        """The long rounded bands of mist in a woodblock print."""
        mask = np.zeros(self.shape, bool)
        for shift, drop, share in ((0, 0, 1), (0.3, 1.7, 0.7), (-0.25, -1.7, 0.5)):
            past = np.maximum(abs(self.x - x - shift * length) - share * length / 2, 0)
            mask |= np.hypot(past / self.tall, self.y - y - drop * thickness) < thickness
        return mask

    def needles(self, x: float, y: float, size: float) -> Array:
        """How much a pad of pine needles is lit, from 0 to 1; negative outside it."""
        reach = self.reach(x, y, size, size * 0.36 / self.tall)
        ragged = (
            reach + 0.7 * (self.noise(3, 4, 3, 2) - 0.5) + 0.5 * (self.noise(14, 9, 8, 1) - 0.5)
        )
        light = 0.45 - (self.y - y) / (size * 0.6 / self.tall) + self.noise(2, 3, 5, 1) - 0.5
        return np.where(ragged < 1, np.clip(light, 0, 1), -1)


def scattered(count: int, far: Point, seed: int, near: Point = (0, 0)) -> Array:
    """Return places by chance, as for stars, between two corners."""
    return np.random.RandomState(seed).randint(near, far, (count, 2))
