"""A machine's lettering: where each character is, and how wide."""

from functools import lru_cache

import pyxel

from ishido_retro.graphics.letters import CHARACTERS, FONT_COLUMNS, FONT_ROWS, showable
from ishido_retro.graphics.pictures import CLEAR, Picture, cells_of
from ishido_retro.ui.render.bitmaps import image_of, pixels_of


class Font:
    def __init__(self, sheet: Picture, proportional: bool) -> None:
        self._sheet = image_of(sheet)
        self.height = sheet.height // FONT_ROWS
        cell = sheet.width // FONT_COLUMNS
        self._boxes: dict[str, tuple[int, int, int]] = {}  # left, top and width
        gap = 1 if proportional else 0
        glyphs = cells_of(sheet, FONT_COLUMNS, FONT_ROWS) if proportional else []
        for index, letter in enumerate(CHARACTERS):
            row, column = divmod(index, FONT_COLUMNS)
            left, width = _inked_columns(glyphs[index]) if proportional else (0, cell)
            self._boxes[letter] = (column * cell + left, row * self.height, width)
        self._advances = {letter: box[2] + gap for letter, box in self._boxes.items()}
        self.lettering = lru_cache(maxsize=128)(self._lettering)

    def _lettering(self, text: str) -> tuple[pyxel.Image, int]:
        """The text in colour 1, and its width."""
        image, x = pyxel.Image(self.width(text) + 1, self.height), 0
        pixels_of(image)[:] = Picture.blank(image.width, image.height).pixels
        for letter in showable(text):
            image.blt(x, 0, self._sheet, *self._boxes[letter], self.height)
            x += self._advances[letter]
        return image, x

    def width(self, text: str) -> int:
        return sum(map(self._advances.__getitem__, showable(text)))

    def fit(self, text: str, width: int) -> str:
        """The text, cut short with an ellipsis if it is too wide."""
        if self.width(text) <= width:
            return text
        while text and self.width(text + "…") > width:
            text = text[:-1]
        return text + "…"


def _inked_columns(glyph: Picture) -> tuple[int, int]:
    inked = [x for x in range(glyph.width) if glyph.pixels[x :: glyph.width].strip(bytes([CLEAR]))]
    return (inked[0], inked[-1] + 1 - inked[0]) if inked else (0, glyph.width // 2 - 1)
