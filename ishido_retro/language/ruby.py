"""Japanese text that carries its readings, so that each machine can show it in its own way.

A translator writes `石《いし》を 置《お》く`. That is `石を置く` where there is room for kanji, and
`いしを おく` where there is not. Until it is shown, a message holds both forms, marked by Unicode's
annotation characters, which a player's own text never has.
"""

import re
from functools import lru_cache

WORD_GAP = "\u200b"  # a space between words in kana, and nothing beside kanji
_ANCHOR, _SEPARATOR, _TERMINATOR = "\ufff9", "\ufffa", "\ufffb"
_FIXED_SPACE = "\u3000"  # a translator's space that both forms keep

KANJI = "々\u4e00-\u9fff"
_JAPANESE = f"\u3001-\u30ff\uff01-\uff5e{KANJI}"
# These two take milliseconds to compile, which an English start does not spend.
_WRITTEN_READING = f"([{KANJI}]+)《([^》]*)》"
_WRITTEN_GAP = f"(?<=[{_JAPANESE}]) (?! )|(?<![ #]) (?=[{_JAPANESE}])"
_ANNOTATION = re.compile(f"{_ANCHOR}([^{_SEPARATOR}]*){_SEPARATOR}([^{_TERMINATOR}]*){_TERMINATOR}")


def with_reading(kanji: str, reading: str) -> str:
    return f"{_ANCHOR}{kanji}{_SEPARATOR}{reading}{_TERMINATOR}"


@lru_cache(maxsize=512)
def annotated(written: str) -> str:
    """Turn a translator's readings, and the spaces between Japanese words, into marks."""
    if max(written, default="") < _FIXED_SPACE:  # which comes before all Japanese
        return written
    text = re.sub(_WRITTEN_GAP, WORD_GAP, written).replace(_FIXED_SPACE, " ")
    return re.sub(_WRITTEN_READING, lambda found: with_reading(*found.groups()), text)


def in_kana(text: str) -> str:
    return _ANNOTATION.sub(r"\2", text).replace(WORD_GAP, " ")


def in_kanji(text: str) -> str:
    """Give the ordinary written form, which all text that leaves the game's screen takes."""
    return _ANNOTATION.sub(r"\1", text).replace(WORD_GAP, "")
