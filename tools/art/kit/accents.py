"""Derives the other Latin letters, such as É, ç and ø, from a font's own A to Z."""

import unicodedata
from collections.abc import Callable
from functools import partial

import numpy as np

from tools.art.kit.paint import Array, grid, moved, placed

Glyphs = dict[str, Array]  # each as large as the font's cell

_TILDE, _MACRON, _DIAERESIS, _RING, _OGONEK = "\u0303", "\u0304", "\u0308", "\u030a", "\u0328"
_ABOVE = {
    "\u0300": "#.. .#.", "\u0301": "..# .#.", "\u0302": ".#. #.#", _TILDE: ".#.# #.#.",
    _MACRON: "### ...", "\u0306": "#..# .##.", "\u0307": ".#. ...", _DIAERESIS: "#.# ...",
    _RING: ".#. ...", "\u030b": "#.# #.#", "\u030c": "#.# .#.",
}  # fmt: skip
_BELOW = {"\u0326": ".#. #..", "\u0327": ".#. ##.", _OGONEK: ".#. .##"}
_WHOLE_RING = ".#. #.# .#."
_LIKE_THEIR_SMALL_LETTERS = "COSZ"


def derived(letter: str, glyphs: Glyphs) -> Array:
    """Draw the letter by its recipe, or else as a plain letter and a mark."""
    if letter in _RECIPES:
        return _RECIPES[letter](glyphs)
    base, mark = tuple(unicodedata.normalize("NFD", letter))
    if mark in _BELOW:
        return _marked_below(glyphs[base], mark, _rows(glyphs["x"])[-1] + 1)
    if base == "l" or np.array_equal(glyphs[base], glyphs[base.upper()]):  # as tall as a capital
        return _marked_capital(glyphs[base], mark, base.upper() in _LIKE_THEIR_SMALL_LETTERS)
    return _marked_small(base, mark, glyphs)


def _rows(mask: Array) -> list[int]:
    return [int(row) for row in np.flatnonzero(mask.any(axis=1))]


def _columns(mask: Array) -> list[int]:
    return _rows(mask.T)


def _squeezed(mask: Array, height: int) -> Array:
    """Leave out the rows that are most like their neighbours. Bars, and their gaps, go last."""

    def worth(at: int) -> tuple[int, int, int]:
        above, row, below = mask[at - 1 : at + 2]
        bar, gap = int((row & ~above & ~below).sum()), int((above & below & ~row).sum())
        least, most = sorted(int((row ^ other).sum()) for other in (above, below))
        return least + 3 * bar + gap, most, -int(row.sum())

    while len(mask) > height:
        mask = np.delete(mask, min(range(1, len(mask) - 1), key=worth), axis=0)
    return mask


def _with_mark(body: Array, sign: Array, y: int) -> Array:
    """Centre a mark on a letter, which moves right if it is the narrower."""
    columns = _columns(body)
    x = (columns[0] + columns[-1]) // 2 - 1
    marked: Array = moved(body, max(0, -x), 0) | placed(sign, body.shape, max(0, x), y)
    return marked


def _undotted(base: str, glyphs: Glyphs) -> Array:
    body = glyphs[base].copy()
    body[: _rows(glyphs["x"])[0]] = False
    return body


def _marked_small(base: str, mark: str, glyphs: Glyphs) -> Array:
    room = _rows(glyphs["x"])[0]
    if base == "n" and mark == _TILDE and room < 3:  # a wave would run into the letter
        mark = _MACRON
    sign = grid(_WHOLE_RING if mark == _RING and room > 3 else _ABOVE[mark])
    return _with_mark(_undotted(base, glyphs), sign, max(0, room - len(sign) - 1))


def _marked_capital(capital: Array, mark: str, is_like_small: bool) -> Array:
    """Shorten the capital to make room. In a small font the mark touches it."""
    rows, columns = _rows(capital), _columns(capital)
    is_small = len(rows) < 8
    room = 2 if is_small else 3
    is_square = capital[rows[0], [columns[0], columns[-1]]].any()
    if is_small and (not is_square if mark == _DIAERESIS else is_like_small and mark != _MACRON):
        room = 1  # or it would pass for the small letter
    ink = _squeezed(capital[rows[0] : rows[-1] + 1], rows[-1] + 1 - room)
    body = placed(ink, capital.shape, 0, rows[-1] + 1 - len(ink))
    is_bar = mark == _MACRON or (mark == _TILDE and is_small and is_square)
    inset = int(not is_small)
    if (is_bar or mark == _DIAERESIS) and len(columns) - 2 * inset > 3:
        left, right = columns[0] + inset, columns[-1] - inset
        body[inset, range(left, right + 1) if is_bar else [left, right]] = True
        return body
    return _with_mark(body, grid(_WHOLE_RING if mark == _RING and room > 2 else _ABOVE[mark]), 0)


