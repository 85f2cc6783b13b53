"""Pictures made ready for Pyxel to draw."""

from functools import lru_cache
from typing import NamedTuple

import pyxel

from ishido_retro.graphics.colour_models import CellColours
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.machines.machine import Machine


def pixels_of(image: pyxel.Image) -> memoryview:
    return memoryview(image.data_ptr()).cast("B")


def image_of(picture: Picture) -> pyxel.Image:
    image = pyxel.Image(picture.width, picture.height)
    pixels_of(image)[:] = picture.pixels
    return image


def picture_of(image: pyxel.Image) -> Picture:
    return Picture(image.width, image.height, bytes(pixels_of(image)))


class Bitmap(NamedTuple):
    image: pyxel.Image
    width: int
    height: int
    solid: bool
    # Colour cells that it inks but does not cover: across, down, and the colour that they take.
    clashes: tuple[tuple[int, int, int], ...]

    @classmethod
    def of(cls, picture: Picture, machine: Machine) -> "Bitmap":
        solid = CLEAR not in picture.pixels
        clashes: tuple[tuple[int, int, int], ...] = ()
        if isinstance(machine.colours, CellColours) and not solid:
            clashes = tuple(
                (x, y, inked[0])
                for x, y, cell in machine.colours.cells(picture)
                if CLEAR in cell.pixels and (inked := CellColours.inked_pixels(cell))
            )
        return cls(image_of(picture), picture.width, picture.height, solid, clashes)

    @property
    def clear_colour(self) -> int | None:
        """For `blt`, which is quicker with none."""
        return None if self.solid else CLEAR


@lru_cache(maxsize=32)
def stretched(bitmap: Bitmap, width: int, height: int) -> pyxel.Image:
    """Its middle column and its middle row are repeated, and its edges kept."""

    def spread(have: int, want: int) -> list[int]:
        middle = have // 2
        return [*range(middle), *[middle] * (want - have + 1), *range(middle + 1, have)]

    source, columns = picture_of(bitmap.image).rows(), spread(bitmap.width, width)
    rows = [bytes(map(row.__getitem__, columns)) for row in source]
    return image_of(Picture.of_rows([rows[at] for at in spread(bitmap.height, height)]))


@lru_cache(maxsize=128)
def tiled(bitmap: Bitmap, part: Rect, width: int, height: int) -> pyxel.Image:
    strip, image = pyxel.Image(width, part.h), pyxel.Image(width, height)
    for x in range(0, width, part.w):
        strip.blt(x, 0, bitmap.image, *part)
    for y in range(0, height, part.h):
        image.blt(0, y, strip, 0, 0, width, part.h)
    return image
