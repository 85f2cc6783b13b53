"""The tables of scores: what enters them, where it stands, and what drops off the end."""

from typing import NamedTuple

from ishido_retro.flow.world import World
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Match
from ishido_retro.play.notation import free_name
from ishido_retro.play.ranking import TABLE_SIZE, ScoreEntry, Table, Tournament, ranked
from ishido_retro.play.records import to_record
from ishido_retro.storage.histories import Histories
from ishido_retro.storage.scores import StoredScores

_KEPT = TABLE_SIZE + 5  # the spare ones move up when an entry is withdrawn
_DAYS_KEPT = 4  # so that a game played under a wrong date does not cost today's table


class NameTakenError(IshidoError):
    """A tournament has a player of that name."""


class Standing(NamedTuple):
    all_time: int | None = None
    today: int | None = None

    @property
    def placed(self) -> bool:
        return bool(self.all_time or self.today)


class Tables:
    def __init__(
        self, stored: StoredScores, histories: Histories, world: World, kiosk: bool
    ) -> None:
        self._stored, self._histories, self._world = stored, histories, world
        self._kiosk = kiosk

    def best(self, table: Table, today: bool = False) -> list[ScoreEntry]:
        """The best first: of all time, or of today."""
        entries = self._ranked(table)
        if today:
            entries = [entry for entry in entries if entry.day == self._world.day()]
        return entries if table.tournament else entries[:TABLE_SIZE]

    def _ranked(self, table: Table) -> list[ScoreEntry]:
        """A game may have been marked since it entered, in another window or on another device."""
        entries = {}
        for stored in sorted(self._stored.entries(table).values(), key=lambda each: each.revision):
            entry = stored._replace(marks=stored.marks | self._histories.marks_of(stored.identity))
            is_listed = Mark.REMOVED not in entry.marks if table.tournament else not entry.marks
            if is_listed:
                entries[entry.identity, entry.moment] = entry  # a sync tool may have copied it
        return ranked(table.scoring, entries.values())

    def tournaments(self) -> list[Tournament]:
        return self._stored.tournaments()

    def clear(self) -> None:
        self._stored.clear()

    def entry_of(self, match: Match) -> ScoreEntry | None:
        entries = self._entries_of(Table.of(match.setup), match.identity)
        return next(iter(entries.values()), None)

    def _entries_of(self, table: Table, identity: str) -> dict[str, ScoreEntry]:
        entries = self._stored.entries(table).items()
        return {key: entry for key, entry in entries if entry.identity == identity}

    def standing_of(self, match: Match) -> Standing:
        def place(today: bool) -> int | None:
            entries = enumerate(self.best(Table.of(match.setup), today), 1)
            return next((at for at, entry in entries if entry.identity == match.identity), None)

        return Standing(place(today=False), place(today=True))

    def is_new_best(self, match: Match) -> bool:
        """Whether it leads a table that had a finished game before it."""
        entries = self._ranked(Table.of(match.setup))
        if not entries or entries[0].identity != match.identity or entries[0].marks:
            return False
        return any(not other.under_way and other.moment < entries[0].moment for other in entries)

    def has_an_empty_pouch(self, but_for: str) -> bool:
        entries = self._stored.every_entry()
        return any(entry.result.left == 0 and entry.identity != but_for for entry in entries)

    def visitors_rounds_under_way(self) -> list[ScoreEntry]:
        return [each for each in self._stored.every_entry() if each.under_way and each.by_a_visitor]

    def enter(self, match: Match, name: str = "") -> None:
        """Bring a game's one entry up to date. A tournament lists a round from its start."""
        table = Table.of(match.setup)
        entries = self._entries_of(table, match.identity)
        if table.tournament:
            belongs = Mark.REMOVED not in match.marks and Mark.PRACTICE not in match.marks
        else:
            belongs = match.may_rank and match.game.over and bool(match.game.moves)
        if not belongs:
            for key in entries:
                self._stored.delete(key)
        elif not entries:
            self._stored.add(table, self._new_entry(match, name))
        elif table.tournament:
            self._update_round(match, entries)
        if belongs and not table.tournament:
            self._prune(table)

    def _new_entry(self, match: Match, name: str) -> ScoreEntry:
        record = to_record(match)
        for private in ("question", "asker"):
            record.pop(private, None)
        # The clock may be wrong, now or before, and the later game must still lose a tie.
        earlier = (entry.moment for entry in self._stored.entries(Table.of(match.setup)).values())
        moment = max(self._world.now_ms(), max(earlier, default=0) + 1)
        entry = ScoreEntry(match.identity, name, self._world.day(), moment, match.result, record)
        return entry._replace(
            marks=match.marks, under_way=not match.game.over, by_a_visitor=self._kiosk
        )

    def _update_round(self, match: Match, entries: dict[str, ScoreEntry]) -> None:
        for key, was in entries.items():
            now = self._new_entry(match, was.name)
            if (now.record, now.marks) != (was.record, was.marks):
                self._stored.replace(key, now._replace(revision=was.revision + 1))

    def rename(self, table: Table, identity: str, name: str) -> None:
        if table.tournament:
            self.check_name(table, name, identity)
        for key, entry in self._entries_of(table, identity).items():
            self._stored.replace(key, entry._replace(name=name, revision=entry.revision + 1))

    def check_name(self, table: Table, name: str, identity: str | None = None) -> None:
        """A tournament has one player of each name."""
        for entry in self._ranked(table):
            if entry.identity != identity and entry.name.casefold() == name.casefold():
                raise NameTakenError("That name has a round already.")

    def free_name_in(self, table: Table, name: str) -> str:
        taken = {entry.name.casefold() for entry in self._ranked(table)}
        return free_name(name, lambda each: each.casefold() in taken)

    def remove(self, table: Table, identity: str) -> None:
        self._histories.add_marks(identity, Mark.REMOVED)  # or a backup would bring it back
        for key in self._entries_of(table, identity):
            self._stored.delete(key)

    def _prune(self, table: Table) -> None:
        stored = self._stored.entries(table)  # first, or another copy's new entry could be lost
        best = self._ranked(table)
        latest_first = sorted(best, key=lambda entry: entry.moment, reverse=True)
        days = list(dict.fromkeys(entry.day for entry in latest_first))[:_DAYS_KEPT]
        kept = best[:_KEPT]
        for day in days:
            kept += [entry for entry in best if entry.day == day][:_KEPT]
        for key, entry in stored.items():
            if entry not in kept:
                self._stored.delete(key)
