"""The characters that every font has, and the nearest of them to any other."""

import unicodedata
from functools import lru_cache

UNKNOWN = "□"
FOUR_WAY = "✚"
ACCENTED = "àáâäãåèéêëìíîïòóôöõùúûüñýÿō"
CHARACTERS = "".join(map(chr, range(32, 127))) + "…◄►▲▼✓×•" + UNKNOWN + FOUR_WAY + ACCENTED
FONT_COLUMNS = 12
FONT_ROWS = -(-len(CHARACTERS) // FONT_COLUMNS)

_SPELLINGS = {
    "ß": "ss", "æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O", "ł": "l",
    "Ł": "L", "đ": "d", "Đ": "D", "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"',
    "\u2013": "-", "\u2014": "-", "\u200c": "", "\u200d": "",
}  # fmt: skip


@lru_cache(maxsize=1024)
def showable(text: str) -> str:
    return "".join(map(_showable, unicodedata.normalize("NFC", text)))


def _showable(letter: str) -> str:
    if letter in CHARACTERS:
        return letter
    if letter in _SPELLINGS:
        return _SPELLINGS[letter]
    parts = unicodedata.normalize("NFKD", letter)
    bare = [part for part in parts if not unicodedata.combining(part)]
    return "".join(bare) if all(part in CHARACTERS for part in bare) else UNKNOWN
