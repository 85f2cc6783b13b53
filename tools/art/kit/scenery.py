"""What the title pictures are made of: ridges, clouds, trees, buildings and the logo."""

import numpy as np

from tools.art.kit.paint import (
    Array,
    Paint,
    blank,
    coordinates,
    fill,
    grown,
    moved,
    noise,
    placed,
)
from tools.art.kit.strokes import draw
from tools.art.kit.symbols import KANJI, LETTERS

TORII = (
    "P 0 0 2 .7 8 .7 10 0 9.5 1.4 8 1.8 2 1.8 .5 1.4; P 1 3 9 3 9 3.8 1 3.8;"
    " =P 2.3 1.6 3.1 1.6 2.9 10 1.8 10; P 4.6 1.6 5.4 1.6 5.4 3.2 4.6 3.2"
)
CRANE = (
    "S 0 4.6 1.6 4.2 3.4 5.2; Q 3 5.2 5 4.4 7 5.4 5 6.2; P 3.8 5 5 1.4 8.4 0 6.4 2.6 6 5;"
    " P 4 5.6 5.6 8.6 8 10 6.4 7.4 6 5.6; L 7 5.5 10 6"
)
FUJI = "P -.2 10 1.6 7.6 3.1 4.4 4.3 .4 4.8 .7 5.2 .3 5.7 .5 6.9 4.4 8.4 7.6 10.2 10"


def pagoda(storeys: int) -> str:
    parts, pitch = ["P 4.8 0 5.2 0 5.2 2 4.8 2; D 5 .7 .6 .1; D 5 1.1 .8 .1"], 8.4 / storeys
    for storey in range(storeys):
        top, reach = 1.6 + storey * pitch, 3.3 + 1.7 * storey / (storeys - 1)
        eave, wall = top + 0.42 * pitch, 0.42 * reach
        parts.append(
            f"=P 5 {top} {5 - wall} {top + 0.2 * pitch}"
            f" {5.8 - reach} {eave} {5 - reach} {eave - 0.14 * pitch}"
            f" {5.5 - reach} {eave + 0.16 * pitch} {5 - wall} {eave + 0.2 * pitch}"
            f" {5 - wall} {top + 1.2 * pitch} 5.1 {top + 1.2 * pitch}"
        )
    return ";".join(parts)


class Scene:
    def __init__(self, width: int, height: int, tall: float = 1) -> None:
        self.picture = blank(width, height, 0)
        self.shape = self.picture.shape
        self.x, self.y = coordinates(self.shape)
        self.tall = tall  # a pixel's height over its width

    def paint(self, mask: Array | bool, paint: Paint) -> None:
        fill(self.picture, mask, paint)

    def noise(self, across: float, down: float, seed: int, octaves: int = 3) -> Array:
        return noise(self.shape, across, down, seed, octaves)

    def figure(
        self, drawing: str, x: int, y: int, width: int, height: int, pen: float = 0.1
    ) -> Array:
        return placed(
            draw(drawing, width, height, (pen, max(pen / self.tall, min(pen, 1)))), self.shape, x, y
        )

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


def lettering(word: str, height: int, tall: float, pen: tuple[float, float]) -> Array:
    letters = []
    for letter in word:
        share, drawing = LETTERS[letter]
        mask = draw(drawing, round(height * share * tall), height + 4, pen, slant=0.3 / tall)
        letters.append(np.pad(mask, ((0, 0), (0, max(1, round(height * tall / 16))))))
    return np.hstack(letters)


def kanji(width: int, height: int, pen: tuple[float, float]) -> Array:
    """Stone and way, side by side."""
    return np.hstack(
        [np.pad(draw(sign, width, height, pen), ((0, 0), (0, width // 5))) for sign in KANJI]
    )


def logo(word: Array, signs: Array, paint: Paint, rim: int, drop: int) -> Array:
    width = word.shape[1] + 8
    shape = (word.shape[0] + signs.shape[0] + 12, width)
    mask = placed(word, shape, 2, 2)
    mask |= placed(signs, shape, (width - signs.shape[1]) // 2, word.shape[0] + 6)
    picture = blank(shape[1], shape[0])
    for step in range(drop + 1):
        fill(picture, moved(grown(mask, corners=True), step, step), rim)
    fill(picture, mask, paint)
    return picture
