"""Versioned JSON on a store, and the promise that nothing stored is lost.

Trouble never raises from here. It becomes a notice for the player, and the game plays on.
"""

import hashlib
import json
import re
from collections.abc import Callable
from typing import TypeVar

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.records import Record, as_object, field, number_in
from ishido_retro.storage import jsontext
from ishido_retro.storage.stores import Store, on_shelf

VERSION = 1
T = TypeVar("T")
Reader = Callable[[Record], T]


class NewerError(IshidoError):
    """A document from a later release, which this one must leave alone."""


def key_for(name: str) -> str:
    """A safe file name for any text. The digest tells apart what a file system may not."""
    readable = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:24]
    digest = hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:16]
    return f"{readable or 'x'}-{digest}"


def opened(value: object) -> Record:
    document = as_object(value, "it")
    if field(document, "version", number_in(0, 10**9), VERSION) > VERSION:
        raise NewerError("it is from a newer Ishido Retro")
    return document


class Documents:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.notices: list[str] = []
        self.failing = False  # the last write did not reach the store
        self._told: set[str] = set()
        self._unsaved: dict[str, str] = {}  # what the store refused lasts until the game closes
        self._last_written = ("", "")

    def read(self, key: str, reader: Reader[T]) -> T | None:
        if key in self._unsaved:
            return reader(json.loads(self._unsaved[key]))
        try:
            return self._read_stored(key, reader)
        except NewerError:
            self._tell(f"{key} is from a newer Ishido Retro, so it is left alone.")
        except OSError as error:
            self._tell(f"Cannot read what is stored: {error.strerror}.")
        return None

    def _read_stored(self, key: str, reader: Reader[T]) -> T | None:
        try:
            text = self.store.read(key)
            return None if text is None else reader(opened(jsontext.parse(text)))
        except NewerError:
            raise
        except IshidoError as error:
            aside = self.store.set_aside(key)
            self.notices.append(f"{key} is damaged: {error}. It is kept as {aside}.")
            return None

    def read_all(self, shelf: str, reader: Reader[T]) -> dict[str, T]:
        found = {key: self.read(key, reader) for key in self.keys(shelf)}
        return {key: value for key, value in found.items() if value is not None}

    def keys(self, shelf: str) -> list[str]:
        keys = {key for key in self._unsaved if on_shelf(key, shelf)}
        try:
            keys.update(self.store.keys(shelf))
        except OSError as error:
            self._tell(f"Cannot read what is stored: {error.strerror}.")
        return sorted(keys)

    def write(self, key: str, document: Record, reader: Reader[object]) -> bool:
        """`reader` vets whatever is there now, so that a damaged text is not written over."""
        text = json.dumps({"version": VERSION} | document, ensure_ascii=False) + "\n"
        text = text.encode(errors="backslashreplace").decode()  # half a surrogate pair has no UTF-8
        try:
            if not self._is_our_own(key):
                self._read_stored(key, reader)
            self.store.write(key, text)
        except NewerError:
            self._tell(f"Cannot save: {key} is from a newer Ishido Retro, so it is left alone.")
        except OSError as error:
            if not self.failing:
                self.notices.append(f"Cannot save: {error.strerror}. You can play on.")
            self.failing = True
        else:
            self.failing = False
            self._last_written = (key, text)
            self._unsaved.pop(key, None)
            return True
        self._unsaved[key] = text
        return False

    def _is_our_own(self, key: str) -> bool:
        """Spares a replay of the whole game each time that a move is saved."""
        try:
            return self._last_written == (key, self.store.read(key))
        except IshidoError:
            return False

    def delete(self, key: str) -> None:
        self._unsaved.pop(key, None)
        try:
            if self._read_stored(key, dict) is not None:
                self.store.delete(key)
        except NewerError:
            pass
        except OSError as error:
            self._tell(f"Cannot delete: {error.strerror}.")

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)
