"""Keeps games, and compares the copies of one: in other windows, saves, backups and tables."""

from ishido_retro.flow.tables import Tables
from ishido_retro.flow.world import World
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.kept_game import KeptGame
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Match
from ishido_retro.play.progress import Progress
from ishido_retro.storage.documents import fork_of
from ishido_retro.storage.histories import Histories
from ishido_retro.storage.kept_games import KeptGames
from ishido_retro.storage.saves import SavedGames


class GoingBackError(IshidoError):
    """The game has gone further than this copy of it."""

    def __init__(self, costs_a_mark: bool) -> None:
        super().__init__("This game has gone further than this.")
        self.costs_a_mark = costs_a_mark


def _is_past(match: Match, progress: Progress) -> bool:
    return progress.leads_to(match.game.moves, match.game.over)


def _going_back_costs(match: Match) -> bool:
    return match.has_person and Mark.ASSISTED not in match.marks


class Keeper:
    def __init__(
        self,
        games: KeptGames,
        saves: SavedGames,
        histories: Histories,
        tables: Tables,
        world: World,
    ) -> None:
        self._games, self._saves, self._histories = games, saves, histories
        self._tables, self._world = tables, world
        self.key = ""  # where the game on the table is kept
        self._touched = 0

    def listing(self) -> dict[str, KeptGame]:
        """By key, the latest first."""
        return self._games.listing()

    def load(self, key: str) -> Match | None:
        return self._games.load(key)

    def copies(self, identity: str) -> dict[str, KeptGame]:
        return {key: game for key, game in self.listing().items() if game.identity == identity}

    # Copies

    def catch_up_with_copies(self, match: Match) -> None:
        """Give a game that is being opened all that its other copies have paid."""
        for copy in self.copies(match.identity).values():
            self._take_costs(match, copy)
        for save in self._saves.copies_of(match.identity).values():
            match.marks |= save.marks
        match.marks |= self._histories.marks_of(match.identity)
        self.update_standings(match)

    def update_standings(self, match: Match) -> None:
        """Ishuda's earlier rounds may have been marked since, or the last one played again."""
        if match.earlier and not match.game.moves:
            kept = self.latest_copy(match.identity)
            if kept and kept.earlier:
                match.earlier = kept.earlier
        match.earlier = tuple(
            played._replace(marks=played.marks | self._histories.marks_of(played.identity))
            for played in match.earlier
        )

    def _take_costs(self, match: Match, copy: KeptGame) -> None:
        match.marks |= copy.marks
        is_same_turn = len(copy.moves) == match.game.board.move_count
        if not is_same_turn or match.game.over or not copy.clock_ms:
            return
        if match.mode.scores_apart and copy.turn != match.turn:  # time has passed the stone on
            match.turn, match.clock_ms = copy.turn, copy.clock_ms
        match.clock_ms = min(match.clock_ms, copy.clock_ms)

    def would_go_back(self, match: Match) -> bool:
        """Whether opening this copy is an undo that has not been paid for."""
        if match.game.over or not _going_back_costs(match):
            return False
        known = [copy.progress for copy in self.copies(match.identity).values()]
        for save in self._saves.copies_of(match.identity).values():
            known.append(Progress.of(save.game.moves, save.game.over))
        if progress := self._histories.progress_of(match.identity):
            known.append(progress)
        entry = self._tables.entry_of(match)
        has_ended = entry is not None and not entry.under_way
        return has_ended or not all(_is_past(match, progress) for progress in known)

    def check_still_ahead(self, match: Match) -> None:
        """Raises if the game on the table has gone on in another window."""
        match.marks |= self._histories.marks_of(match.identity)
        self.update_standings(match)
        copy = self._games.summary(self.key)
        if copy and copy.identity != match.identity:  # version 1 has put another game there
            self.key, copy = self._games.key_of(match.identity), None
        if copy:
            self._take_costs(match, copy)
        costs = _going_back_costs(match)
        progress = self._histories.progress_of(match.identity) if costs else None
        for known in (copy and copy.progress, progress):
            if known and not _is_past(match, known):
                raise GoingBackError(costs)

    def latest_copy(self, identity: str) -> Match | None:
        return next(filter(None, map(self.load, self.copies(identity))), None)

    def mark(self, identity: str, marks: Mark) -> None:
        self._histories.add_marks(identity, marks)
        for key, copy in self.copies(identity).items():
            if marks not in copy.marks:
                self._games.mark(key, marks)
        for key, save in self._saves.copies_of(identity).items():
            if marks not in save.marks:
                self._saves.mark(key, marks)

    def rename_player(self, identity: str, name: str) -> None:
        for key in self.copies(identity):
            self._games.rename_player(key, name)

    # Keeping

    def take_up(self, match: Match) -> None:
        """Find its place: over a copy that it has come through, and beside any other."""
        games = self.listing()
        self._touched = max((game.touched for game in games.values()), default=0)
        for key, game in games.items():
            if game.identity == match.identity and _is_past(match, game.progress):
                self.key = key
                return
        self.key = self._games.key_of(match.identity)
        if self.key in games:
            self.key = fork_of(self.key, self._world.new_identity())

    def keep(self, match: Match, machine: str) -> None:
        self._keep_at(self.key, match, machine)

    def keep_for_later(self, match: Match, machine: str) -> None:
        """Ishuda's next round, unless it has been begun already."""
        if not self.was_begun(match.identity):
            self._keep_at(self._games.key_of(match.identity), match, machine)

    def was_begun(self, identity: str) -> bool:
        has_moves = any(copy.moves for copy in self.copies(identity).values())
        return has_moves or self._histories.progress_of(identity) is not None

    def withdraw(self, match: Match) -> None:
        """The round before it has been taken back."""
        for key, copy in self.copies(match.identity).items():
            if not copy.moves:
                self._games.delete(key)

    def _keep_at(self, key: str, match: Match, machine: str) -> None:
        # It only ever rises, so a wrong date cannot make a new game look old.
        self._games.keep(key, match, self.next_moment(), self._world.day(), machine)

    def next_moment(self) -> int:
        """Later than any before it, even if the clock has been put back."""
        self._touched = max(self._world.now_ms(), self._touched + 1)
        return self._touched

    def is_waiting_to_be_seen(self, match: Match) -> bool:
        copy = self._games.summary(self.key)
        return copy is not None and copy.progress == Progress.of(match.game.moves, over=True)

    def has_ended(self, match: Match) -> bool:
        progress = self._histories.progress_of(match.identity)
        return progress is not None and progress.over

    def note_progress(self, match: Match) -> None:
        known = self._histories.progress_of(match.identity)
        if known is None or _is_past(match, known):
            progress = Progress.of(match.game.moves, match.game.over)
            self._histories.note_progress(match.identity, progress)

    def retire_copies_on_the_way(self, match: Match) -> None:
        """A copy that this game has come through holds nothing that it lacks."""
        for key, copy in self.copies(match.identity).items():
            if key != self.key and _is_past(match, copy.progress):
                self.retire(key)

    def retire(self, key: str) -> None:
        self._games.retire(key)

    def delete(self, key: str) -> None:
        self._games.delete(key)
