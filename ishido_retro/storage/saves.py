"""Games saved by name. Each is a record, and has a record's version."""

from typing import NamedTuple

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.fields import Record, field, number_in
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Match
from ishido_retro.play.modes import Mode
from ishido_retro.play.notation import short_text
from ishido_retro.play.records import (
    RECORD_VERSION,
    from_record,
    marks_record,
    read_identity,
    read_setup,
    to_record,
)
from ishido_retro.storage.documents import Documents, key_for
from ishido_retro.storage.formats import Format
from ishido_retro.storage.trouble import Unsaved


class Save(NamedTuple):
    name: str
    day: str
    mode: Mode
    touched: int  # greater for a later save; version 1 gave only the day


def read_touched(document: Record) -> int:
    return field(document, "touched", number_in(0, 10**18), 0)


def read_save(document: Record) -> Save:
    name = field(document, "name", short_text, "")
    if not name:
        raise IshidoError('"name" is missing')
    day = field(document, "day", short_text, "")
    return Save(name, day, read_setup(document).mode, read_touched(document))


GAME = Format(RECORD_VERSION, from_record)


class SavedGames:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def listing(self) -> dict[str, Save]:
        """By key, the latest first."""
        saves = self._documents.read_all("saves", GAME.read_by(read_save))
        return dict(
            sorted(saves.items(), key=lambda item: (item[1].day, item[1].touched), reverse=True)
        )

    def exists(self, name: str) -> bool:
        return self._documents.read(f"saves/{key_for(name)}", GAME.read_by(read_save)) is not None

    def save(self, name: str, match: Match, day: str, touched: int = 0) -> Unsaved | None:
        document = to_record(match) | {"name": name, "day": day, "touched": touched}
        return self._documents.write(f"saves/{key_for(name)}", document, GAME)

    def load(self, key: str) -> Match | None:
        return self._documents.read(key, GAME)

    def delete(self, key: str) -> None:
        self._documents.delete(key, GAME)

    def copies_of(self, identity: str) -> dict[str, Match]:
        identities = self._documents.read_all("saves", GAME.read_by(read_identity))
        copies = {key: self.load(key) for key, its in identities.items() if its == identity}
        return {key: match for key, match in copies.items() if match}

    def mark(self, key: str, marks: Mark) -> None:
        if document := self._documents.read(key, GAME.read_by(dict)):
            self._documents.keep(key, document | marks_record(marks), GAME)
