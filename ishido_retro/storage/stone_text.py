"""A stoneset's art as JSON: its palette, and each layer as rows of text.

A set of up to 16 colours has a letter for each pixel. A larger one has two hexadecimal digits.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.pictures import (
    CLEAR,
    COLOUR_LIMIT,
    CUT,
    INK,
    LIGHT,
    SHADE,
    Picture,
    StoneArt,
)
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.fields import Record, field, list_of, number_in

_LETTERS = "0123456789abcdef.isLx"
_LETTERED_VALUES = bytes((*range(16), CLEAR, INK, SHADE, LIGHT, CUT))
_TO_LETTERS = bytes.maketrans(_LETTERED_VALUES, _LETTERS.encode())
_TO_VALUES = bytes.maketrans(_LETTERS.encode(), _LETTERED_VALUES)
_SIDE_LIMIT = 64


class _Spelling(NamedTuple):
    colours: int  # the most that it can spell
    write_row: Callable[[bytes], str]
    read_row: Callable[[object], bytes]


def _to_letters(row: bytes) -> str:
    return row.translate(_TO_LETTERS).decode("latin-1")


def _from_letters(value: object) -> bytes:
    if not isinstance(value, str) or not value or not set(value) <= set(_LETTERS):
        raise IshidoError(f"a row of pixels is text made of {_LETTERS}")
    return value.encode().translate(_TO_VALUES)


def _from_digits(value: object) -> bytes:
    if not isinstance(value, str) or not re.fullmatch("((?!ff)[0-9a-f]{2})+", value):
        raise IshidoError("a row of pixels is pairs of hexadecimal digits, from 00 to fe")
    return bytes.fromhex(value)


_IN_LETTERS = _Spelling(16, _to_letters, _from_letters)
_IN_DIGITS = _Spelling(COLOUR_LIMIT, bytes.hex, _from_digits)


def _spelling_for(palette: Palette) -> _Spelling:
    return _IN_LETTERS if len(palette) <= _IN_LETTERS.colours else _IN_DIGITS


def _rows(spelling: _Spelling, picture: Picture | None) -> list[str] | None:
    return None if picture is None else list(map(spelling.write_row, picture.rows()))


def _picture(spelling: _Spelling, value: object) -> Picture:
    rows = list_of(spelling.read_row, _SIDE_LIMIT)(value)
    if len({len(row) for row in rows}) != 1:
        raise IshidoError("a picture's rows must be of one length")
    return Picture.of_rows(list(rows))


def _touch_up(spelling: _Spelling, value: object) -> Picture | None:
    return None if value is None else _picture(spelling, value)


def _colour(value: object) -> int:
    if not isinstance(value, str) or not re.fullmatch("[0-9a-fA-F]{6}", value):
        raise IshidoError("a colour is six hexadecimal digits")
    return int(value, 16)


def read_art(document: Record) -> StoneArt:
    palette: Palette = field(document, "palette", list_of(_colour, COLOUR_LIMIT), ())
    spelling = _spelling_for(palette)
    art = StoneArt(
        palette,
        field(document, "inks", list_of(list_of(number_in(0, spelling.colours - 1), 3), 6), ()),
        field(document, "faces", list_of(partial(_picture, spelling), 6), ()),
        field(document, "glyphs", list_of(partial(_picture, spelling), 6), ()),
        field(document, "touch_ups", list_of(partial(_touch_up, spelling), 36), ()),
    )
    counts = (len(art.faces), len(art.glyphs), len(art.touch_ups), sum(map(len, art.inks)))
    if counts != (6, 6, 36, 18) or not art.palette:
        raise IshidoError("a stoneset has a palette, 6 inks, 6 faces, 6 glyphs and 36 touch-ups")
    if len({layer.size for layer in (*art.faces, *art.glyphs, *art.touch_ups) if layer}) != 1:
        raise IshidoError("a stoneset's pictures must be of one size")
    return art


def art_record(art: StoneArt) -> Record:
    rows_of = partial(_rows, _spelling_for(art.palette))
    return {
        "palette": [f"{colour:06x}" for colour in art.palette],
        "inks": art.inks,
        "faces": list(map(rows_of, art.faces)),
        "glyphs": list(map(rows_of, art.glyphs)),
        "touch_ups": list(map(rows_of, art.touch_ups)),
    }
