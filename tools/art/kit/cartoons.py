"""Figures drawn on clear ground, as for a cartoon: flames, smoke, birds and fireworks."""

from collections.abc import Sequence

import numpy as np

from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.paint import Array, Paint, blank, grown, moved
from tools.art.kit.scenery import Scene
from tools.art.kit.strokes import draw

_WINGS = (  # the near one and the far one, as they fall and rise again
    ("20 21 18 14 22 7 33 1 31 5 35 4 32 9 35 9 32 13 33 14 30 21",
     "18 20 14 14 12 8 16 2 17 6 19 5 23 20"),
    ("19 21 20 15 27 11 43 9 39 12 41 13 36 15 37 17 30 21", "18 20 15 15 17 10 26 6 23 11 24 20"),
    ("20 21 18 28 21 35 30 42 29 38 33 39 31 34 34 34 31 29 31 22",
     "18 22 14 27 12 33 16 39 17 35 19 36 22 23"),
    ("19 21 19 27 26 32 40 35 37 32 39 31 34 28 31 22", "18 22 15 27 17 32 24 36 22 31 24 23"),
)  # fmt: skip
_DISTANT = (
    "00.....00 ..0...0.. ...0.0... ....0....", "......... .00...00. 0..0.0..0 ....0....",
    "......... ......... .000.000. 0...0...0", "......... .00...00. 0..0.0..0 ....0....",
)  # fmt: skip


class Cartoon(Scene):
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
        cel = Cartoon(*size)
        for layer, colour in enumerate(colours):
            share = 1 - layer / (len(colours) + 0.3)
            up = np.clip((height - cel.y) / height / share / (0.9 + 0.1 * np.cos(phase)), 0, 1)
            sway = 0.2 * width * share * up * np.sin(6 * up - phase)
            half = share * width * 0.46 * np.sin(np.pi * up**0.55)
            cel.paint(abs(cel.x - width / 2 - sway) < half - 0.01, colour)
        frames.append(cel.picture)
    return frames


def smoke(size: Point, colour: int, girth: float, count: int = 4) -> list[Array]:
    """Draw a ribbon that rises from the middle of the foot."""
    (width, height), frames = size, []
    for phase in phases(count):
        cel = Cartoon(*size)
        up = 1 - cel.y / height
        turn = 11 * up**0.8 - phase
        middle = width / 2 + (width / 2 - girth) * up * np.sin(turn)
        half = 0.55 + girth * np.sin(np.pi * up) * np.cos(turn) ** 2
        cel.paint(abs(cel.x - middle) < half, colour)
        frames.append(cel.picture)
    return frames


def cranes(size: Point, plumage: int, quills: int, rim: int | None) -> list[Array]:
    """Draw one beat of the wings of a crane that flies to the left."""
    frames = []
    for near, far in _WINGS:
        cel = Cartoon(*size, scale=(size[0] / 50, size[1] / 43))
        body = cel.mask("Q 16 21 22 18.5 29 19 36 22 29 24.5 21 24.5; D 7 18.5 2.4 1.7")
        body |= cel.mask("S 7 19 12 20.5 18 21.5", 1 + size[0] // 36)
        wing = cel.mask(f"P {near}")
        cel.part(f"P {far}", plumage, rim)
        cel.rimmed(body | wing, plumage, rim)
        cel.paint(wing & ~body & ~moved(wing | body, -size[0] // 16, 0), quills)
        cel.part("S 1 19.5 4 18.5; S 34 23 41 24 48 25", plumage, rim)
        frames.append(cel.picture)
    return frames


def distant_birds(colour: int) -> list[Array]:
    """Draw one beat of the wings of a bird that is too far off to have a shape."""
    return [dotted(rows.replace("0", f"{colour:x}")) for rows in _DISTANT]


def _along_rays(spots: Array, rays: int) -> Array:
    """Turn each spot about the origin, so that its nearest ray points along the real axis."""
    pitch = 2 * np.pi / rays
    nearest = pitch * np.round(np.angle(spots) / pitch + 1e-6)
    turned: Array = np.round(spots * np.exp(-1j * nearest), 4)
    return turned


def fireworks(size: Point, colours: Sequence[int], rays: int) -> list[Array]:
    """Draw a shell that opens in streaks and fades in beads. Its colours are hot, warm and cool."""
    (width, height), (hot, warm, cool), frames = size, colours, []
    stages = (  # where a streak begins and ends, its colour and its head's
        (0, 0.35, hot, hot), (0.2, 0.7, hot, hot), (0.42, 0.9, warm, hot),
        (0.72, 0.98, cool, warm), (1, 1, cool, cool),
    )  # fmt: skip
    for near, far, trail, head in stages:
        cel = Cartoon(width, height, width / height)
        spots = cel.x - width // 2 - 0.5 + 1j * (cel.y - height // 2 - 0.5) * cel.tall
        ray, reach = _along_rays(spots, rays if near else 8), width / 2 - 2
        is_in_streak = (ray.real >= near * reach) & (ray.real < far * reach)
        cel.paint(is_in_streak & (abs(ray.imag) < 0.55), trail)
        cel.paint(abs(ray - far * reach) < (1.5 if near < 1 else 1.1), head)
        if 0 < near < 1:  # a second shell opens within the first
            cel.paint(abs(_along_rays(spots, 8) - 0.55 * near * reach) < 1.1, cool)
        frames.append(cel.picture)
    return frames
