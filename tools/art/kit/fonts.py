"""Alphabets drawn as grids, and the ways in which a machine may cut its own font from them."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from ishido_retro.graphics.letters import ACCENTED, CHARACTERS, FONT_COLUMNS, FONT_ROWS, FOUR_WAY
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.accents import derived
from tools.art.kit.paint import Array, grid, grids, moved, placed

Alphabet = dict[str, Array]

_ALPHABETS = Path(__file__).with_name("alphabets")
# Four stones joined at the middle. A plain cross beside a number would be read as a sum.
_FOUR_WAY = "..###.. ..###.. ##.#.## ####### ##.#.## ..###.. ..###.."
_TALL_FOUR_WAY = "..###.. ..###.. ...#... ##.#.## ####### ##.#.## ...#... ..###.. ..###.."


def read_alphabet(path: Path, height: int) -> Alphabet:
    return {
        letter: placed(mask, (height, mask.shape[1]), 0, 0) for letter, mask in grids(path).items()
    }


def each(alphabet: Alphabet, change: Callable[[Array], Array]) -> Alphabet:
    return {letter: change(mask) for letter, mask in alphabet.items()}


def taller(mask: Array, *zones: range) -> Array:
    """Repeat the plainest row of each zone, so that no bar is thickened."""
    rows = [min(zone, key=lambda row: int(mask[row].sum())) for zone in zones]
    return mask[sorted([*range(len(mask)), *rows])]


def heavy(mask: Array) -> Array:
    """Widen a letter to seven pixels, with every upright two thick."""
    wide = mask[:, [0, 0, 1, 2, 3, 4, 4]]
    lone = mask[:, 1:4] & ~mask[:, 0:3] & ~mask[:, 2:5]
    lone[:, 1] &= ~(mask[:, 0] & mask[:, 4])
    wide[:, 1] |= lone[:, 0]
    wide[:, 4] |= lone[:, 1]
    wide[:, 5] |= lone[:, 2]
    wide[:, 1] |= mask[:, 1]
    wide[:, 5] |= mask[:, 3]
    return wide


def brushed(mask: Array) -> Array:
    """Thicken each upright where that closes no gap, as a broad nib would."""
    wide = np.pad(mask, ((0, 0), (0, 1)))
    thickened: Array = wide | moved(wide, 1, 0) & ~moved(wide, -1, 0)
    return thickened


def thick_and_thin(mask: Array) -> Array:
    """Widen a letter by a pixel and then brush it, which opens the bowls."""
    wide = mask[:, [0, 1, 1, 2, 3, 4]]
    wide[:, 1] &= mask[:, 0] | mask[:, 2]
    return brushed(wide)


def font_sheet(alphabet: Alphabet, width: int, height: int, top: int) -> Array:
    """Lay out every character in cells of this size, deriving those that are not drawn."""
    glyphs = {letter: placed(mask, (height, width), 0, top) for letter, mask in alphabet.items()}
    four_way = grid(_TALL_FOUR_WAY if height > 13 else _FOUR_WAY)
    baseline = int(np.flatnonzero(glyphs["x"].any(axis=1))[-1]) + 1
    glyphs.setdefault(
        FOUR_WAY, placed(four_way, (height, width), 0, max(0, baseline - len(four_way)))
    )
    glyphs |= {letter: derived(letter, glyphs) for letter in ACCENTED if letter not in glyphs}
    empty = np.zeros((height, width), bool)
    cells = [glyphs[letter] if letter != " " else empty for letter in CHARACTERS]
    cells += [empty] * (FONT_COLUMNS * FONT_ROWS - len(cells))
    rows = [cells[at : at + FONT_COLUMNS] for at in range(0, len(cells), FONT_COLUMNS)]
    return np.where(np.block(rows), 1, CLEAR)


def plain() -> Alphabet:
    """Read the plain alphabet, five pixels by eight."""
    return read_alphabet(_ALPHABETS / "plain.txt", 8)


def tiny() -> Alphabet:
    """Read the alphabet of three pixels by five, which has only what names a square."""
    return read_alphabet(_ALPHABETS / "tiny.txt", 5)


def _stretched() -> Alphabet:
    return each(plain(), lambda mask: taller(mask, range(1, 2), range(4, 6)))


def tall() -> Alphabet:
    """Make the plain alphabet two rows taller, with longer tails."""
    short, letters = plain(), _stretched()
    for letter in "ij":
        letters[letter][1:3] = False
    for letter in "gjpqy":
        tail = range(6, 7) if letter in "gjy" else range(7, 8)
        letters[letter] = taller(short[letter], range(1, 2), range(3, 5), tail)
    return letters


def scribe() -> Alphabet:
    """Read the serif alphabet, seven pixels by eleven. Its signs are the plain ones, made heavy."""
    signs = each(_stretched(), lambda mask: np.pad(heavy(mask), ((0, 1), (0, 0))))
    return signs | read_alphabet(_ALPHABETS / "scribe.txt", 11)


def bold(alphabet: Alphabet) -> Alphabet:
    """Brush an alphabet, but widen the letters that have no gap to spare."""
    return each(alphabet, brushed) | {letter: heavy(alphabet[letter]) for letter in "MWmw"}
