"""What the player should be told, though they did not ask. Nothing decides anything by it.

Faults are found before the window has chosen its language, so they are worded when taken.
"""

from ishido_retro.flow.notice_words import Fact, detail_of, words_for
from ishido_retro.storage.trouble import Damaged, Unsaved


class Notices:
    def __init__(self) -> None:
        self._waiting: list[str | Fact] = []
        self._told: set[tuple[type, Fact]] = set()

    def post(self, sentence: str) -> None:
        """Add a sentence that is translated already."""
        self._waiting.append(sentence)

    def report(self, fact: Fact) -> None:
        """Add a fact. Those that are met again at every reading are told only once."""
        if isinstance(fact, Damaged | Unsaved) or (type(fact), fact) not in self._told:
            self._told.add((type(fact), fact))
            self._waiting.append(fact)

    def take(self, in_detail: bool = False) -> list[str]:
        """Return what is waiting, with no sentence twice. Detail is for the command line."""
        waiting, self._waiting = self._waiting, []
        return list(dict.fromkeys(_worded(notice, in_detail) for notice in waiting))


def _worded(notice: str | Fact, in_detail: bool) -> str:
    if isinstance(notice, str):
        return notice
    detail = detail_of(notice) if in_detail else ""
    return f"{words_for(notice)} ({detail})" if detail else words_for(notice)
