"""The text in a text box. It keeps to its limit, and never parts a letter from its marks."""

import unicodedata

from ishido_retro.play.text.names import printable

_HALF_WIDTH_MARKS = "\uff9e\uff9f"
_LAST_EVERYDAY_KANA = "ヴ"  # Unicode joins marks to a few more, which no font here has


def _is_a_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in _HALF_WIDTH_MARKS


def _without_last_letter(text: str) -> str:
    while text and _is_a_mark(text[-1]):
        text = text[:-1]
    return text[:-1]


def _joined(text: str, character: str) -> str:
    """Add a character, as one with the last if Unicode has such a one."""
    whole = unicodedata.normalize("NFC", text[-1:] + character)
    return text[:-1] + whole if text and len(whole) == 1 else text + character


class TypedText:
    def __init__(self, suggestion: str, limit: int, digits_only: bool) -> None:
        self.text, self.limit, self.digits_only = suggestion, limit, digits_only
        self._is_suggested = True  # the first character typed replaces it
        self._last_was_refused = False

    def add(self, character: str) -> bool:
        """Add a character, or return false if there is no room for it."""
        if self.digits_only:
            character = str(unicodedata.decimal(character, ""))
        if not printable(character):
            return True
        text, is_a_mark = "" if self._is_suggested else self.text, _is_a_mark(character)
        if is_a_mark and self._last_was_refused:
            return False
        longer = _joined(text, character)
        self._is_suggested, self._last_was_refused = False, len(longer) > self.limit
        if not self._last_was_refused:
            self.text = longer
        elif is_a_mark:
            self.text = _without_last_letter(text)
        return not self._last_was_refused

    def mark_last_kana(self, mark: str) -> bool:
        """Put a sound mark on the last kana, or take it off. Return false if it takes none."""
        bare = unicodedata.normalize("NFD", self.text[-1:])[:1]
        marked = _joined(bare, mark)
        if not bare or len(marked) > 1 or marked > _LAST_EVERYDAY_KANA:
            return False
        self.text = self.text[:-1] + (bare if self.text[-1] == marked else marked)
        self._is_suggested = False
        return True

    def delete(self) -> None:
        self.text = _without_last_letter(self.text)
        self._is_suggested = self._last_was_refused = False

    def clear(self) -> None:
        self.text = ""
