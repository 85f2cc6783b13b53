"""Versioned JSON on a store, and the promise that nothing stored is lost.

Trouble never raises from here. It is reported, and the game plays on. What the store
refuses is held in memory, and tried again until it takes it.
"""

import hashlib
import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.fields import Record
from ishido_retro.storage import jsontext
from ishido_retro.storage.formats import Format, NewerError
from ishido_retro.storage.stores import Store, on_shelf
from ishido_retro.storage.trouble import (
    Cause,
    Damaged,
    TooNew,
    Trouble,
    Undeleted,
    Unreadable,
    Unsaved,
    explained,
)

T = TypeVar("T")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]


def key_for(name: str) -> str:
    """Make a safe file name for any text. The digest tells apart what a file system may not."""
    readable = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:24] or "x"
    return f"{readable}-{digest(name)}"


def text_of(document: Record, kind: Format[Any]) -> str:
    text = json.dumps({"version": kind.version} | document, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace").decode()  # half a surrogate pair has no UTF-8


class Documents:
    def __init__(self, store: Store, report: Callable[[Trouble], None]) -> None:
        self.store = store
        self._report = report
        self._to_write: dict[str, tuple[str, Format[Any]]] = {}
        self._to_delete: set[str] = set()
        self._in_place_of_newer: dict[str, str] = {}  # these last until the game closes

    @property
    def failing(self) -> bool:
        return bool(self._to_write)

    @property
    def _in_memory(self) -> dict[str, str]:
        return self._in_place_of_newer | {key: text for key, (text, _) in self._to_write.items()}

    # Reading

    def read(self, key: str, kind: Format[T]) -> T | None:
        if key in self._to_delete:
            return None
        if text := self._in_memory.get(key):
            return kind.read(json.loads(text))
        try:
            return self._read_stored(key, kind)
        except NewerError:
            self._report(TooNew(key))
        except OSError as error:
            self._report(Unreadable(*explained(error)))
        return None

    def text_at(self, key: str) -> str | None:
        """Read the text as it is, with nothing set aside or reported. This may raise."""
        return self._in_memory.get(key) or self.store.read(key)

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
        try:
            stored = self.store.keys(shelf)
        except OSError as error:
            self._report(Unreadable(*explained(error)))
            stored = []
        in_memory = (key for key in self._in_memory if on_shelf(key, shelf))
        return sorted({*stored, *in_memory} - self._to_delete)

    # Writing

    def keep(self, key: str, document: Record, kind: Format[Any]) -> None:
        """Write it in the background, and report only the first of a run of failures."""
        is_known = self.failing or key in self._in_place_of_newer
        failure = self.write(key, document, kind)
        if failure and not is_known:
            self._report(failure)

    def write(self, key: str, document: Record, kind: Format[Any]) -> Unsaved | None:
        """Write it, or return why it has not reached the store yet."""
        self._to_delete.discard(key)
        self._to_write[key] = text_of(document, kind), kind
        failure = self._try_to_write(key)
        if not failure:
            self.retry()
        return failure

    def write_or_give_up(self, key: str, document: Record, kind: Format[Any]) -> Unsaved | None:
        """Write it, or leave all as it was and return why."""
        before = dict(self._to_write), set(self._to_delete), dict(self._in_place_of_newer)
        failure = self.write(key, document, kind)
        if failure:
            self._to_write, self._to_delete, self._in_place_of_newer = before
        return failure

    def delete(self, key: str) -> None:
        """Delete it now, which may make room for what is waiting."""
        self.retire(key)
        if key in self._to_delete:
            self._try_to_delete(key)

    def retire(self, key: str) -> None:
        """Delete it, but only once all that was written before has reached the store."""
        if self._in_place_of_newer.pop(key, None) is None:
            self._to_write.pop(key, None)
            self._to_delete.add(key)
            self._delete_retired()

    def set_aside(self, key: str, games_lost: int) -> None:
        """Move a partly damaged document away, once its sound parts have reached the store."""
        try:
            if not self.failing:
                self._report(Damaged(key, "", self.store.set_aside(key), games_lost))
        except OSError as error:
            self._report(Undeleted(*explained(error)))

    def retry(self) -> None:
        for key in list(self._to_write):
            self._try_to_write(key)
        self._delete_retired()

    def _delete_retired(self) -> None:
        for key in [] if self.failing else sorted(self._to_delete):
            self._try_to_delete(key)

    def _try_to_delete(self, key: str) -> None:
        try:
            self.store.delete(key)
            self._to_delete.remove(key)
        except OSError as error:
            self._report(Undeleted(*explained(error)))

    def _try_to_write(self, key: str) -> Unsaved | None:
        text, kind = self._to_write[key]
        try:
            self._read_stored(key, kind)  # which sets a damaged text aside
            self.store.write(key, text)
        except OSError as error:
            return Unsaved(*explained(error))
        except NewerError:
            self._in_place_of_newer[key] = self._to_write.pop(key)[0]
            return Unsaved(Cause.NEWER, f"{key} is from a newer Ishido Retro")
        del self._to_write[key]
        return None
