"""The casting, beat by beat: the question, six lines from the bottom, and the hexagram's name."""

from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.oracle.casting import CHANGING_YANG, CHANGING_YIN, YANG, YIN, Answer
from ishido_retro.ui.screens.oracle.scene import Caption
from ishido_retro.ui.screens.oracle.words import full_title, quoted

LINES = 6
_QUESTION_MS, _OPENING_MS, _LINE_MS, _CHANGING_LINE_MS, _NAME_MS = 1800, 4500, 900, 1800, 2000
_NAMES = {
    YANG: (tr_noop("Line {number}: yang"), tr_noop("A whole line")),
    YIN: (tr_noop("Line {number}: yin"), tr_noop("A broken line")),
    CHANGING_YANG: (tr_noop("Line {number}: yang, changing"), tr_noop("Whole, but about to break")),
    CHANGING_YIN: (tr_noop("Line {number}: yin, changing"), tr_noop("Broken, but about to join")),
}


class _Beat(NamedTuple):
    lines: int  # how many have been cast
    caption: Caption
    ms: int


class Ceremony:
    def __init__(self, answer: Answer, opening: str = "") -> None:
        """`opening` is said before the question, in place of the usual few words."""
        question = quoted(answer.question) or tr("Hold your question in mind.")
        asked = Caption(opening or tr("The Oracle answers"), question)
        self._beats = [_Beat(0, asked, _OPENING_MS if opening else _QUESTION_MS)]
        for at, line in enumerate(answer.cast):
            name, look = _NAMES[line]
            ms = _CHANGING_LINE_MS if at in answer.changing else _LINE_MS
            self._beats.append(_Beat(at + 1, Caption(tr(name, number=at + 1), tr(look)), ms))
        named = Caption(full_title(answer.hexagram), answer.hexagram.trigrams)
        self._beats.append(_Beat(LINES, named, _NAME_MS))
        self._ms = 0  # into the first of the beats that are left

    @property
    def lines(self) -> int:
        return self._beats[0].lines if self._beats else LINES

    @property
    def caption(self) -> Caption | None:
        """Return what is said now, or None once it is over."""
        return self._beats[0].caption if self._beats else None

    def tick(self, elapsed_ms: int) -> None:
        self._ms += elapsed_ms
        while self._beats and self._ms >= self._beats[0].ms:
            self._ms -= self._beats.pop(0).ms

    def skip(self) -> None:
        self._beats.clear()
