"""The Oracle's past questions and answers, and the questions that wait."""

from typing import NamedTuple

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.oracle.casting import CHANGING_YANG, CHANGING_YIN, Answer
from ishido_retro.play.records.conversion import read_identity, read_question
from ishido_retro.play.text.fields import Record, field, list_of, number_in
from ishido_retro.play.text.names import short_text
from ishido_retro.storage.documents import Documents, digest
from ishido_retro.storage.formats import Format

JOURNAL_SHELF = "journal"
QUESTIONS_SHELF = "questions"
KIOSKS_QUESTIONS = "kiosk-questions"
_MOMENT_DIGITS = 15  # a page's key begins with them


class JournalPage(NamedTuple):
    day: str
    answer: Answer


class WaitingQuestion(NamedTuple):
    question: str
    asker: str = ""  # a name, where the game had one
    game: str = ""  # the game and seat that it was asked from, for a player who has no name
    seat: int = 0


def _read_page(document: Record) -> JournalPage:
    read_cast = list_of(number_in(CHANGING_YIN, CHANGING_YANG), 6)
    cast: tuple[int, ...] = field(document, "cast", read_cast, ())
    if len(cast) != 6:
        raise IshidoError('"cast" must have six lines')
    answer = Answer(field(document, "question", read_question, ""), cast)
    return JournalPage(field(document, "day", short_text, ""), answer)


def _read_waiting(document: Record) -> WaitingQuestion:
    return WaitingQuestion(
        field(document, "question", read_question, ""),
        field(document, "asker", short_text, "").casefold(),
        read_identity(document),
        field(document, "seat", number_in(0, 1), 0),
    )


JOURNAL_PAGE = Format(1, _read_page)
WAITING_QUESTION = Format(1, _read_waiting)


def waiting_document(waiting: WaitingQuestion, shelf: str = QUESTIONS_SHELF) -> tuple[str, Record]:
    """Give the key and the document for a question."""
    question, asker, game, seat = waiting
    document = {"question": question, "asker": asker, "id": game, "seat": seat}
    return f"{shelf}/{digest(repr((question, asker)))}", document


def _moment_of(key: str) -> str:
    return key.removeprefix(f"{JOURNAL_SHELF}/")[:_MOMENT_DIGITS]


class Journal:
    def __init__(self, documents: Documents, waiting_shelf: str = QUESTIONS_SHELF) -> None:
        self._documents, self._waiting_shelf = documents, waiting_shelf

    def _keys_by_page(self) -> dict[tuple[str, JournalPage], list[str]]:
        """Find the keys of each page. It has several if a sync tool has copied it."""
        keys: dict[tuple[str, JournalPage], list[str]] = {}
        for key, page in self._documents.read_all(JOURNAL_SHELF, JOURNAL_PAGE).items():
            keys.setdefault((_moment_of(key), page), []).append(key)
        return keys

    def pages(self) -> dict[str, JournalPage]:
        """Return the pages by key, the latest first."""
        return {keys[0]: page for (_, page), keys in reversed(self._keys_by_page().items())}

    def add(self, answer: Answer, day: str, now: int) -> None:
        """Store an answer after every other, even if the clock has been set back."""
        moments = map(_moment_of, self._documents.keys(JOURNAL_SHELF))
        moment = max([now, *(int(each) + 1 for each in moments if each.isdecimal())])
        key = f"{JOURNAL_SHELF}/{moment:0{_MOMENT_DIGITS}}-{digest(repr(answer))[-8:]}"
        document = {"day": day, "question": answer.question, "cast": list(answer.cast)}
        self._documents.keep(key, document, JOURNAL_PAGE)

    def delete(self, key: str) -> None:
        for each in next((keys for keys in self._keys_by_page().values() if key in keys), ()):
            self._documents.delete(each)

    def waiting(self) -> list[WaitingQuestion]:
        return list(self._documents.read_all(self._waiting_shelf, WAITING_QUESTION).values())

    def keep_waiting(self, waiting: WaitingQuestion) -> None:
        self._documents.keep(*waiting_document(waiting, self._waiting_shelf), WAITING_QUESTION)

    def drop_waiting(self, dropped: WaitingQuestion) -> None:
        for key, waiting in self._documents.read_all(self._waiting_shelf, WAITING_QUESTION).items():
            if (waiting.question, waiting.asker) == (dropped.question, dropped.asker):
                self._documents.retire(key)
