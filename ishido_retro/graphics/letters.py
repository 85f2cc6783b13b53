"""The characters that every machine's own font has, and the nearest of them to any other."""

import re
import unicodedata
from collections.abc import Callable

UNKNOWN = "□"
FOUR_WAY = "✚"
_IN_BOTH_CASES = "àáâäãåāăąæçćčďđðèéêëēėęěğģìíîïīįķĺľļłñńňņòóôöõōőøœŕřśšşșťţțþùúûüūůűųýÿźžż"
ACCENTED = _IN_BOTH_CASES + _IN_BOTH_CASES.upper() + "ß\u0131İ"
CHARACTERS = "".join(map(chr, range(32, 127))) + "…◄►▲▼✓×•" + UNKNOWN + FOUR_WAY + ACCENTED
FONT_COLUMNS = 12
FONT_ROWS = -(-len(CHARACTERS) // FONT_COLUMNS)
SHARED_LETTERS = "letters"  # the atlas of kana and other letters that belong to no one machine

_SPELLINGS = {
    "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2014": "-",
    "\u200c": "", "\u200d": "",
}  # fmt: skip
_OTHER_WIDTHS = re.compile("[\u3000\uff01-\uff9f]+")
_WIDE_TILDE = "\uff5e"  # what Windows types for 〜


def usual_forms(text: str) -> str:
    """Join accents to their letters, narrow full-width ASCII and widen half-width katakana."""
    text = text.replace(_WIDE_TILDE, "〜")
    text = _OTHER_WIDTHS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", text)


def showable(text: str, has: Callable[[str], bool] = CHARACTERS.__contains__) -> str:
    """Spell the text with the characters that a font has."""
    return "".join(nearest(letter, has) for letter in usual_forms(text))


def nearest(letter: str, has: Callable[[str], bool]) -> str:
    """Return the letter if the font has it, or else a plainer spelling, or else UNKNOWN."""
    if letter in _SPELLINGS:
        return _SPELLINGS[letter]
    if has(letter):
        return letter
    parts = unicodedata.normalize("NFKD", letter)
    with_one_accent = unicodedata.normalize("NFC", parts[:2])  # ê for ễ
    if len(parts) > 2 and len(with_one_accent) == 1 and has(with_one_accent):
        return with_one_accent
    bare = [part for part in parts if not unicodedata.combining(part)]
    return "".join(bare) if all(map(has, bare)) else UNKNOWN
