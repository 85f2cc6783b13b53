"""What outlives every copy of a game: its marks, and how far it went.

Each mark is a document that is written once, so nothing can ever write over one.
"""

from ishido_retro.play.board_view import POUCH_SIZE
from ishido_retro.play.fields import Record, field, flag, number_in
from ishido_retro.play.marks import Mark
from ishido_retro.play.notation import short_text
from ishido_retro.play.progress import Progress
from ishido_retro.play.records import MARK_BY_KEY, marks_record, read_identity, read_marks
from ishido_retro.storage.documents import Documents, key_for
from ishido_retro.storage.formats import Format


def _read_progress(document: Record) -> Progress:
    return Progress(
        field(document, "moves", number_in(0, POUCH_SIZE), 0),
        field(document, "digest", short_text, ""),
        field(document, "over", flag, False),
    )


MARK = Format(1, read_marks)
PROGRESS = Format(1, _read_progress)
_FIRST_EMPTY_POUCH = "firsts/empty-pouch"
FIRST = Format(1, read_identity)


class Histories:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def marks_of(self, identity: str) -> Mark:
        marks, stem = Mark.NONE, key_for(identity)
        for name in MARK_BY_KEY:
            marks |= self._documents.read(f"marks/{stem}-{name}", MARK) or Mark.NONE
        return marks

    def add_marks(self, identity: str, marks: Mark) -> None:
        new = marks & ~self.marks_of(identity)
        for name in marks_record(new):
            self._documents.keep(f"marks/{key_for(identity)}-{name}", {name: True}, MARK)

    def progress_of(self, identity: str) -> Progress | None:
        """Known once the game is over, or is no longer kept."""
        return self._documents.read(f"progress/{key_for(identity)}", PROGRESS)

    def note_progress(self, identity: str, progress: Progress) -> None:
        document = {"moves": progress.move_count, "digest": progress.digest, "over": progress.over}
        self._documents.keep(f"progress/{key_for(identity)}", document, PROGRESS)

    def first_empty_pouch(self) -> str | None:
        """The identity of the game that had it."""
        return self._documents.read(_FIRST_EMPTY_POUCH, FIRST)

    def note_first_empty_pouch(self, identity: str) -> None:
        self._documents.keep(_FIRST_EMPTY_POUCH, {"id": identity}, FIRST)