def _marked_below(body: Array, mark: str, y: int) -> Array:
    sign = grid(_BELOW[mark])
    if mark != _OGONEK:
        return _with_mark(body, sign, y)
    marked: Array = body | placed(sign, body.shape, max(0, _columns(body)[-1] - 2), y)
    return marked


def _ticked(base: str, glyphs: Glyphs) -> Array:
    """Write the caron of a tall letter as a tick beside its stem."""
    body = glyphs[base].copy()
    top = _rows(glyphs["l"])[0]
    stem = _columns(body[top : top + 2 + (len(body) > 8)])
    x = stem[-1] + 2 if stem[-1] + 2 < body.shape[1] else stem[0] - 2
    body[top : top + 1 + (base != "t" or len(body) > 8), x] = True
    return body


def _slashed(base: str, glyphs: Glyphs) -> Array:
    body = glyphs[base].copy()
    rows, columns = _rows(body), _columns(body)
    body[rows, np.rint(np.linspace(columns[-1], columns[0], len(rows))).astype(int)] = True
    return body


def _crossed(base: str, share: float, slope: int, glyphs: Glyphs) -> Array:
    """Cross the letter's stem, at this share of its height."""
    body, rows = glyphs[base].copy(), _rows(glyphs[base])
    y = rows[max(1, int(len(rows) * share))]
    left = right = int(np.argmax(body[y]))
    while body[y, right + 1]:
        right += 1
    if left == 0 and not body[:, -2:].any():
        body, left, right = moved(body, 1, 0), 1, right + 1
    body[y + slope, max(0, left - 1)] = body[y - slope, right + 1] = True
    body[y, min(right + 1, body.shape[1] - 1)] |= not slope
    return body


def _joined(pair: str, glyphs: Glyphs) -> Array:
    """Narrow two letters until they share one cell, and one upright."""
    shape = glyphs["x"].shape
    left, right = (
        _squeezed(glyphs[each].T[_columns(glyphs[each])], shape[1] // 2) for each in pair
    )
    both: Array = placed(left.T, shape, 0, 0) | placed(right.T, shape, len(left) - 1, 0)
    return both


def _sharp_s(glyphs: Glyphs) -> Array:
    """Round the shoulder of a B, and part its bowls from its stem."""
    body, rows = glyphs["B"].copy(), _rows(glyphs["B"])
    stem = np.flatnonzero(body[rows].all(axis=0))
    body[rows[0], : stem[0] + 1] = False
    body[rows[2] :, stem[-1] + 1] = False
    return body


def _thorn(glyphs: Glyphs) -> Array:
    """Lower the bowl of a P."""
    rows = _rows(glyphs["P"])
    body = moved(glyphs["P"], 0, len(rows) // 4)
    body[rows[-1] + 1 :] = False
    body[rows] |= glyphs["P"][rows].all(axis=0)
    return body


def _eth(glyphs: Glyphs) -> Array:
    """Put a leaning cross on an o."""
    room = _rows(glyphs["x"])[0]
    sign = grid("##.# ..#. .#.#" if room > 2 else ".##. ..##")
    x = max(0, _columns(glyphs["o"])[-1] - 3)
    body: Array = glyphs["o"] | placed(sign, glyphs["o"].shape, x, max(0, room - len(sign)))
    return body


_RECIPES: dict[str, Callable[[Glyphs], Array]] = {
    "ß": _sharp_s,
    "\u0131": partial(_undotted, "i"),
    "ģ": partial(_marked_small, "g", "\u0301"),
    "þ": lambda glyphs: glyphs["b"] | glyphs["p"],
    "Þ": _thorn,
    "ð": _eth,
    "đ": partial(_crossed, "d", 0, 0),
    **dict.fromkeys("ĐÐ", partial(_crossed, "D", 0.45, 0)),
    "ł": partial(_crossed, "l", 0.45, 1),
    "Ł": partial(_crossed, "L", 0.45, 1),
    "ø": partial(_slashed, "o"),
    "Ø": partial(_slashed, "O"),
    "æ": partial(_joined, "ae"),
    "Æ": partial(_joined, "AE"),
    "œ": partial(_joined, "oe"),
    "Œ": partial(_joined, "OE"),
    **{letter: partial(_ticked, base) for letter, base in zip("ďľĽť", "dlLt", strict=True)},
}
