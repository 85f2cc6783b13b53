"""Lets kept games go, and settles what each leaves behind."""

from ishido_retro.flow.groups import overflow
from ishido_retro.flow.keeper import Keeper
from ishido_retro.flow.tables import Tables
from ishido_retro.storage.histories import Histories


class Housekeeper:
    def __init__(self, keeper: Keeper, histories: Histories, tables: Tables, kiosk: bool) -> None:
        self._keeper, self._histories, self._tables = keeper, histories, tables
        self._kiosk = kiosk

    def make_room(self) -> None:
        games = self._keeper.listing()
        # A kiosk's visitor has no list to find an earlier game in.
        for key in games if self._kiosk else overflow(games):
            if key != self._keeper.key:
                self._close(key)
                self._keeper.retire(key)

    def delete(self, key: str) -> None:
        self._close(key)
        self._keeper.delete(key)

    def _close(self, key: str) -> None:
        """A tournament's round that is no longer kept counts as resigned."""
        match = self._keeper.load(key)
        if match is None or not match.identity:
            return
        is_last_copy = len(self._keeper.copies(match.identity)) == 1
        if match.setup.tournament and not match.game.over and is_last_copy:
            match.marks |= self._histories.marks_of(match.identity)
            match.resign(0)
            if (entry := self._tables.entry_of(match)) and entry.under_way:
                self._tables.enter(match)
        if match.game.moves or match.game.over:
            self._keeper.note_progress(match)
