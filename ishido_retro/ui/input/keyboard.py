"""Pyxel's keys and text, as actions and letters."""

import sys
from typing import Protocol

import pyxel

from ishido_retro.ui.input.composition import Composition
from ishido_retro.ui.input.events import TURNS, Action, Device, Event, Pressed, Typed
from ishido_retro.ui.input.held_keys import HeldKeys

_ARROWS = {
    pyxel.KEY_UP: Action.UP,
    pyxel.KEY_DOWN: Action.DOWN,
    pyxel.KEY_LEFT: Action.LEFT,
    pyxel.KEY_RIGHT: Action.RIGHT,
}
_KEYS = {
    pyxel.KEY_RETURN: Action.CONFIRM,
    pyxel.KEY_KP_ENTER: Action.CONFIRM,
    pyxel.KEY_ESCAPE: Action.BACK,
    pyxel.KEY_F10: Action.MENU,
    pyxel.KEY_TAB: Action.NEXT,
    pyxel.KEY_PAGEDOWN: Action.NEXT,
    pyxel.KEY_PAGEUP: Action.PREVIOUS,
    pyxel.KEY_HOME: Action.FIRST,
    pyxel.KEY_END: Action.LAST,
    pyxel.KEY_BACKSPACE: Action.ERASE,
    pyxel.KEY_DELETE: Action.ERASE,
    **_ARROWS,
}
# In a text box these are characters.
_KEYS_THAT_TYPE = {
    pyxel.KEY_SPACE: Action.CONFIRM,
    pyxel.KEY_KP_8: Action.UP,
    pyxel.KEY_KP_2: Action.DOWN,
    pyxel.KEY_KP_4: Action.LEFT,
    pyxel.KEY_KP_6: Action.RIGHT,
    pyxel.KEY_KP_7: Action.FIRST,
    pyxel.KEY_KP_1: Action.LAST,
    pyxel.KEY_KP_9: Action.PREVIOUS,
    pyxel.KEY_KP_3: Action.NEXT,
}
# What an arcade encoder sends for its first four buttons and for Start, as a US layout has them.
_ENCODER_KEYS = {
    pyxel.KEY_LCTRL: Action.CONFIRM,
    pyxel.KEY_LALT: Action.BACK,
    pyxel.KEY_Z: Action.PREVIOUS,
    pyxel.KEY_X: Action.NEXT,
    pyxel.KEY_1: Action.MENU,
}
_ALTS = (pyxel.KEY_LALT, pyxel.KEY_RALT)
_COMMANDS = (pyxel.KEY_LCTRL, pyxel.KEY_RCTRL, pyxel.KEY_LGUI, pyxel.KEY_RGUI)
_SHIFTS = (pyxel.KEY_LSHIFT, pyxel.KEY_RSHIFT)


class KeyLayout(Protocol):
    """What a platform knows of where the keys are."""

    def letter_at(self, key: int) -> str | None: ...

    def key_in_place_of(self, us_key: int) -> int: ...


class Keyboard:
    def __init__(self, held: HeldKeys, layout: KeyLayout, encoder: bool) -> None:
        self._held, self._layout = held, layout
        self._has_an_encoder = encoder
        self._encoder: dict[int, Action] = {}
        # An encoder's stick sends the arrows too, so they stay with whichever was used last.
        self._arrows_device = Device.PAD if encoder else Device.KEYS
        self._is_writing = False  # on a real keyboard, whose 1 is a digit and not Start
        self._composition = Composition()

    def poll(self, typing: bool) -> list[Event]:
        keys, text = pyxel.input_keys, pyxel.input_text
        if self._has_an_encoder and (keys or text):
            in_place_of = self._layout.key_in_place_of
            self._encoder = {in_place_of(key): action for key, action in _ENCODER_KEYS.items()}
        if not typing:
            self._composition.end()
        elif not (self._is_down(_COMMANDS) or self._is_down(_ALTS)):
            keys = self._without_an_input_methods(keys, text)
        text = self._without_start(text)
        events: list[Event] = [Typed(letter) for letter in text if typing or letter == "?"]
        for key in keys:
            if event := self._event(key, typing):
                events.append(event)
        return events

    def _without_start(self, text: str) -> str:
        """Leave out what an encoder's Start types, until other keys show there is a keyboard."""
        start = [key for key, action in self._encoder.items() if action is Action.MENU]
        if any(map(pyxel.btn, start)) or any(key in pyxel.input_keys for key in start):
            return text if self._is_writing else ""
        buttons = "".join(chr(key) for key in self._encoder if key <= sys.maxunicode)
        self._is_writing = self._is_writing or bool(text.strip(buttons + " "))
        return text

    def _without_an_input_methods(self, keys: list[int], text: str) -> list[int]:
        buttons = [key for key in keys if key in self._encoder]
        if buttons:
            self._composition.end()
        return keys if buttons else self._composition.other_keys(keys, text)

    def _is_down(self, modifiers: tuple[int, ...]) -> bool:
        """Tell whether a modifier is down, or came up in this frame and so may have been."""
        keys = (key for key in modifiers if key not in self._encoder)
        return any(pyxel.btn(key) or pyxel.btnr(key) for key in keys)

    def _event(self, key: int, typing: bool) -> Event | None:
        if self._is_down(_ALTS):
            return None
        if self._is_down(_COMMANDS):
            return self._command(key)
        button = self._encoder.get(key)
        is_letter = button in TURNS and (typing or self._is_down(_SHIFTS))
        is_digit = button is Action.MENU and typing and self._is_writing
        if button and not (is_letter or is_digit):
            self._arrows_device, self._is_writing = Device.PAD, False
            return self._held.press(key, button, Device.PAD)
        if key in _ARROWS:
            return self._held.press(key, _ARROWS[key], self._arrows_device)
        action = _KEYS.get(key) or (None if typing else _KEYS_THAT_TYPE.get(key))
        if key == pyxel.KEY_TAB and self._is_down(_SHIFTS):
            action = Action.PREVIOUS
        if action:
            self._arrows_device = Device.KEYS
            return self._held.press(key, action, Device.KEYS)
        letter = None if typing else self._letter(key)
        return Typed(letter) if letter else None

    def _command(self, key: int) -> Event | None:
        """Read undo, redo and paste. Other combinations belong to the browser or the desktop."""
        letter = self._letter(key)
        if letter == "z":
            return Pressed(Action.REDO if self._is_down(_SHIFTS) else Action.UNDO)
        action = {"y": Action.REDO, "v": Action.PASTE}.get(letter or "")
        return Pressed(action) if action else None

    def _letter(self, key: int) -> str | None:
        return chr(key) if pyxel.KEY_A <= key <= pyxel.KEY_Z else self._layout.letter_at(key)
