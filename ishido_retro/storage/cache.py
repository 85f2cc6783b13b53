"""Figures that take seconds to work out from a game. Losing one costs only that time.

So no fault here is reported, nothing is backed up, and windows may write over each other.
"""

import json
from contextlib import suppress

from ishido_retro.play.errors import IshidoError
from ishido_retro.storage.documents import digest
from ishido_retro.storage.stores import Store

CACHE_SHELF = "cache"
_EDITION = 1  # raise it when the computer's play or the review's verdicts change

Figures = list[int]


class Cache:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._pages: dict[str, dict[str, Figures]] = {}

    def get(self, name: str) -> Figures | None:
        page, key = _place_of(name)
        if page not in self._pages:
            self._pages[page] = self._read(page)
        figures = self._pages[page].get(key)
        is_sound = isinstance(figures, list) and all(type(each) is int for each in figures)
        return figures if is_sound else None

    def put(self, name: str, figures: Figures) -> None:
        page, key = _place_of(name)
        self._pages[page] = self._pages.get(page, {}) | self._read(page) | {key: figures}
        with suppress(OSError):
            self._store.write(page, json.dumps(self._pages[page], separators=(",", ":")))

    def _read(self, page: str) -> dict[str, Figures]:
        with suppress(OSError, IshidoError, ValueError, TypeError, RecursionError):
            return dict(json.loads(self._store.read(page) or "{}"))
        return {}


def _place_of(name: str) -> tuple[str, str]:
    """Spread the names over sixteen pages, so that each write is small."""
    code = digest(f"{_EDITION} {name}")
    return f"{CACHE_SHELF}/{code[0]}", code[1:11]
