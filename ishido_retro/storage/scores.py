"""High scores and tournaments.

Every entry is a document of its own. No writer ever rewrites another's, so two copies of
the game, or two browser tabs, need no lock to keep each other's scores.
"""

from typing import NamedTuple

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.match import Match
from ishido_retro.play.notation import deal_number, short_text
from ishido_retro.play.ranking import TABLE_SIZE, Entry, place_for, ranked
from ishido_retro.play.records import (
    Record,
    as_object,
    field,
    number_in,
    read_result,
    read_setup,
    setup_record,
    to_record,
)
from ishido_retro.play.setup import Setup
from ishido_retro.storage.documents import Documents, key_for

TOURNAMENT_PLAYERS = 200


class Table(NamedTuple):
    scoring: str
    cooperative: bool = False
    tournament: str = ""

    @classmethod
    def of(cls, setup: Setup) -> "Table":
        return cls(setup.scoring, setup.mode == "cooperative", setup.tournament)

    @property
    def shelf(self) -> str:
        if self.tournament:
            return f"rounds/{key_for(self.tournament)}"
        return f"scores/{self.scoring}{'-cooperative' if self.cooperative else ''}"


class Tournament(NamedTuple):
    setup: Setup
    deal: int


def read_entry(document: Record) -> Entry:
    return Entry(
        field(document, "id", lambda value: short_text(value, 64, "an id"), ""),
        field(document, "name", short_text, ""),
        field(document, "day", short_text, ""),
        field(document, "moment", number_in(0, 10**15), 0),
        read_result(document.get("result")),
        as_object(document.get("record"), '"record"'),
    )


def read_tournament(document: Record) -> Tournament:
    setup = read_setup(document)
    if setup.mode != "tournament" or not setup.tournament:
        raise IshidoError("it names no tournament")
    return Tournament(setup, deal_number(document.get("deal")))


class Scores:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def entries(self, table: Table, day: str | None = None) -> list[Entry]:
        """The best first: of all time, or of one day."""
        stored = self._documents.read_all(table.shelf, read_entry).values()
        entries = ranked(table.scoring, (entry for entry in stored if day in (None, entry.day)))
        return entries if table.tournament else entries[:TABLE_SIZE]

    def place_of(self, match: Match, day: str | None = None) -> int | None:
        """Where a finished match would stand, if it earns a place that it does not yet have."""
        if match.unranked_because or match.is_challenge or not match.game.moves:
            return None
        table = Table.of(match.setup)
        entries = self.entries(table, day)
        if any(entry.identity == match.identity and entry.record.get("moves") == match.game.moves
               for entry in entries):  # fmt: skip
            return None
        place = place_for(table.scoring, match.result, entries)
        return place if table.tournament or place <= TABLE_SIZE else None

    def enter(self, match: Match, name: str, day: str, moment: int) -> None:
        record = to_record(match)
        record.pop("question", None)
        entry = Entry(match.identity, name, day, moment, match.result, record)
        table = Table.of(match.setup)
        self._documents.write(self._key(table, entry), _document(entry), read_entry)
        if not table.tournament:
            self._prune(table, day)

    def rename(self, match: Match, name: str) -> None:
        """An entry is stored as the game ends, and its name may be typed afterwards."""
        table = Table.of(match.setup)
        for key, entry in self._documents.read_all(table.shelf, read_entry).items():
            if entry.identity == match.identity and entry.record.get("moves") == match.game.moves:
                self._documents.write(key, _document(entry._replace(name=name)), read_entry)

    def _key(self, table: Table, entry: Entry) -> str:
        return f"{table.shelf}/{entry.moment}-{key_for(entry.identity)[-8:]}"

    def _prune(self, table: Table, today: str) -> None:
        stored = self._documents.read_all(table.shelf, read_entry)
        best = ranked(table.scoring, stored.values())
        kept = best[:TABLE_SIZE] + [entry for entry in best if entry.day == today][:TABLE_SIZE]
        for key, entry in stored.items():
            if entry not in kept and entry.day <= today:
                self._documents.delete(key)

    def clear(self) -> None:
        for shelf in ("scores", "rounds", "tournaments"):
            for key in self._documents.keys(shelf):
                self._documents.delete(key)

    def tournaments(self) -> list[Tournament]:
        return list(self._documents.read_all("tournaments", read_tournament).values())

    def tournament(self, name: str) -> Tournament | None:
        return self._documents.read(f"tournaments/{key_for(name)}", read_tournament)

    def found(self, tournament: Tournament) -> None:
        key = f"tournaments/{key_for(tournament.setup.tournament)}"
        document = setup_record(tournament.setup) | {"deal": tournament.deal}
        self._documents.write(key, document, read_tournament)


def _document(entry: Entry) -> Record:
    return {
        "id": entry.identity,
        "name": entry.name,
        "day": entry.day,
        "moment": entry.moment,
        "result": entry.result._asdict(),
        "record": entry.record,
    }
