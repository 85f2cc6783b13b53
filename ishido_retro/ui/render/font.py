"""A machine's lettering: measures text, cuts it to fit, and draws it."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

import pyxel

from ishido_retro.graphics.letters import (
    CHARACTERS,
    FONT_COLUMNS,
    FONT_ROWS,
    UNKNOWN,
    nearest,
    usual_forms,
)
from ishido_retro.graphics.pictures import CLEAR, Picture
from ishido_retro.language.ruby import WORD_GAP, in_kana, in_kanji
from ishido_retro.ui.render import glyphs
from ishido_retro.ui.render.bitmaps import image_of
from ishido_retro.ui.render.short_names import shortened

_LEAST_FOR_KANJI = 10
_FIRST_WIDE = "\u3000"  # from here on, a large glyph fills a square
_KEPT_GAP = "\ufdd0"  # a code that Unicode leaves to programs, and `in_kanji` leaves alone
_BLANK = bytes([CLEAR])


class Font:
    """Every method takes text that may carry readings."""

    def __init__(self, sheet: Picture, proportional: bool) -> None:
        self._sheet, self._proportional = sheet, proportional
        self.height = sheet.height // FONT_ROWS
        self.shows_kanji = self.height >= _LEAST_FOR_KANJI
        self._glyph = cache(self._find_glyph)
        self._rows = cache(self._rows_of)
        self.width = lru_cache(maxsize=2048)(self._width)
        self.lettering = lru_cache(maxsize=128)(self._lettering)

    def written(self, text: str, keep_gaps: bool = False) -> str:
        """Return the text in kanji or in kana, as this font shows it, and so safe to slice."""
        if text.isascii():
            return text
        if not self.shows_kanji:
            return usual_forms(in_kana(text))
        if keep_gaps:
            text = text.replace(WORD_GAP, _KEPT_GAP)
        return usual_forms(in_kanji(text)).replace(_KEPT_GAP, WORD_GAP)

    def lacks(self, text: str) -> str:
        """Return the characters that would be drawn as a box, each once."""
        letters = dict.fromkeys(self.written(text).replace(UNKNOWN, ""))
        return "".join(letter for letter in letters if nearest(letter, self._has) == UNKNOWN)

    def fit(self, text: str, width: int) -> str:
        """Return the text, with its end cut to an ellipsis if it is too wide."""
        if self.width(text) <= width:
            return text
        text = self.written(text)
        while text and self.width(text + "…") > width:
            text = text[:-1]
        return text + "…"

    def fit_name(self, name: str, width: int, among: Iterable[str] = ()) -> str:
        """Return the name, shortened if it is too wide so as to differ from those it is among."""
        if self.width(name) <= width:
            return name
        others = map(self.written, among)
        return shortened(self.written(name), lambda form: self.width(form) <= width, others)

    def _width(self, text: str) -> int:
        return sum(len(self._rows(letter)[0]) for letter in self.written(text))

    def _lettering(self, text: str) -> tuple[pyxel.Image, int]:
        """Draw the text in colour 1, and return it with its width."""
        letters = [*map(self._rows, self.written(text)), [_BLANK] * self.height]
        picture = Picture.of_rows(list(map(b"".join, zip(*letters, strict=True))))
        return image_of(picture), picture.width - 1

    def _rows_of(self, letter: str) -> list[bytes]:
        """Return the rows of pixels of whatever is drawn for the letter."""
        parts = [
            glyph.rows() for each in nearest(letter, self._has) if (glyph := self._glyph(each))
        ]
        return [b"".join(part[y] for part in parts) for y in range(self.height)]

    def _has(self, letter: str) -> bool:
        return self._glyph(letter) is not None

    def _find_glyph(self, letter: str) -> Picture | None:
        """Return the letter at this font's height, and as wide as it advances."""
        if letter in CHARACTERS:
            row, column = divmod(CHARACTERS.index(letter), FONT_COLUMNS)
            cell = self._sheet.width // FONT_COLUMNS
            glyph = self._sheet.crop(column * cell, row * self.height, cell, self.height)
            return _trimmed(glyph) if self._proportional else glyph
        if self.shows_kanji and (large := glyphs.large(letter)):
            glyph = self._lowered(large, self._baseline - glyphs.LARGE_BASELINE)
            return glyph if letter >= _FIRST_WIDE else _trimmed(glyph)
        if kana := glyphs.kana(letter):
            glyph = self._lowered(kana, max(0, self._baseline + 1 - kana.height))
            gap = 3 if letter in "、。" else 1
            return _trimmed(glyph, gap) if self._proportional else glyph
        return None

    @cached_property
    def _baseline(self) -> int:
        """Find the row that this font's own letters stand on."""
        return max(y for y, row in enumerate(self._rows("x")) if 1 in row)

    def _lowered(self, glyph: Picture, down: int) -> Picture:
        blank = [_BLANK * glyph.width]
        return Picture.of_rows((blank * down + glyph.rows() + blank * self.height)[: self.height])


def _trimmed(glyph: Picture, gap: int = 1) -> Picture:
    """Cut a glyph to its ink and a gap after it, or a space to half of its cell."""
    inked = glyphs.inked_columns(glyph)
    if not inked:
        return Picture.blank(glyph.width // 2, glyph.height)
    return Picture.of_rows([row[inked[0] : inked[-1] + 1] + _BLANK * gap for row in glyph.rows()])
