"""Turns Pyxel's keys, mouse and pads into events."""

from collections.abc import Callable
from pathlib import Path

import pyxel

from ishido_retro.graphics.geometry import Point
from ishido_retro.ui.input.events import Action, Device, Dropped, Event, Pointed, Pressed, Typed

REPEAT_AFTER_MS = 350
REPEAT_EVERY_MS = 90
_TILT = 16_000  # of 32767

_KEYS = {
    pyxel.KEY_UP: Action.UP,
    pyxel.KEY_DOWN: Action.DOWN,
    pyxel.KEY_LEFT: Action.LEFT,
    pyxel.KEY_RIGHT: Action.RIGHT,
    pyxel.KEY_RETURN: Action.CONFIRM,
    pyxel.KEY_KP_ENTER: Action.CONFIRM,
    pyxel.KEY_SPACE: Action.CONFIRM,
    pyxel.KEY_ESCAPE: Action.BACK,
    pyxel.KEY_F10: Action.MENU,
    pyxel.KEY_TAB: Action.NEXT,
    pyxel.KEY_PAGEDOWN: Action.NEXT,
    pyxel.KEY_PAGEUP: Action.PREVIOUS,
    pyxel.KEY_BACKSPACE: Action.ERASE,
    pyxel.KEY_DELETE: Action.ERASE,
}
# What an arcade encoder sends for its first four buttons and for Start.
_ENCODER_KEYS = {
    pyxel.KEY_LCTRL: Action.CONFIRM,
    pyxel.KEY_LALT: Action.BACK,
    pyxel.KEY_Z: Action.PREVIOUS,
    pyxel.KEY_X: Action.NEXT,
    pyxel.KEY_1: Action.MENU,
}
_BUTTONS = {
    "DPAD_UP": Action.UP,
    "DPAD_DOWN": Action.DOWN,
    "DPAD_LEFT": Action.LEFT,
    "DPAD_RIGHT": Action.RIGHT,
    "A": Action.CONFIRM,
    "B": Action.BACK,
    "X": Action.ERASE,
    "Y": Action.EXTRA,
    "START": Action.MENU,
    "RIGHTSHOULDER": Action.NEXT,
    "LEFTSHOULDER": Action.PREVIOUS,
}
_PADS = range(1, 5)
_PAD_BUTTONS = {
    getattr(pyxel, f"GAMEPAD{pad}_BUTTON_{name}"): action
    for pad in _PADS
    for name, action in _BUTTONS.items()
}
_STICKS = {
    getattr(pyxel, f"GAMEPAD{pad}_AXIS_LEFT{axis}"): ends
    for pad in _PADS
    for axis, ends in (("X", (Action.LEFT, Action.RIGHT)), ("Y", (Action.UP, Action.DOWN)))
}
_SWAPPED = {Action.CONFIRM: Action.BACK, Action.BACK: Action.CONFIRM}
_NOT_REPEATED = (Action.CONFIRM, Action.BACK, Action.MENU, Action.EXTRA)


class Controls:
    def __init__(self, to_frame: Callable[[int, int], Point], encoder: bool) -> None:
        self._to_frame = to_frame
        self._encoder = _ENCODER_KEYS if encoder else {}
        self._held: dict[int, tuple[Pressed, int]] = {}  # by key: what it did, and when it repeats
        self._mouse: Point | None = None
        self._dragging = False

    @property
    def held(self) -> set[Action]:
        return {pressed.action for pressed, _ in self._held.values()}

    def poll(self, elapsed_ms: int, typing: bool, swap_buttons: bool) -> list[Event]:
        events = self._repeats(elapsed_ms) + self._keyboard(typing)
        if any(map(pyxel.btnp, _PAD_BUTTONS)):
            for button, action in _PAD_BUTTONS.items():
                if pyxel.btnp(button):
                    meant = _SWAPPED.get(action, action) if swap_buttons else action
                    events.append(self._press(button, meant, Device.PAD))
        for axis in _STICKS:
            if axis not in self._held and (tilt := _tilt(axis)):
                events.append(self._press(axis, tilt, Device.PAD))
        return events + self._pointer() + [Dropped(Path(name)) for name in pyxel.dropped_files]

    def _press(self, key: int, action: Action, device: Device) -> Pressed:
        self._held[key] = (Pressed(action, device), REPEAT_AFTER_MS)
        return self._held[key][0]

    def _repeats(self, elapsed_ms: int) -> list[Event]:
        events: list[Event] = []
        for key, (pressed, wait) in list(self._held.items()):
            if not _is_still_down(key, pressed.action):
                del self._held[key]
            elif wait > elapsed_ms:
                self._held[key] = (pressed, wait - elapsed_ms)
            elif pressed.action not in _NOT_REPEATED:
                self._held[key] = (pressed, REPEAT_EVERY_MS)
                events.append(pressed)
        return events

    def _keyboard(self, typing: bool) -> list[Event]:
        keys, text = pyxel.input_keys, pyxel.input_text
        if not keys and not text:
            return []
        if self._encoder:
            text = text.replace("1", "")  # its Start button
        elif pyxel.btn(pyxel.KEY_LALT) and not typing:
            return []
        events: list[Event] = [Typed(letter) for letter in text if typing or letter == "?"]
        for key in keys:
            is_letter = pyxel.KEY_A <= key <= pyxel.KEY_Z
            if typing and (is_letter or key == pyxel.KEY_SPACE):
                continue
            if key in self._encoder:
                events.append(self._press(key, self._encoder[key], Device.PAD))
            elif key in _KEYS:
                backwards = key == pyxel.KEY_TAB and pyxel.btn(pyxel.KEY_SHIFT)
                events.append(
                    self._press(key, Action.PREVIOUS if backwards else _KEYS[key], Device.KEYS)
                )
            elif is_letter:
                events.append(Typed(chr(key)))
        return events

    def _pointer(self) -> list[Event]:
        events: list[Event] = []
        mouse, held = (pyxel.mouse_x, pyxel.mouse_y), pyxel.btn(pyxel.MOUSE_BUTTON_LEFT)
        clicked = pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT)
        if clicked or held != self._dragging or self._mouse not in (None, mouse):
            events.append(Pointed(self._to_frame(*mouse), clicked, held))
        self._mouse, self._dragging = mouse, held
        if pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT):
            events.append(Pressed(Action.BACK, Device.MOUSE))
        if pyxel.mouse_wheel:
            events.append(
                Pressed(Action.UP if pyxel.mouse_wheel > 0 else Action.DOWN, Device.MOUSE)
            )
        return events


def _is_still_down(key: int, action: Action) -> bool:
    return _tilt(key) is action if key in _STICKS else pyxel.btn(key)


def _tilt(axis: int) -> Action | None:
    value = pyxel.btnv(axis)
    return _STICKS[axis][value > 0] if abs(value) > _TILT else None
