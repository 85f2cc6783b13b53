"""The Oracle's past questions and answers, and the questions that wait."""

from typing import NamedTuple

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.fields import Record, field, list_of, number_in
from ishido_retro.play.notation import short_text
from ishido_retro.play.oracle import CHANGING_YANG, CHANGING_YIN, Answer
from ishido_retro.play.records import read_question
from ishido_retro.storage.documents import Documents, key_for
from ishido_retro.storage.formats import Format


class JournalPage(NamedTuple):
    day: str
    answer: Answer


def _read_page(document: Record) -> JournalPage:
    read_cast = list_of(number_in(CHANGING_YIN, CHANGING_YANG), 6)
    cast: tuple[int, ...] = field(document, "cast", read_cast, ())
    if len(cast) != 6:
        raise IshidoError('"cast" must have six lines')
    answer = Answer(field(document, "question", read_question, ""), cast)
    return JournalPage(field(document, "day", short_text, ""), answer)


class WaitingQuestion(NamedTuple):
    question: str
    asker: str  # a name, where the game had one


def _read_waiting(document: Record) -> WaitingQuestion:
    question = field(document, "question", read_question, "")
    return WaitingQuestion(question, field(document, "asker", short_text, "").casefold())


KIOSKS_QUESTIONS = "kiosk-questions"
JOURNAL_PAGE = Format(1, _read_page)
WAITING_QUESTION = Format(1, _read_waiting)


class Journal:
    def __init__(self, documents: Documents, waiting_shelf: str = "questions") -> None:
        self._documents, self._waiting_shelf = documents, waiting_shelf

    def pages(self) -> dict[str, JournalPage]:
        """By key, the latest first."""
        return dict(reversed(self._documents.read_all("journal", JOURNAL_PAGE).items()))

    def add(self, answer: Answer, day: str, moment: int) -> None:
        key = f"journal/{moment:015}-{key_for(repr(answer))[-8:]}"
        document = {"day": day, "question": answer.question, "cast": list(answer.cast)}
        self._documents.keep(key, document, JOURNAL_PAGE)

    def delete(self, key: str) -> None:
        self._documents.delete(key, JOURNAL_PAGE)

    def waiting(self) -> list[WaitingQuestion]:
        """One at most for each asker."""
        return list(self._documents.read_all(self._waiting_shelf, WAITING_QUESTION).values())

    def keep_waiting(self, waiting: WaitingQuestion) -> None:
        key = f"{self._waiting_shelf}/{key_for(waiting.asker)}"
        self._documents.keep(key, waiting._asdict(), WAITING_QUESTION)

    def drop_waiting(self, dropped: WaitingQuestion) -> None:
        for key, waiting in self._documents.read_all(self._waiting_shelf, WAITING_QUESTION).items():
            if waiting == dropped:
                self._documents.delete(key, WAITING_QUESTION)
