"""Three alphabets drawn as grids, and each machine's own cut of them."""

import unicodedata
from collections.abc import Callable

import numpy as np

from ishido_retro.graphics.letters import ACCENTED, CHARACTERS, FONT_COLUMNS, FONT_ROWS
from ishido_retro.graphics.pictures import CLEAR
from tools.art.paint import Array, grid, grids, moved, placed

Alphabet = dict[str, Array]

_ACCENTS = {
    "\u0300": "#.. .#.", "\u0301": "..# .#.", "\u0302": ".#. #.#", "\u0303": ".## ##.",
    "\u0304": "### ...", "\u0308": "#.# ...", "\u030a": ".#. ...",
}  # fmt: skip


def _alphabet(name: str, height: int) -> Alphabet:
    return {
        letter: placed(mask, (height, mask.shape[1]), 0, 0) for letter, mask in grids(name).items()
    }


def _each(alphabet: Alphabet, change: Callable[[Array], Array]) -> Alphabet:
    return {letter: change(mask) for letter, mask in alphabet.items()}


def _taller(mask: Array, *zones: range) -> Array:
    """Repeat the plainest row of each zone, so that no bar is thickened."""
    rows = [min(zone, key=lambda row: int(mask[row].sum())) for zone in zones]
    return mask[sorted([*range(len(mask)), *rows])]


def _heavy(mask: Array) -> Array:
    """Seven pixels wide, with every upright two thick."""
    wide = mask[:, [0, 0, 1, 2, 3, 4, 4]]
    lone = mask[:, 1:4] & ~mask[:, 0:3] & ~mask[:, 2:5]
    lone[:, 1] &= ~(mask[:, 0] & mask[:, 4])
    wide[:, 1] |= lone[:, 0]
    wide[:, 4] |= lone[:, 1]
    wide[:, 5] |= lone[:, 2]
    wide[:, 1] |= mask[:, 1]
    wide[:, 5] |= mask[:, 3]
    return wide


def _brushed(mask: Array) -> Array:
    """As a broad nib would write it: each upright thickened where that closes no gap."""
    wide = np.pad(mask, ((0, 0), (0, 1)))
    thickened: Array = wide | moved(wide, 1, 0) & ~moved(wide, -1, 0)
    return thickened


def _thick_and_thin(mask: Array) -> Array:
    """A pixel wider and then brushed, which opens the bowls."""
    wide = mask[:, [0, 1, 1, 2, 3, 4]]
    wide[:, 1] &= mask[:, 0] | mask[:, 2]
    return _brushed(wide)


def _sheet(alphabet: Alphabet, width: int, height: int, top: int) -> Array:
    glyphs = {letter: placed(mask, (height, width), 0, top) for letter, mask in alphabet.items()}
    small_top = int(np.argmax(glyphs["x"].any(axis=1)))
    for letter in ACCENTED:
        base, accent = tuple(unicodedata.normalize("NFD", letter))
        body = glyphs[base].copy()
        body[:small_top] = False
        columns = np.flatnonzero(body.any(axis=0))
        x = max(0, int(columns[0] + columns[-1]) // 2 - 1)
        glyphs[letter] = body | placed(grid(_ACCENTS[accent]), body.shape, x, max(0, small_top - 3))
    empty = np.zeros((height, width), bool)
    cells = [glyphs[letter] if letter != " " else empty for letter in CHARACTERS]
    cells += [empty] * (FONT_COLUMNS * FONT_ROWS - len(cells))
    rows = [cells[at : at + FONT_COLUMNS] for at in range(0, len(cells), FONT_COLUMNS)]
    return np.where(np.block(rows), 1, CLEAR)


def fonts_of(machine: str) -> dict[str, Array]:
    plain = _alphabet("font_plain", 8)
    tall = _each(plain, lambda mask: _taller(mask, range(1, 2), range(4, 6)))
    scribe = _each(tall, lambda mask: np.pad(_heavy(mask), ((0, 1), (0, 0))))
    scribe |= _alphabet("font_scribe", 11)
    slim = {"i": grid("# . . # # # # # # ."), "l": grid("# # # # # # # # # .")}
    for letter in "ij":
        tall[letter][1:3] = False
    for letter in "gjpqy":
        tall[letter] = _taller(
            plain[letter], range(1, 2), range(3, 5), range(6, 7) if letter in "gjy" else range(7, 8)
        )
    long_scribe = _each(scribe, lambda mask: _taller(mask, range(1, 3), range(6, 8)))
    wide = {letter: _heavy(tall[letter]) for letter in "MWmw"}
    text, heading = {
        "gameboy": (
            (plain | _alphabet("font_narrow", 8), 6, 8, 0),
            (_each(plain, _brushed) | {k: _heavy(plain[k]) for k in "MWmw"}, 8, 8, 0),
        ),
        "cga": ((_each(plain, _thick_and_thin), 8, 8, 0), None),
        "c128": ((_each(plain, _heavy), 8, 8, 0), None),
        "ega": ((scribe, 8, 14, 2), None),
        "vga": ((long_scribe, 8, 16, 2), None),
        "mac": ((tall | slim, 8, 13, 2), (_each(tall | slim, _brushed) | wide, 8, 13, 2)),
    }[machine]
    return {"text": _sheet(*text), "heading": _sheet(*(heading or text))}
