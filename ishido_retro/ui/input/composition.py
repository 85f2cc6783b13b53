"""Tells the keys that work an input method from those that are meant for a text box.

Pyxel says nothing of text that is being composed, and on some systems passes on every key. So a
letter's key that types nothing is taken to have begun a word, which ends when its text arrives.
"""

import pyxel

_ENTERS = (pyxel.KEY_RETURN, pyxel.KEY_KP_ENTER)


class Composition:
    def __init__(self) -> None:
        self.end()

    def end(self) -> None:
        self._letters = 0  # struck since the word began
        self._is_converting = False  # Space has been struck, and the method offers its choices

    def other_keys(self, keys: list[int], text: str) -> list[int]:
        """Return those of a frame's keys that an input method has not used."""
        if not text:
            return [key for key in keys if not self._uses(key)]
        was_converting, was_composed = self._is_converting, self._letters or not text.isascii()
        self.end()
        if was_converting:  # a letter accepts the choice, and begins the next word
            self._letters = sum(map(_is_a_letter, keys))
        return [key for key in keys if not (was_composed and key in _ENTERS)]

    def _uses(self, key: int) -> bool:
        if _is_a_letter(key):
            self._letters += 1
        elif not self._letters:
            return False
        elif key == pyxel.KEY_SPACE:
            self._is_converting = True
        elif key in (pyxel.KEY_ESCAPE, pyxel.KEY_BACKSPACE) and self._is_converting:
            self._is_converting = False
        elif key == pyxel.KEY_BACKSPACE:
            self._letters -= 1
        elif key == pyxel.KEY_ESCAPE or key in _ENTERS:
            self.end()
        return True


def _is_a_letter(key: int) -> bool:
    return pyxel.KEY_A <= key <= pyxel.KEY_Z or pyxel.KEY_0 <= key <= pyxel.KEY_9
