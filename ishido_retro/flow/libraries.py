"""The libraries of one folder or browser. A kiosk shares their high scores, but no games."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from operator import attrgetter

from ishido_retro.flow.library import Library
from ishido_retro.flow.world import World
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.events import RESIGNS
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.keeping.merging import merged_games
from ishido_retro.play.keeping.ranking import Tournament, may_be_a_high_score
from ishido_retro.storage.documents import Documents
from ishido_retro.storage.migration import upgrade_store
from ishido_retro.storage.page_shelf import PageShelf
from ishido_retro.storage.pages import (
    FRIENDS_SHELF,
    PLAYERS_SHELF,
    VISIT_SHELF,
    VISITORS_SHELF,
    LibraryPage,
)


class Libraries:
    def __init__(self, documents: Documents, world: World, kiosk: bool) -> None:
        self._documents, self._world, self._kiosk = documents, world, kiosk

    @cached_property
    def by_shelf(self) -> dict[str, Library]:
        """Open the libraries. It waits until they are wanted, as some commands need none."""
        upgrade_store(self._documents)
        shelves = PLAYERS_SHELF, VISITORS_SHELF, VISIT_SHELF, FRIENDS_SHELF
        libraries = {shelf: Library(PageShelf(self._documents, shelf)) for shelf in shelves}
        self._opened_at = max(library.moment_after(0) for library in libraries.values())
        return libraries

    @property
    def own(self) -> Library:
        """The games of whoever is playing."""
        return self.by_shelf[VISIT_SHELF if self._kiosk else PLAYERS_SHELF]

    @property
    def friends(self) -> Library:
        """The games that came as codes. They are in no table, and show nobody their deals."""
        return self.by_shelf[FRIENDS_SHELF]

    @property
    def edition(self) -> int:
        return sum(library.edition for library in self.by_shelf.values())

    def refresh(self) -> None:
        for library in self.by_shelf.values():
            library.refresh()

    def games(self) -> Sequence[KeptGame]:
        """List the games of everyone who has played here, the earliest first."""
        players, visitors, visit, _ = (each.contents.games for each in self.by_shelf.values())
        if not (visitors or visit):
            return players
        # A visitor's game may be on its way from one library to the next.
        return sorted([*players, *merged_games([*visitors, *visit])], key=attrgetter("moment"))

    def games_of_this_run(self) -> list[KeptGame]:
        """List the games that have been played since the program started."""
        latest_first = reversed(self.games())
        return list(takewhile(lambda game: game.moment >= self._opened_at, latest_first))

    def next_moment(self) -> int:
        return max(each.moment_after(self._world.now_ms()) for each in self.by_shelf.values())

    def may_open(self, game: KeptGame) -> bool:
        owners = self.by_shelf[PLAYERS_SHELF], self.friends
        return not (self._kiosk and any(each.copies(game.identity) for each in owners))

    def is_the_players(self, tournament: Tournament) -> bool:
        return tournament in self.by_shelf[PLAYERS_SHELF].contents.tournaments

    def amend(self, game: KeptGame, **changes: object) -> None:
        """Change what is noted of a game, as it stands now, in whichever library has it."""
        self.refresh()
        for library in self.by_shelf.values():
            if stored := library.latest(game):
                library.amend(stored, stored._replace(**changes))  # type: ignore[arg-type]

    def end_visit(self) -> None:
        """Resign a kiosk visitor's open rounds, keep rounds and scores, and forget the rest."""
        self.refresh()
        games = [it for it in self.own.contents.games if it.over and may_be_a_high_score(it)]
        for game in self.own.contents.games:
            if game.tournament and game not in games:
                resigned = game._replace(events=game.events + RESIGNS[0] * (not game.over))
                with suppress(IshidoError):  # a damaged round has nothing to keep
                    games.append(resigned.with_outcome_of(resigned.replayed()))
        tournaments = [
            each._replace(closed=True) if each.players else each  # its players have gone
            for each in self.own.contents.tournaments
        ]
        self.by_shelf[VISITORS_SHELF].take(LibraryPage(games, tournaments))
        self.own.clear()

    def clear_kiosk(self) -> None:
        for shelf in (VISIT_SHELF, VISITORS_SHELF):
            self.by_shelf[shelf].clear()
