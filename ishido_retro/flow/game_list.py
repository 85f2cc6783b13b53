"""The player's games as one list, with what follows from it: Continue, and the statistics."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ishido_retro.flow.libraries import Libraries
from ishido_retro.flow.tournaments import Tournaments
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.career import GAMES_THAT_RANK, Form, Rank, counts_for_the_rank
from ishido_retro.play.keeping.kept_game import KeptGame, Save
from ishido_retro.play.rules.deals import Deal
from ishido_retro.storage.pages import LibraryPage


class ListedGame(NamedTuple):
    """A game, or one of its saves."""

    game: KeptGame
    save: Save | None = None

    @property
    def moment(self) -> int:
        return (self.save or self.game).moment


class GameList:
    def __init__(self, libraries: Libraries, tournaments: Tournaments) -> None:
        self._libraries, self._tournaments = libraries, tournaments

    def every_game(self) -> list[KeptGame]:
        """List the games, the earliest first. One with no move is not yet a game."""
        return [game for game in self._libraries.own.contents.games if game.has_a_move]

    def latest(self) -> KeptGame | None:
        return next(reversed(self._libraries.own.contents.games), None)

    def finished(self) -> list[KeptGame]:
        """List the games that a person finished, the earliest first."""
        games = self._libraries.own.contents.games
        return [game for game in games if game.over and game.setup.has_person and game.has_a_move]

    def is_first_empty_pouch(self, game: KeptGame) -> bool:
        """Tell whether it is the first ranked game in which the pouch was emptied."""
        if game.result.left or not game.is_ranked:
            return False
        emptied = (it for it in self._libraries.own.contents.games if not it.results[0].left)
        return next((each for each in emptied if each.is_ranked), game).is_same_copy(game)

    def rank_won_by(self, game: KeptGame) -> Rank | None:
        """Give the higher rank that the latest game has brought, if it is this one."""
        latest_first = (each for each in reversed(self._libraries.own.contents.games) if each.over)
        counting = list(islice(filter(counts_for_the_rank, latest_first), GAMES_THAT_RANK + 1))[
            ::-1
        ]
        if not counting or not counting[-1].is_same_copy(game):
            return None
        rank = Form.of(counting).rank
        return rank if rank.four_ways > Form.of(counting[:-1]).rank.four_ways else None

    def _unfinished(self) -> list[KeptGame]:
        games = (game for game in self._libraries.own.contents.games if not game.over)
        begun = [game for game in games if game.has_a_move or game.tournament]
        return [*begun, *self._tournaments.waiting_rounds()]

    def saves(self) -> list[ListedGame]:
        """List the named saves, the latest first."""
        games = self._libraries.own.contents.games
        saves = [ListedGame(game, save) for game in games for save in game.saves]
        return sorted(saves, key=lambda each: each.moment, reverse=True)

    def listing(self) -> list[ListedGame]:
        """List unfinished games, then saves, and then finished games, each the latest first."""
        unfinished = sorted(self._unfinished(), key=lambda game: game.moment, reverse=True)
        over = (game for game in reversed(self._libraries.own.contents.games) if game.over)
        finished = (ListedGame(game) for game in over if game.has_a_move or game.tournament)
        return [*map(ListedGame, unfinished), *self.saves(), *finished]

    def to_continue(self) -> KeptGame | None:
        """Find the latest unfinished game. Of its copies it takes the greatest."""
        self._libraries.own.refresh()
        latest = max(self._unfinished(), key=lambda game: game.moment, default=None)
        copies = self._libraries.own.copies(latest.identity) if latest else ()
        return next((copy for copy in copies if not copy.over), latest)

    def is_only_waiting(self, game: KeptGame) -> bool:
        """Tell whether a listed game is a next round that has not begun."""
        return any(each.identity == game.identity for each in self._tournaments.waiting_rounds())

    def take_in(self, games: Sequence[KeptGame]) -> None:
        """Merge in games that were played elsewhere."""
        self._libraries.own.merge([LibraryPage(games)])

    def delete(self, listed: ListedGame) -> None:
        """Delete a save, or a game with its saves. A waiting round closes its tournament."""
        library = self._libraries.own
        library.refresh()
        game = library.latest(listed.game)
        if game and listed.save:
            saves = tuple(save for save in game.saves if save != listed.save)
            is_needed = saves or game.has_a_move or game.tournament
            library.amend(game, game._replace(saves=saves) if is_needed else None)
        elif game:
            with suppress(IshidoError):  # a damaged deal has no stones to remember
                if game.has_a_move:
                    library.note_seen(Deal.from_brief(game.deal))
            library.amend(game, None)
        elif self.is_only_waiting(listed.game) and (
            tournament := self._tournaments.of(listed.game)
        ):
            self._tournaments.close(tournament)
