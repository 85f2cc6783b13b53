"""Versioned JSON on a store, and the promise that nothing stored is lost.

Trouble never raises from here. It is reported, and the game plays on. What the store
refuses is held in memory, and tried again until it takes it.
"""

import hashlib
import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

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


def fork_of(key: str, content: str) -> str:
    """A key beside another, for a second thing that would have had the same one."""
    return f"{key[:48]}-{key_for(content)[-8:]}"


def text_of(document: Record, kind: Format[Any]) -> str:
    text = json.dumps({"version": kind.version} | document, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace").decode()  # half a surrogate pair has no UTF-8


class _Owed(NamedTuple):
    """A change that has not reached the store."""

    text: str | None  # none for a deletion
    kind: Format[Any]
    replaces: str | None  # what the store held when the change was made


class Documents:
    def __init__(self, store: Store, report: Callable[[Trouble], None]) -> None:
        self.store = store
        self._report = report
        self._owed: dict[str, _Owed] = {}
        self._in_place_of_newer: dict[str, str | None] = {}  # these last until the game closes
        self._last_written = ("", "")

    @property
    def failing(self) -> bool:
        return any(owed.text for owed in self._owed.values())

    @property
    def _in_memory(self) -> dict[str, str | None]:
        return self._in_place_of_newer | {key: owed.text for key, owed in self._owed.items()}

    # Reading

    def read(self, key: str, kind: Format[T]) -> T | None:
        if key in self._in_memory:
            text = self._in_memory[key]
            return kind.read(json.loads(text)) if text else None
        try:
            return self._read_stored(key, kind)
        except NewerError:
            self._report(TooNew(key))
        except OSError as error:
            self._report(Unreadable(str(error.strerror)))
        return None

    def text_at(self, key: str) -> str | None:
        """The text as it is, with nothing set aside or reported. This may raise."""
        return self._in_memory[key] if key in self._in_memory else self.store.read(key)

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
        in_memory = {key: text for key, text in self._in_memory.items() if on_shelf(key, shelf)}
        try:
            stored = self.store.keys(shelf)
        except OSError as error:
            self._report(Unreadable(str(error.strerror)))
            stored = []
        return sorted(key for key in {*stored, *in_memory} if in_memory.get(key, True))

    # Writing

    def keep(self, key: str, document: Record, kind: Format[Any]) -> None:
        """A write that nobody asked for by name. Only the first of a run of failures is told."""
        is_known = self.failing or key in self._in_place_of_newer
        failure = self.write(key, document, kind)
        if failure and not is_known:
            self._report(failure)

    def write(self, key: str, document: Record, kind: Format[Any]) -> Unsaved | None:
        """Answers with why it has not reached the store yet, if it has not."""
        self._owe(key, text_of(document, kind), kind)
        failure = self._settle(key)
        if not failure:
            self.retry()
        return failure

    def write_or_give_up(self, key: str, document: Record, kind: Format[Any]) -> Unsaved | None:
        """If it does not reach the store, all is as it was."""
        before = dict(self._owed), dict(self._in_place_of_newer)
        failure = self.write(key, document, kind)
        if failure:
            self._owed, self._in_place_of_newer = before
        return failure

    def delete(self, key: str, kind: Format[Any]) -> None:
        self._owe(key, None, kind)
        if failure := self._settle(key):
            self._report(Undeleted(failure.cause))

    def retire(self, key: str, kind: Format[Any]) -> None:
        """Delete it, but only once all that was written before has reached the store."""
        self._owe(key, None, kind)
        self.retry()

    def retry(self) -> None:
        for key in [key for key, owed in self._owed.items() if owed.text]:
            self._settle(key)
        if not self.failing:
            for key in list(self._owed):
                self._settle(key)

    def _owe(self, key: str, text: str | None, kind: Format[Any]) -> None:
        replaces = self._owed[key].replaces if key in self._owed else self._stored_text(key)
        self._owed[key] = _Owed(text, kind, replaces)

    def _stored_text(self, key: str) -> str | None:
        try:
            return self.store.read(key)
        except (OSError, IshidoError):
            return None

    def _settle(self, key: str) -> Unsaved | None:
        owed = self._owed[key]
        try:
            self._carry_out(key, owed)
        except OSError as error:
            return Unsaved(str(error.strerror))
        except NewerError:
            self._in_place_of_newer[key] = self._owed.pop(key).text
            return Unsaved(f"{key} is from a newer Ishido Retro") if owed.text else None
        del self._owed[key]
        return None

    def _carry_out(self, key: str, owed: _Owed) -> None:
        stored = self._stored_text(key)
        # Reading sets a damaged text aside. Our own last text is spared that, as it is slow.
        is_there = (key, stored) == self._last_written or self._read_stored(
            key, owed.kind
        ) is not None
        is_anothers = is_there and owed.kind.forks and stored != owed.replaces
        if owed.text:
            place = fork_of(key, owed.text) if is_anothers else key
            self.store.write(place, owed.text)
            self._last_written = (place, owed.text)
        elif is_there and not is_anothers:
            self.store.delete(key)
