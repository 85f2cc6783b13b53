"""The tables of scores: what enters them, where it stands, and what drops off the end."""

from typing import NamedTuple

from ishido_retro.flow.world import World
from ishido_retro.play.match import Match
from ishido_retro.play.ranking import TABLE_SIZE, ScoreEntry, Table, Tournament, place_for, ranked
from ishido_retro.play.records import to_record
from ishido_retro.storage.scores import StoredScores


class Standing(NamedTuple):
    all_time: int | None = None
    today: int | None = None

    @property
    def placed(self) -> bool:
        return bool(self.all_time or self.today)


class Tables:
    def __init__(self, stored: StoredScores, world: World) -> None:
        self._stored, self._world = stored, world

    def best(self, table: Table, today: bool = False) -> list[ScoreEntry]:
        """The best first: of all time, or of today."""
        entries = ranked(table.scoring, self._stored.entries(table).values())
        if today:
            entries = [entry for entry in entries if entry.day == self._world.day()]
        return entries if table.tournament else entries[:TABLE_SIZE]

    def tournaments(self) -> list[Tournament]:
        return self._stored.tournaments()

    def clear(self) -> None:
        self._stored.clear()

    def enter(self, match: Match, name: str) -> Standing:
        """Enter a finished game if it earns a place that it does not yet have."""
        standing = Standing(self._place_of(match, today=False), self._place_of(match, today=True))
        if standing.placed:
            record = to_record(match)
            record.pop("question", None)
            day, moment, table = self._world.day(), self._world.now_ms(), Table.of(match.setup)
            self._stored.add(
                table, ScoreEntry(match.identity, name, day, moment, match.result, record)
            )
            if not table.tournament:
                self._prune(table, day)
        return standing

    def rename(self, match: Match, name: str) -> None:
        for key, entry in self._stored.entries(Table.of(match.setup)).items():
            if _is_of(match, entry):
                self._stored.replace(key, entry._replace(name=name))

    def _place_of(self, match: Match, today: bool) -> int | None:
        if not match.may_rank or not match.game.moves:
            return None
        table = Table.of(match.setup)
        entries = self.best(table, today)
        if any(_is_of(match, entry) for entry in entries):
            return None
        place = place_for(table.scoring, match.result, entries)
        return place if table.tournament or place <= TABLE_SIZE else None

    def _prune(self, table: Table, today: str) -> None:
        kept = self.best(table) + self.best(table, today=True)
        for key, entry in self._stored.entries(table).items():
            if entry not in kept and entry.day <= today:
                self._stored.delete(key)


def _is_of(match: Match, entry: ScoreEntry) -> bool:
    return entry.identity == match.identity and entry.record.get("moves") == match.game.moves
