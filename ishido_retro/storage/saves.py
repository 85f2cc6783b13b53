"""The game in progress, and games saved by name. Each is a record that `replay` can read."""

from typing import NamedTuple

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.match import Match
from ishido_retro.play.notation import short_text
from ishido_retro.play.records import Record, field, from_record, read_setup, to_record
from ishido_retro.storage.documents import Documents, key_for

CURRENT = "current"


class Save(NamedTuple):
    name: str
    day: str
    mode: str


def read_save(document: Record) -> Save:
    name = field(document, "name", short_text, "")
    if not name:
        raise IshidoError('"name" is missing')
    return Save(name, field(document, "day", short_text, ""), read_setup(document).mode)


class Saves:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def current(self) -> Match | None:
        return self._documents.read(CURRENT, from_record)

    def keep_current(self, record: Record) -> None:
        self._documents.write(CURRENT, record, from_record)

    def drop_current(self) -> None:
        self._documents.delete(CURRENT)

    def listing(self) -> dict[str, Save]:
        """By key, the latest first."""
        saves = self._documents.read_all("saves", read_save)
        return dict(sorted(saves.items(), key=lambda item: item[1].day, reverse=True))

    def exists(self, name: str) -> bool:
        return self._documents.read(f"saves/{key_for(name)}", read_save) is not None

    def save(self, name: str, match: Match, day: str) -> bool:
        document = to_record(match) | {"name": name, "day": day}
        return self._documents.write(f"saves/{key_for(name)}", document, from_record)

    def load(self, key: str) -> Match | None:
        return self._documents.read(key, from_record)

    def delete(self, key: str) -> None:
        self._documents.delete(key)

    def spread_marks(self, match: Match) -> None:
        """Mark the earlier saves of this game too, or a reload would clear what help cost."""
        marks = {"assisted": match.assisted, "peeked": match.peeked}
        for key, document in self._documents.read_all("saves", dict).items():
            if match.identity and document.get("id") == match.identity:
                earned = {mark: True for mark, has in marks.items() if has}
                self._documents.write(key, document | earned, from_record)
