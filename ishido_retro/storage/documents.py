"""Versioned JSON on a store, and the promise that nothing stored is lost.

Trouble never raises from here. It is reported, and the game plays on.
"""

import hashlib
import json
from collections.abc import Callable
from typing import Any, TypeVar

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.fields import Record
from ishido_retro.play.notation import slug
from ishido_retro.storage import jsontext
from ishido_retro.storage.formats import Format, NewerError
from ishido_retro.storage.stores import Store, on_shelf
from ishido_retro.storage.trouble import Damaged, TooNew, Trouble, Undeleted, Unreadable, Unsaved

T = TypeVar("T")


def key_for(name: str) -> str:
    """A safe file name for any text. The digest tells apart what a file system may not."""
    digest = hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:16]
    return f"{slug(name)}-{digest}"


class Documents:
    def __init__(self, store: Store, report: Callable[[Trouble], None]) -> None:
        self.store = store
        self.failing = False  # the last write did not reach the store
        self._report = report
        self._unsaved: dict[str, str] = {}  # what the store refused lasts until the game closes
        self._last_written = ("", "")

    def read(self, key: str, kind: Format[T]) -> T | None:
        if key in self._unsaved:
            return kind.read(json.loads(self._unsaved[key]))
        try:
            return self._read_stored(key, kind)
        except NewerError:
            self._report(TooNew(key))
        except OSError as error:
            self._report(Unreadable(str(error.strerror)))
        return None

    def _read_stored(self, key: str, kind: Format[T]) -> T | None:
        try:
            text = self.store.read(key)
            return None if text is None else kind.read(jsontext.parse(text))
        except NewerError:
            raise
        except IshidoError as error:
            self._report(Damaged(key, str(error), self.store.set_aside(key)))
            return None

    def read_all(self, shelf: str, kind: Format[T]) -> dict[str, T]:
        documents = {key: self.read(key, kind) for key in self.keys(shelf)}
        return {key: value for key, value in documents.items() if value is not None}

    def keys(self, shelf: str) -> list[str]:
        keys = {key for key in self._unsaved if on_shelf(key, shelf)}
        try:
            keys.update(self.store.keys(shelf))
        except OSError as error:
            self._report(Unreadable(str(error.strerror)))
        return sorted(keys)

    def keep(self, key: str, document: Record, kind: Format[Any]) -> None:
        """A write that nobody asked for by name. Only the first of a run of failures is told."""
        was_failing = self.failing
        failure = self.write(key, document, kind)
        if failure and not was_failing:
            self._report(failure)

    def write(self, key: str, document: Record, kind: Format[Any]) -> Unsaved | None:
        """Answers with why it failed, if it did. A damaged or newer text is not written over."""
        text = json.dumps({"version": kind.version} | document, ensure_ascii=False) + "\n"
        text = text.encode(errors="backslashreplace").decode()  # half a surrogate pair has no UTF-8
        try:
            if not self._is_our_own(key):
                self._read_stored(key, kind)
            self.store.write(key, text)
        except NewerError:
            cause = f"{key} is from a newer Ishido Retro"
        except OSError as error:
            cause = str(error.strerror)
        else:
            self.failing = False
            self._last_written = (key, text)
            self._unsaved.pop(key, None)
            return None
        self.failing = True
        self._unsaved[key] = text
        return Unsaved(cause)

    def _is_our_own(self, key: str) -> bool:
        """Spares a replay of the whole game each time that a move is saved."""
        try:
            return self._last_written == (key, self.store.read(key))
        except IshidoError:
            return False

    def delete(self, key: str, kind: Format[Any]) -> None:
        self._unsaved.pop(key, None)
        try:
            if self._read_stored(key, kind.read_by(dict)) is not None:
                self.store.delete(key)
        except NewerError:
            pass
        except OSError as error:
            self._report(Undeleted(str(error.strerror)))
