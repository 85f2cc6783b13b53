"""What has been done once: each solved puzzle, and the offer of the tutorial.

Each tick is a document, so no window can write over another's.
"""

from ishido_retro.play.text.fields import Record
from ishido_retro.play.text.names import short_text
from ishido_retro.storage.documents import Documents
from ishido_retro.storage.formats import Format

TICKS_SHELF = "puzzles"
TUTORIAL_KEY = "firsts/lesson"


def _read_tick(document: Record) -> str:
    return short_text(document.get("solved"), 64, "a puzzle's id")


TICK = Format(1, _read_tick)
TUTORIAL_OFFERED = Format(1, lambda document: True)


class Ticks:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def read(self) -> set[str]:
        return set(self._documents.read_all(TICKS_SHELF, TICK).values())

    def add(self, puzzle_id: str) -> None:
        self._documents.keep(f"{TICKS_SHELF}/{puzzle_id}", {"solved": puzzle_id}, TICK)

    def was_tutorial_offered(self) -> bool:
        return bool(self._documents.read(TUTORIAL_KEY, TUTORIAL_OFFERED))

    def note_tutorial_offered(self) -> None:
        if not self.was_tutorial_offered():
            self._documents.keep(TUTORIAL_KEY, {}, TUTORIAL_OFFERED)
