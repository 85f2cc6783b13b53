"""Breaks a paragraph into lines: at spaces in English, and by its own rules in Japanese."""

import re
from bisect import bisect_left
from collections.abc import Callable

from ishido_retro.language.ruby import WORD_GAP

Fits = Callable[[str], bool]

NEVER_FIRST = "、。」』)!?,.:・ー〜…々ゝゞヽヾ゛゜ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
NEVER_LAST = "「『("
_GAPS = " " + WORD_GAP
_SPACE = re.compile("( )")
_GAP = re.compile(f"(?<![{NEVER_LAST}{_GAPS}])([{_GAPS}]+)(?![{NEVER_FIRST}{_GAPS}])")
_LATIN_PAIR = re.compile("[0-9A-Za-z]{2}")


def _is_japanese(letter: str) -> bool:
    return letter == WORD_GAP or "\u3001" <= letter <= "\u30ff" or "\u4e00" <= letter <= "\u9fff"


def broken(paragraph: str, fits: Fits) -> list[str]:
    """Return the lines, each as full as it can be. The text's readings must be resolved."""
    is_japanese = any(map(_is_japanese, paragraph))
    parts = ["", *(_GAP if is_japanese else _SPACE).split(paragraph)]
    parts = [part.replace(WORD_GAP, "") for part in parts]
    lines, line = [], ""
    for gap, word in zip(parts[::2], parts[1::2], strict=True):
        if line and fits(line + gap + word):
            line += gap + word
            continue
        if line:
            lines.append(line)
        line = word
        while line and not fits(line):
            cut = _most_that_fits(line, fits)
            cut = _best_cut(line, cut) if is_japanese else cut
            lines.append(line[:cut].rstrip(" "))
            line = line[cut:].lstrip(" ")
    return [*lines, line]


def _most_that_fits(word: str, fits: Fits) -> int:
    """Count the characters that fit, but at least one."""
    return max(1, bisect_left(range(len(word)), True, key=lambda at: not fits(word[: at + 1])))


def _best_cut(run: str, most: int) -> int:
    """Choose the last place that the rules allow, and if possible not in a Latin word or number."""
    allowed = [
        at
        for at in range(most, 0, -1)
        if not run[:at].rstrip(" ").endswith(tuple(NEVER_LAST))
        and not run[at:].lstrip(" ").startswith(tuple(NEVER_FIRST))
    ]
    between_words = [at for at in allowed if not _LATIN_PAIR.match(run, at - 1)]
    return (between_words or allowed or [most])[0]
