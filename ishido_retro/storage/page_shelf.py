"""One shelf of library pages, as this window last saw it.

A page is never changed: its successor is written, and only then is it removed. So no window needs a
lock, a page is read only once, and at worst a kill leaves a game on two pages.
"""

from collections.abc import Collection
from typing import NamedTuple

from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.text.fields import Record
from ishido_retro.storage.documents import Documents
from ishido_retro.storage.pages import LIBRARY_PAGE, LibraryPage, page_document, page_key
from ishido_retro.storage.trouble import Unsaved


class _Indexed(NamedTuple):
    page: LibraryPage
    identities: frozenset[str]
    latest_moment: int

    @classmethod
    def of(cls, page: LibraryPage) -> "_Indexed":
        moments = [game.moment for game in page.games]
        moments += [save.moment for game in page.games for save in game.saves]
        identities = frozenset(game.identity for game in page.games)
        return cls(page, identities, max(moments, default=0))


class PageShelf:
    def __init__(self, documents: Documents, shelf: str) -> None:
        self._documents, self._shelf = documents, shelf
        self._pages: dict[str, _Indexed] = {}
        self._listed: set[str] = set()  # with those that could not be read
        self.edition = 0  # raised by every change

    @property
    def pages(self) -> dict[str, LibraryPage]:
        return {key: indexed.page for key, indexed in self._pages.items()}

    @property
    def latest_moment(self) -> int:
        return max((indexed.latest_moment for indexed in self._pages.values()), default=0)

    def holding(self, identities: Collection[str]) -> dict[str, LibraryPage]:
        """Find the pages that have any of these games."""
        pages = self._pages.items()
        return {key: its.page for key, its in pages if not its.identities.isdisjoint(identities)}

    def copies(self, identity: str) -> list[KeptGame]:
        pages = self.holding((identity,)).values()
        return [game for page in pages for game in page.games if game.identity == identity]

    def refresh(self) -> None:
        """Take in what other windows have written. They may be writing as it reads."""
        while (keys := set(self._documents.keys(self._shelf))) != self._listed:
            self._listed, self.edition = keys, self.edition + 1
            self._pages = {key: page for key, page in self._pages.items() if key in keys}
            for key in sorted(keys - self._pages.keys()):
                self._read(key)

    def _read(self, key: str) -> None:
        page = self._documents.read(key, LIBRARY_PAGE)
        if page and page.damaged:
            self.replace((), page)
            self._documents.set_aside(key, page.damaged)
        elif page:
            self._pages[key] = _Indexed.of(page)

    def replace(self, old_keys: Collection[str], *pages: LibraryPage) -> None:
        """Write pages in place of others. What the store refuses is held, and tried again."""
        new = self._as_documents(pages)
        for key, (piece, document) in new.items():
            self._documents.keep(key, document, LIBRARY_PAGE)
            self._note(key, piece)
        self._retire(set(old_keys) - new.keys())

    def replace_or_give_up(self, old_keys: Collection[str], page: LibraryPage) -> Unsaved | None:
        """Write a page in place of others only if the store takes it all, or return why not."""
        new = self._as_documents([page])
        for key, (piece, document) in new.items():
            if failure := self._documents.write_or_give_up(key, document, LIBRARY_PAGE):
                return failure
            self._note(key, piece)
        self._retire(set(old_keys) - new.keys())
        return None

    def _as_documents(
        self, pages: Collection[LibraryPage]
    ) -> dict[str, tuple[LibraryPage, Record]]:
        pieces = [(piece, page_document(piece)) for page in pages for piece in page.in_pieces()]
        return {page_key(self._shelf, document): (piece, document) for piece, document in pieces}

    def _note(self, key: str, page: LibraryPage) -> None:
        self._pages[key] = _Indexed.of(page)
        self._listed.add(key)
        self.edition += 1

    def _retire(self, keys: Collection[str]) -> None:
        for key in keys:
            self._documents.retire(key)
            self._pages.pop(key, None)
            self._listed.discard(key)
            self.edition += 1
