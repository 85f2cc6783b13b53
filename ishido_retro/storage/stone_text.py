"""A stoneset's art as JSON: its palette, and each layer as rows of letters."""

from ishido_retro.graphics.pictures import Picture, StoneArt
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.fields import Record, field, list_of, number_in

_LETTERS = b"0123456789abcdef.isLx"  # one for each pixel value
_TO_LETTERS = bytes.maketrans(bytes(range(len(_LETTERS))), _LETTERS)
_TO_VALUES = bytes.maketrans(_LETTERS, bytes(range(len(_LETTERS))))
_SIDE_LIMIT = 64


def _rows(picture: Picture | None) -> list[str] | None:
    return picture and [row.translate(_TO_LETTERS).decode() for row in picture.rows()]


def _row(value: object) -> bytes:
    if not isinstance(value, str) or not value or not set(value) <= set(_LETTERS.decode()):
        raise IshidoError(f"a row of pixels is text made of {_LETTERS.decode()}")
    return value.encode().translate(_TO_VALUES)


def _picture(value: object) -> Picture:
    rows = list_of(_row, _SIDE_LIMIT)(value)
    if len({len(row) for row in rows}) != 1:
        raise IshidoError("a picture's rows must be of one length")
    return Picture.of_rows(list(rows))


def _colour(value: object) -> int:
    if (
        not isinstance(value, str)
        or len(value) != 6
        or set(value.lower()) - set("0123456789abcdef")
    ):
        raise IshidoError("a colour is six hexadecimal digits")
    return int(value, 16)


def read_art(document: Record) -> StoneArt:
    art = StoneArt(
        field(document, "palette", list_of(_colour, 16), ()),
        field(document, "inks", list_of(list_of(number_in(0, 15), 3), 6), ()),
        field(document, "faces", list_of(_picture, 6), ()),
        field(document, "glyphs", list_of(_picture, 6), ()),
        field(document, "touch_ups", list_of(lambda v: None if v is None else _picture(v), 36), ()),
    )
    counts = (len(art.faces), len(art.glyphs), len(art.touch_ups), sum(map(len, art.inks)))
    if counts != (6, 6, 36, 18) or not art.palette:
        raise IshidoError("a stoneset has a palette, 6 inks, 6 faces, 6 glyphs and 36 touch-ups")
    if len({layer[:2] for layer in (*art.faces, *art.glyphs, *art.touch_ups) if layer}) != 1:
        raise IshidoError("a stoneset's pictures must be of one size")
    return art


def art_record(art: StoneArt) -> Record:
    return {
        "palette": [f"{colour:06x}" for colour in art.palette],
        "inks": art.inks,
        "faces": list(map(_rows, art.faces)),
        "glyphs": list(map(_rows, art.glyphs)),
        "touch_ups": list(map(_rows, art.touch_ups)),
    }
