"""Glyphs from the 12-pixel M+ font that comes with Pyxel, found one at a time in its BDF file."""

from functools import cache
from pathlib import Path

import pyxel

from ishido_retro.graphics.pictures import CLEAR, Picture

_BITS = bytes.maketrans(b"01", bytes([CLEAR, 1]))


def font_path() -> Path:
    return Path(pyxel.__file__).with_name("examples") / "assets" / "umplus_j12r.bdf"


@cache
def _font_file() -> bytes:
    """Read the file, which is empty if a packager has left Pyxel's examples out."""
    try:
        return font_path().read_bytes().replace(b"\r", b"")
    except OSError:
        return b""


def glyph(letter: str) -> Picture | None:
    """Return the letter's cell of 13 rows, two of them below the baseline, if the font has it."""
    data = _font_file()
    start = data.find(b"ENCODING %d\n" % ord(letter))
    if start < 0:
        return None
    details, bitmap = data[start : data.index(b"ENDCHAR", start)].split(b"BITMAP")
    width = int(details.partition(b"BBX")[2].split()[0])
    rows = (f"{int(row, 16):0{4 * len(row)}b}"[:width] for row in bitmap.split())
    return Picture.of_rows([row.encode().translate(_BITS) for row in rows])
