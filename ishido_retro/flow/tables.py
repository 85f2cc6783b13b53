"""The high scores, worked out from the games."""

from itertools import islice
from typing import NamedTuple

from ishido_retro.flow.libraries import Libraries
from ishido_retro.flow.preferences import Preferences
from ishido_retro.flow.tournaments import Tournaments
from ishido_retro.flow.world import World
from ishido_retro.play.keeping.kept_game import KeptGame, Signature
from ishido_retro.play.keeping.ranking import TABLE_SIZE, Table, by_merit, may_be_a_high_score


class Standing(NamedTuple):
    """A game's places, counted from 1."""

    all_time: int | None = None
    today: int | None = None
    in_tournament: int | None = None


def _place(game: KeptGame, entries: list[KeptGame]) -> int | None:
    found = (at for at, it in enumerate(entries, 1) if it.is_same_copy(game))
    return next(found, None)


class Tables:
    def __init__(
        self, libraries: Libraries, tournaments: Tournaments, preferences: Preferences, world: World
    ) -> None:
        self._libraries, self._tournaments = libraries, tournaments
        self._preferences, self._world = preferences, world

    def best(self, table: Table, today: bool = False) -> list[KeptGame]:
        """List the high scores, the best first: of all time, or of today."""
        scoring, day = table.scoring, self._world.day()
        games = self._libraries.games()
        games = [game for game in games if game.day == day] if today else games
        best_first = by_merit(scoring, [game for game in games if game.setup.scoring is scoring])
        entries = (
            game
            for game in best_first
            if game.over and Table.of(game.setup) == table and may_be_a_high_score(game)
        )
        return list(islice(entries, TABLE_SIZE))

    def standing_of(self, game: KeptGame) -> Standing:
        tournament = self._tournaments.of(game)
        in_tournament = (
            _place(game, self._tournaments.standings(tournament)) if tournament else None
        )
        if not may_be_a_high_score(game):
            return Standing(in_tournament=in_tournament)
        table = Table.of(game.setup)
        all_time, today = (_place(game, self.best(table, today)) for today in (False, True))
        return Standing(all_time, today, in_tournament)

    def is_new_best(self, game: KeptGame) -> bool:
        """Tell whether a game heads its table or its open tournament, above another game."""
        tournament = self._tournaments.of(game)
        if tournament and game.setup.mode.has_events:
            rivals = self._tournaments.standings(tournament)
        else:
            rivals = self.best(Table.of(game.setup))
        is_first = game.is_ranked and _place(game, rivals) == 1
        return is_first and sum(each.over for each in rivals) > 1

    def suggested_name(self, game: KeptGame) -> str:
        if game.setup.mode.shares_a_score:
            return game.name or game.players
        return game.name or self._preferences.settings.name or game.players

    def sign(self, game: KeptGame, name: str) -> None:
        """Sign the game that has just been played, and suggest that name for the next."""
        self.rename(game, name)
        if not game.setup.mode.alternates:
            self._preferences.choose(name=name)

    def rename(self, game: KeptGame, name: str) -> None:
        if tournament := self._tournaments.of(game):
            self._tournaments.check_name(tournament, name, but_for=game.identity)
        moment = max(self._world.now_ms(), game.signature.moment + 1)
        self._libraries.amend(game, signature=Signature(moment, name))

    def remove(self, game: KeptGame) -> None:
        """Take a game out of the high scores. It stays in the library and the statistics."""
        self._libraries.amend(game, hidden=True)
