"""Finds a kept game by what is known of it. It changes none of them."""

from datetime import date

from ishido_retro.flow.daily_deals import DailyDeals
from ishido_retro.flow.keeper import Keeper
from ishido_retro.flow.tables import Tables
from ishido_retro.flow.world import World
from ishido_retro.play.deals import deal_meant
from ishido_retro.play.kept_game import KeptGame
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Match
from ishido_retro.play.setup import Setup


class Finder:
    def __init__(
        self, keeper: Keeper, tables: Tables, daily_deals: DailyDeals, world: World
    ) -> None:
        self._keeper, self._tables = keeper, tables
        self._daily_deals, self._world = daily_deals, world

    def kept_games(self) -> dict[str, KeptGame]:
        """By key, the latest first."""
        return self._keeper.listing()

    def kept_game(self, key: str) -> Match | None:
        return self._keeper.load(key)

    def game_to_continue(self) -> Match | None:
        return next(filter(None, map(self.kept_game, self.kept_games())), None)

    def game_with_identity(self, identity: str) -> Match | None:
        return self._keeper.latest_copy(identity)

    def latest_copy(self, match: Match) -> Match | None:
        """The game as it stands now, if that can be gone on with at no cost."""
        latest = self.game_with_identity(match.identity)
        return None if latest is None or self._keeper.would_go_back(latest) else latest

    def has_ended(self, match: Match) -> bool:
        """In any of its copies."""
        return self._keeper.has_ended(match)

    def todays_unfinished_try(self) -> Match | None:
        return self.unfinished_try(self._world.today())

    def unfinished_try(self, day: date) -> Match | None:
        identity = self._daily_deals.first_try(day)
        match = self.game_with_identity(identity) if identity else None
        return match if match and not match.game.over else None

    def game_kept_for(self, setup: Setup, deal: int) -> Match | None:
        """The kept game that this would begin again. One that counts comes before any practice."""
        games, number = self.kept_games(), deal_meant(deal, self._world.today())
        keys = [
            key
            for key, game in games.items()
            if (game.setup, game.deal) == (setup, number) and game.is_begun
        ]
        keys.sort(key=lambda key: Mark.PRACTICE in games[key].marks)
        return self.kept_game(keys[0]) if keys else None

    def round_under_way(self, tournament: str, player: str) -> Match | None:
        for key, game in self.kept_games().items():
            is_theirs = game.setup.name_of(0).casefold() == player.casefold()
            if game.setup.tournament == tournament and is_theirs and not game.over:
                match = self.kept_game(key)
                entry = self._tables.entry_of(match) if match else None
                if entry and entry.under_way:  # or it has ended elsewhere
                    return match
        return None
