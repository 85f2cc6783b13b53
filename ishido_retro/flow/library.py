"""Keeps each game once, with the tournaments and the deals seen. It is the only writer."""

from collections.abc import Iterable
from operator import attrgetter

from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.keeping.merging import merged, merged_games
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.play.rules.deals import Deal
from ishido_retro.storage.page_shelf import PageShelf
from ishido_retro.storage.pages import PAGE_SIZE, LibraryPage, joined
from ishido_retro.storage.trouble import Unsaved

_MOST_THIN_PAGES = 10


class Library:
    """Finds games in what it last read. `refresh` takes in other windows' work."""

    def __init__(self, shelf: PageShelf) -> None:
        self._shelf = shelf
        self._contents, self._contents_edition = LibraryPage(), 0
        shelf.refresh()

    @property
    def edition(self) -> int:
        """A number that changes whenever the library does."""
        return self._shelf.edition

    def refresh(self) -> None:
        self._shelf.refresh()

    # Finding

    @property
    def contents(self) -> LibraryPage:
        """Everything, with the games in the order in which they were last played."""
        if self._contents_edition != self.edition:
            whole = joined(self._shelf.pages.values())
            games = sorted(merged_games(whole.games), key=attrgetter("moment"))
            self._contents, self._contents_edition = whole._replace(games=games), self.edition
        return self._contents

    def copies(self, identity: str) -> list[KeptGame]:
        """Find a game. If its copies went different ways there are several, the greatest first."""
        copies = self._shelf.copies(identity)
        return merged(copies) if len(copies) > 1 else copies

    def latest(self, game: KeptGame) -> KeptGame | None:
        """Find a game as it stands now, which may be further on."""
        copies = self.copies(game.identity)
        return next((copy for copy in copies if copy.passed_through(game.events)), None)

    def games_on(self, deal: Deal) -> list[KeptGame]:
        names = deal.number, deal.stones
        return [game for game in self.contents.games if game.deal in names and game.has_a_move]

    def has_seen(self, deal: Deal) -> bool:
        return bool(self.games_on(deal)) or deal.digest in self.contents.seen

    def moment_after(self, now: int) -> int:
        """Give a moment later than any here, even if the clock has been set back."""
        return max(now, self._shelf.latest_moment + 1)

    # Changing

    def keep(self, game: KeptGame) -> None:
        """Store a game that is new or has gone on. It is merged with any copy that is here."""
        self._put(game.identity, merged([*self.copies(game.identity), game]))

    def amend(self, game: KeptGame, instead: KeptGame | None) -> None:
        """Replace one copy of a game, or remove it. Unlike a merge, this can take things away."""
        others = [copy for copy in self.copies(game.identity) if copy.path != game.path]
        self._put(game.identity, [*others, instead] if instead else others)

    def note_seen(self, deal: Deal) -> None:
        self._shelf.replace((), LibraryPage(seen=[deal.digest]))

    def keep_tournament(self, tournament: Tournament) -> None:
        self._shelf.replace((), LibraryPage(tournaments=[tournament]))

    def take(self, page: LibraryPage) -> None:
        """Store games and tournaments that are moving here from another library."""
        self.refresh()
        self._bind_thin_pages()
        self._shelf.replace((), page)

    def merge(self, pages: Iterable[LibraryPage]) -> tuple[list[KeptGame], Unsaved | None]:
        """Add what is new in other pages. Return the games that are new or have changed."""
        self.refresh()
        here, incoming = self.contents, joined(pages)
        known = set(here.games)
        news = [each for each in merged_games([*here.games, *incoming.games]) if each not in known]
        page = LibraryPage(
            sorted(news, key=attrgetter("moment")),
            [each for each in joined([here, incoming]).tournaments if each not in here.tournaments],
            sorted(set(incoming.seen) - set(here.seen)),
        )
        old = self._shelf.holding({game.identity for game in news})
        return news, self._bind(old, page)

    def clear(self) -> None:
        self.refresh()
        self._shelf.replace(self._shelf.pages)

    def _put(self, identity: str, copies: list[KeptGame]) -> None:
        """Give a game a page of its own, so that its next move rewrites nothing else."""
        self._bind_thin_pages()
        old = self._shelf.holding((identity,))
        rest = joined(old.values())
        rest = rest._replace(games=[game for game in rest.games if game.identity != identity])
        self._shelf.replace(old, LibraryPage(copies), rest)

    def _bind_thin_pages(self) -> None:
        thin = {key: it for key, it in self._shelf.pages.items() if len(it.games) < PAGE_SIZE}
        if len(thin) > _MOST_THIN_PAGES:
            self._bind(thin, LibraryPage())

    def _bind(self, old: dict[str, LibraryPage], new: LibraryPage) -> Unsaved | None:
        """Write old pages and a new one as few pages, with each game once."""
        whole = joined([*old.values(), new])
        return self._shelf.replace_or_give_up(old, whole._replace(games=merged_games(whole.games)))
