"""Pictures as bytes, and a stoneset as the layers that its 36 stones are composed from."""

from typing import NamedTuple

from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.geometry import Point

# Values below the limit are colours of the palette, and the next five are instructions for
# composing. 255 is never used: Pyxel 2.6 has only 255 colours, and panics at it.
COLOUR_LIMIT = 250
CLEAR = 250  # shows what is beneath
INK, SHADE, LIGHT = 251, 252, 253  # whatever the stone's colour paints its symbol with
CUT = 254  # takes a piece out of the stone

_KEEPS = bytes(255 if value == CLEAR else 0 for value in range(256))


class Picture(NamedTuple):
    width: int
    height: int
    pixels: bytes

    @classmethod
    def blank(cls, width: int, height: int, value: int = CLEAR) -> "Picture":
        return cls(width, height, bytes([value]) * (width * height))

    @classmethod
    def of_rows(cls, rows: list[bytes]) -> "Picture":
        return cls(len(rows[0]), len(rows), b"".join(rows))

    @property
    def size(self) -> Point:
        return self.width, self.height

    @property
    def is_blank(self) -> bool:
        return self == Picture.blank(*self.size)

    def rows(self) -> list[bytes]:
        return [self.pixels[at : at + self.width] for at in range(0, len(self.pixels), self.width)]

    def crop(self, x: int, y: int, width: int, height: int) -> "Picture":
        starts = range(y * self.width + x, (y + height) * self.width + x, self.width)
        return Picture(width, height, b"".join(self.pixels[at : at + width] for at in starts))

    def pasted(self, part: "Picture", x: int, y: int) -> "Picture":
        """Return this picture with a part of it replaced, clear pixels and all."""
        pixels = bytearray(self.pixels)
        for down, row in enumerate(part.rows(), y):
            start = down * self.width + x
            pixels[start : start + part.width] = row
        return self._replace(pixels=bytes(pixels))

    def enlarged(self, across: int, down: int) -> "Picture":
        wide = bytearray(len(self.pixels) * across)
        for copy in range(across):
            wide[copy::across] = self.pixels
        rows = Picture(self.width * across, self.height, bytes(wide)).rows()
        return Picture.of_rows([row for row in rows for _ in range(down)])

    def recoloured(self, changes: dict[int, int]) -> "Picture":
        table = bytes.maketrans(bytes(changes), bytes(changes.values()))
        return self._replace(pixels=self.pixels.translate(table))

    def under(self, layer: "Picture") -> "Picture":
        """Return this picture with a layer over it."""
        # Whole pictures as single integers: a pixel at a time would take 50 times as long.
        keep = int.from_bytes(layer.pixels.translate(_KEEPS))
        mixed = int.from_bytes(self.pixels) & keep | int.from_bytes(layer.pixels) & ~keep
        return self._replace(pixels=mixed.to_bytes(len(self.pixels)))


class StoneArt(NamedTuple):
    """A stone is its colour's face, under its symbol's glyph, under its own touch-up."""

    palette: Palette
    inks: tuple[tuple[int, ...], ...]  # for each colour, what INK, SHADE and LIGHT become
    faces: tuple[Picture, ...]
    glyphs: tuple[Picture, ...]
    touch_ups: tuple[Picture | None, ...] = (None,) * 36

    def stone(self, stone: int) -> Picture:
        colour, symbol = divmod(stone, 6)
        picture = self.faces[colour].under(self.glyphs[symbol])
        if own_layer := self.touch_ups[stone]:
            picture = picture.under(own_layer)
        return self.in_inks(picture, colour)

    def in_inks(self, picture: Picture, colour: int) -> Picture:
        """Carry out a picture's instructions, as for a stone of that colour."""
        inks = dict(zip((INK, SHADE, LIGHT), self.inks[colour], strict=True))
        return picture.recoloured(inks | {CUT: CLEAR})

    def stones(self) -> list[Picture]:
        return [self.stone(stone) for stone in range(36)]


def touch_up(plain: Picture, wanted: Picture) -> Picture | None:
    """Return the layer that makes one stone into another."""
    if plain == wanted:
        return None
    before, after = (picture.recoloured({CLEAR: CUT}).pixels for picture in (plain, wanted))
    changes = (CLEAR if new == old else new for old, new in zip(before, after, strict=True))
    return plain._replace(pixels=bytes(changes))


def sheet_of(pictures: list[Picture], across: int = 6) -> Picture:
    rows: list[bytes] = []
    for first in range(0, len(pictures), across):
        band = [picture.rows() for picture in pictures[first : first + across]]
        rows += map(b"".join, zip(*band, strict=True))
    return Picture.of_rows(rows)


def cells_of(sheet: Picture, across: int, down: int) -> list[Picture]:
    width, height = sheet.width // across, sheet.height // down
    return [
        sheet.crop(column * width, row * height, width, height)
        for row in range(down)
        for column in range(across)
    ]
