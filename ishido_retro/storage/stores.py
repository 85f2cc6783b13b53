"""Places that keep text under keys such as "saves/first-1f3a". Any call may raise OSError."""

from typing import Any, Protocol

from ishido_retro.storage import jsontext
from ishido_retro.storage.trouble import Cause, StoreError


class Store(Protocol):
    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None:
        """Replace the text whole, or not at all."""

    def delete(self, key: str) -> None: ...

    def keys(self, shelf: str) -> list[str]:
        """List every key below `shelf`, at any depth; all keys if it is empty."""

    def set_aside(self, key: str) -> str:
        """Move a damaged text out of the way, and return its new name if it is a file."""


class MemoryStore:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.damaged: list[str] = []

    def read(self, key: str) -> str | None:
        return self.texts.get(key)

    def write(self, key: str, text: str) -> None:
        self.texts[key] = text

    def delete(self, key: str) -> None:
        self.texts.pop(key, None)

    def keys(self, shelf: str) -> list[str]:
        return [key for key in self.texts if on_shelf(key, shelf)]

    def set_aside(self, key: str) -> str:
        self.damaged.append(self.texts.pop(key))
        return ""


class BrowserStore:
    """A store in localStorage. `window` is Pyodide's `js` module."""

    PREFIX = "ishido-retro/"
    DAMAGED_PREFIX = "ishido-retro-damaged/"

    def __init__(self, window: Any) -> None:
        self._window = window

    def _call(self, method: str, *arguments: str) -> Any:
        try:
            if method == "keys":
                # As one text, since thousands of keys are slow to cross from JavaScript singly.
                return self._window.Object.keys(self._window.localStorage).join("\n").split("\n")
            return getattr(self._window.localStorage, method)(*arguments)
        except Exception as error:  # whatever JavaScript throws, even on naming localStorage
            is_full = "quota" in str(error).lower()
            raise StoreError(Cause.BROWSER_FULL if is_full else Cause.BROWSER_OFF) from error

    def read(self, key: str) -> str | None:
        text = self._call("getItem", self.PREFIX + key)
        if not isinstance(text, str):
            return None
        return jsontext.decode(text.encode("utf-8", "surrogatepass"))

    def write(self, key: str, text: str) -> None:
        self._call("setItem", self.PREFIX + key, text)

    def delete(self, key: str) -> None:
        self._call("removeItem", self.PREFIX + key)

    def keys(self, shelf: str) -> list[str]:
        start = f"{self.PREFIX}{shelf}/" if shelf else self.PREFIX
        return [key[len(self.PREFIX) :] for key in self._call("keys") if key.startswith(start)]

    def set_aside(self, key: str) -> str:
        taken, number = self._call("keys"), 1
        while (name := f"{self.DAMAGED_PREFIX}{key}-{number}") in taken:
            number += 1
        self._call("setItem", name, self._call("getItem", self.PREFIX + key))
        self.delete(key)
        return ""


def on_shelf(key: str, shelf: str) -> bool:
    return not shelf or key.startswith(shelf + "/")
