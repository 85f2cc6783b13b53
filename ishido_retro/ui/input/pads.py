"""Every gamepad's buttons and left stick, as actions."""

from functools import partial

import pyxel

from ishido_retro.ui.input.events import Action, Device, Event
from ishido_retro.ui.input.held_keys import HeldKeys

_TILT = 16_000  # of 32767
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
_AXES = {"X": (Action.LEFT, Action.RIGHT), "Y": (Action.UP, Action.DOWN)}
_SWAPPED = {Action.CONFIRM: Action.BACK, Action.BACK: Action.CONFIRM}

# Pyxel names four pads, but one that is there at the start takes two places, so four need eight.
PAD_STRIDE = pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A
_OFFSETS = range(0, 8 * PAD_STRIDE, PAD_STRIDE)
_PAD_BUTTONS = {
    getattr(pyxel, f"GAMEPAD1_BUTTON_{name}") + offset: action
    for offset in _OFFSETS
    for name, action in _BUTTONS.items()
}
_STICKS = {
    getattr(pyxel, f"GAMEPAD1_AXIS_LEFT{axis}") + offset: ends
    for offset in _OFFSETS
    for axis, ends in _AXES.items()
}


def poll_pads(held: HeldKeys, swap_buttons: bool) -> list[Event]:
    events: list[Event] = []
    for button in filter(pyxel.btnp, _PAD_BUTTONS):
        action = _PAD_BUTTONS[button]
        meant = _SWAPPED.get(action, action) if swap_buttons else action
        events.append(held.press(button, meant, Device.PAD))
    for axis in filter(pyxel.btnv, _STICKS):
        if axis not in held and (tilt := _tilt(axis)):
            events.append(held.press(axis, tilt, Device.PAD, partial(_is_tilted, axis, tilt)))
    return events


def _is_tilted(axis: int, way: Action) -> bool:
    return _tilt(axis) is way


def _tilt(axis: int) -> Action | None:
    value, (low, high) = pyxel.btnv(axis), _STICKS[axis]
    if abs(value) <= _TILT:
        return None
    return high if value > 0 else low
