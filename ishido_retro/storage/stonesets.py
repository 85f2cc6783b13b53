"""A player's own stonesets, and the editor's unsaved draft."""

from typing import NamedTuple

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.notation import short_text
from ishido_retro.play.records import Record, field, list_of, number_in
from ishido_retro.storage.documents import Documents, key_for
from ishido_retro.storage.pictures import Picture, StoneArt

_LETTERS = b"0123456789abcdef.isLx"  # one for each pixel value
_TO_LETTERS = bytes.maketrans(bytes(range(len(_LETTERS))), _LETTERS)
_TO_VALUES = bytes.maketrans(_LETTERS, bytes(range(len(_LETTERS))))
_SIDE_LIMIT = 64


class OwnSet(NamedTuple):
    name: str
    art: StoneArt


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


def read_set(document: Record) -> OwnSet:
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
    return OwnSet(field(document, "name", short_text, ""), art)


def _document(own: OwnSet) -> Record:
    return {
        "name": own.name,
        "palette": [f"{colour:06x}" for colour in own.art.palette],
        "inks": own.art.inks,
        "faces": list(map(_rows, own.art.faces)),
        "glyphs": list(map(_rows, own.art.glyphs)),
        "touch_ups": list(map(_rows, own.art.touch_ups)),
    }


class Stonesets:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def _name(self, document: Record) -> str:
        return field(document, "name", short_text, "")

    def names(self, display: str) -> list[str]:
        names = self._documents.read_all(f"stonesets/{display}", self._name).values()
        return sorted(filter(None, names), key=str.casefold)

    def load(self, display: str, name: str) -> StoneArt | None:
        own = self._documents.read(f"stonesets/{display}/{key_for(name)}", read_set)
        return own and own.art

    def save(self, display: str, own: OwnSet) -> bool:
        key = f"stonesets/{display}/{key_for(own.name)}"
        return self._documents.write(key, _document(own), read_set)

    def delete(self, display: str, name: str) -> None:
        self._documents.delete(f"stonesets/{display}/{key_for(name)}")

    def draft(self, display: str) -> OwnSet | None:
        return self._documents.read(f"drafts/{display}", read_set)

    def keep_draft(self, display: str, own: OwnSet) -> None:
        self._documents.write(f"drafts/{display}", _document(own), read_set)

    def drop_draft(self, display: str) -> None:
        self._documents.delete(f"drafts/{display}")
