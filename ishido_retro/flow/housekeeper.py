"""Lets kept games go, and settles what each leaves behind."""

from contextlib import suppress

from ishido_retro.flow.groups import overflow
from ishido_retro.flow.keeper import Keeper
from ishido_retro.flow.tables import Tables
from ishido_retro.play.errors import RecordError
from ishido_retro.play.match import Match
from ishido_retro.play.records import from_record
from ishido_retro.storage.histories import Histories


class Housekeeper:
    def __init__(self, keeper: Keeper, histories: Histories, tables: Tables, kiosk: bool) -> None:
        self._keeper, self._histories, self._tables = keeper, histories, tables
        self._kiosk = kiosk

    def make_room(self) -> None:
        games = self._keeper.listing()
        crowded_out = overflow(games)
        for key, game in games.items():
            # A kiosk's visitor has no list of games. Only a round has a name to lead back to it.
            is_out_of_reach = self._kiosk and (game.over or not game.setup.tournament)
            if key != self._keeper.key and (is_out_of_reach or key in crowded_out):
                self._close(key)
                self._keeper.retire(key)

    def delete(self, key: str) -> None:
        self._close(key)
        self._keeper.delete(key)

    def close_visitors_rounds(self) -> None:
        """Even one whose game is gone, as a backup does not bring that."""
        for entry in self._tables.visitors_rounds_under_way():
            with suppress(RecordError):  # the table says so, when it is asked to replay it
                self._resign(from_record(entry.record))

    def _close(self, key: str) -> None:
        """A tournament's round that is no longer kept counts as resigned."""
        match = self._keeper.load(key)
        if match is None or not match.identity:
            return
        is_last_copy = len(self._keeper.copies(match.identity)) == 1
        if match.setup.tournament and not match.game.over and is_last_copy:
            self._resign(match)
        if match.game.moves or match.game.over:
            self._keeper.note_progress(match)

    def _resign(self, match: Match) -> None:
        match.marks |= self._histories.marks_of(match.identity)
        match.resign(0)
        if (entry := self._tables.entry_of(match)) and entry.under_way:
            self._tables.enter(match)
