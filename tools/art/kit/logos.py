"""The game's name, in letters and in kanji."""

import numpy as np

from tools.art.kit.paint import Array, Paint, blank, fill, grown, moved, placed
from tools.art.kit.strokes import draw
from tools.art.kit.symbols import KANJI, LETTERS


def lettering(word: str, height: int, tall: float, pen: tuple[float, float]) -> Array:
    letters = []
    for letter in word:
        share, drawing = LETTERS[letter]
        mask = draw(drawing, round(height * share * tall), height + 4, pen, slant=0.3 / tall)
        letters.append(np.pad(mask, ((0, 0), (0, max(1, round(height * tall / 16))))))
    return np.hstack(letters)


def kanji(width: int, height: int, pen: tuple[float, float]) -> Array:
    """Stone and way, side by side."""
    return np.hstack(
        [np.pad(draw(sign, width, height, pen), ((0, 0), (0, width // 5))) for sign in KANJI]
    )


def logo(word: Array, signs: Array | None, paint: Paint, rim: int, drop: int) -> Array:
    """Set a word over its kanji, if it has them, with a rim and a shadow that drops so far."""
    if signs is None:
        signs = np.zeros((1, 1), bool)
    width = word.shape[1] + 8
    shape = (word.shape[0] + signs.shape[0] + 12, width)
    mask = placed(word, shape, 2, 2)
    mask |= placed(signs, shape, (width - signs.shape[1]) // 2, word.shape[0] + 6)
    picture = blank(shape[1], shape[0])
    for step in range(drop + 1):
        fill(picture, moved(grown(mask, corners=True), step, step), rim)
    fill(picture, mask, paint)
    return picture
