"""Figures drawn on clear ground, as for a cartoon: flames, smoke, cranes and what they need."""

from collections.abc import Sequence

import numpy as np

from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.paint import Array, Paint, blank, grown
from tools.art.kit.scenery import Scene
from tools.art.kit.strokes import draw


class Cel(Scene):
    """A scene that begins clear. Its drawings are measured in pixels, times its scale."""

    def __init__(
        self, width: int, height: int, tall: float = 1, scale: tuple[float, float] = (1, 1)
    ) -> None:
        super().__init__(width, height, tall)
        self.picture, self._scale = blank(width, height), np.array(scale)

    def mask(self, drawing: str, pen: int = 1) -> Array:
        """Take the commands L, S, B, P, Q, and D and O with both radii."""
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
            _lay(mask, np.where(stroke, 1, CLEAR), *(corner - np.array(nib) // 2))
        return mask > 0

    def part(self, drawing: str, paint: Paint, rim: Paint | None = None, pen: int = 1) -> Array:
        """Paint a drawing, with a line round it if there is a rim, and return its mask."""
        mask = self.mask(drawing, pen)
        self.rimmed(mask, paint, rim)
        return mask

    def rimmed(self, mask: Array, paint: Paint, rim: Paint | None) -> None:
        if rim is not None:
            self.paint(grown(mask), rim)
        self.paint(mask, paint)

    def lay(self, picture: Array, x: int, y: int) -> None:
        _lay(self.picture, picture, x, y)


def _lay(under: Array, picture: Array, x: int, y: int) -> None:
    picture = picture[max(-y, 0) :, max(-x, 0) :]
    area = under[max(y, 0) :, max(x, 0) :][: picture.shape[0], : picture.shape[1]]
    picture = picture[: area.shape[0], : area.shape[1]]
    area[:] = np.where(picture == CLEAR, area, picture)


def dotted(rows: str) -> Array:
    """Read a picture from rows of hex digits, where a full stop is clear."""
    pixels = [[CLEAR if dot == "." else int(dot, 16) for dot in row] for row in rows.split()]
    return np.array(pixels, np.uint8)


def phases(count: int) -> Array:
    return np.arange(count) * 2 * np.pi / count


def flames(size: Point, colours: Sequence[int], count: int = 4) -> list[Array]:
    """Draw a flame that sways and licks, in colours from its edge to its heart."""
    (width, height), frames = size, []
    for phase in phases(count):
        cel = Cel(*size)
        for layer, colour in enumerate(colours):
            share = 1 - layer / (len(colours) + 0.3)
            up = np.clip((height - cel.y) / height / share / (0.9 + 0.1 * np.cos(phase)), 0, 1)
            sway = 0.2 * width * share * up * np.sin(6 * up - phase)
            half = share * width * 0.46 * np.sin(np.pi * up**0.55)
            cel.paint(abs(cel.x - width / 2 - sway) < half - 0.01, colour)
        frames.append(cel.picture)
    return frames


def smoke(size: Point, colours: Sequence[int], count: int = 8, girth: float = 2) -> list[Array]:
    """Draw a ribbon that rises from the middle of the foot, and thins from the first colour on."""
    (width, height), frames = size, []
    for phase in phases(count):
        cel = Cel(*size)
        up = 1 - cel.y / height
        turn = 13 * up**0.8 - phase
        for lag, colour in ((1.1, colours[-1]), (0, colours[0])):
            middle = width / 2 + (width / 2 - girth) * up**0.9 * np.sin(turn - lag)
            half = 0.55 + girth * np.sin(np.pi * up) * np.cos(turn - lag) ** 2 / (1 + 2 * lag)
            ribbon = abs(cel.x - middle) < half
            cel.paint(ribbon & (up < 0.7), colour)
            cel.paint(ribbon & (up >= 0.7), (colours[-1], CLEAR))
        frames.append(cel.picture)
    return frames


def cranes(size: Point, plumage: int, quills: int, rim: int | None, count: int = 6) -> list[Array]:
    """Draw one beat of the wings of a crane that flies to the left."""
    frames = []
    for phase in phases(count):
        cel = Cel(*size, scale=(size[0] / 48, size[1] / 40))
        arm, hand = 9 * np.cos(phase) + 1, 9 * np.cos(phase - 0.9)
        wrist, tip = 20 - arm, 20 - arm - hand
        far = cel.mask(f"P 18 20 14 {20 - arm * 0.9} 17 {20 - (arm + hand) * 0.85} 25 20")
        wing = cel.mask(
            f"P 19 21 18 {wrist} 23 {wrist - hand * 0.7} 32 {tip} 30 {wrist - hand * 0.5}"
            f" 32 {wrist - hand * 0.2} 30 21"
        )
        body = cel.mask("Q 15 21 22 18.5 30 19.5 36 22 29 24 21 24; D 6 18.5 2.2 1.6")
        body |= cel.mask("S 6 19 11 20 17 21.5", 1 + size[0] // 36)
        body |= cel.mask("S 1 19.5 5 18.5; S 33 23 40 24 46 25.5")
        cel.rimmed(far | body | wing, plumage, rim)
        if abs(arm) > 3:
            cel.paint(far & ~wing & ~body, quills)
            cel.paint(wing & ~body & (cel.x > size[0] * 0.6), quills)
        frames.append(cel.picture)
    return frames
