"""The glyphs that no machine's own font has. Nothing is read until one of them is asked for."""

import unicodedata
from functools import cache, lru_cache

from ishido_retro.graphics.letters import SHARED_LETTERS
from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.machines import art
from ishido_retro.ui.render import mplus

KANA_HEIGHT = 7
LARGE_BASELINE = 10  # the row of a large glyph that a letter stands on
_FIRST_KANA, _LAST_KANA = "\u3001", "\u30ff"
_TONOS, _DIAERESIS = "\u0301", "\u0308"
# Each as its pixels, across from the letter's middle and down from the mark's top.
_MARKS = {
    _TONOS: ((1, 0), (0, 1)),
    "\u0300": ((-1, 0), (0, 1)),
    "\u0306": ((-2, 0), (-1, 1), (0, 1), (1, 0)),
    _DIAERESIS: ((-2, 1), (2, 1)),
}


def is_kana(letter: str) -> bool:
    """Say whether it is kana or Japanese punctuation."""
    return _FIRST_KANA <= letter <= _LAST_KANA


def kana(letter: str) -> Picture | None:
    """Return our own kana for the small machines, in a cell eight pixels wide."""
    return _shared("kana").get(letter) if is_kana(letter) else None


@lru_cache(maxsize=4096)
def large(letter: str) -> Picture | None:
    """Return a kanji, a kana, or a Greek or Cyrillic letter, for text that is tall enough."""
    if unicodedata.category(letter)[0] in "CMZ":  # controls, lone accents and spaces
        return None
    return mplus.glyph(letter) or _shared("large").get(letter) or _accented(letter)


def inked_columns(glyph: Picture) -> list[int]:
    return [x for x in range(glyph.width) if 1 in glyph.pixels[x :: glyph.width]]


def inked_rows(glyph: Picture) -> list[int]:
    return [y for y, row in enumerate(glyph.rows()) if 1 in row]


@cache
def _shared(bank: str) -> dict[str, Picture]:
    pictures = art.bank(f"{SHARED_LETTERS}/{bank}").pictures
    return {chr(int(code, 16)): picture for code, picture in pictures.items()}


def _accented(letter: str) -> Picture | None:
    """Put the accents on a Greek or Cyrillic letter, of which M+ has only the plain form."""
    base, *marks = tuple(unicodedata.normalize("NFD", letter))
    is_known = "\u0370" <= base <= "\u04ff" and marks and all(mark in _MARKS for mark in marks)
    if not (is_known and (plain := large(base))):
        return None
    rows = [bytes([CLEAR] * 3) + row + bytes([CLEAR] * 3) for row in plain.rows()]
    if base == "\u0456":  # the Ukrainian i loses its dot
        rows[2] = rows[0]
    body = Picture.of_rows(rows)
    columns, top = inked_columns(body), inked_rows(body)[0]
    room = 2 if marks == [_DIAERESIS] else 3  # its dots are on its second row
    x, y = (columns[0] + columns[-1] + 1) // 2, max(top, room) - 3
    if marks == [_TONOS] and base.isupper() and base < "\u0400":  # it goes before a Greek capital
        x, y = columns[0] - 3, top
    else:  # make room, by leaving out rows that repeat the one above
        for _ in range(room - top):
            repeats = (at for at in range(4, LARGE_BASELINE) if rows[at] == rows[at - 1])
            del rows[next(repeats, 4)]
            rows.insert(0, bytes([CLEAR]) * body.width)
    pixels = bytearray(b"".join(rows))
    for across, down in (pixel for mark in marks for pixel in _MARKS[mark]):
        pixels[(y + down) * body.width + x + across] = 1
    return body._replace(pixels=bytes(pixels))
