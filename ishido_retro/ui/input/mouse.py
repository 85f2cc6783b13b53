"""The mouse, or a finger, in the frame's own pixels."""

import math
from collections.abc import Callable

import pyxel

from ishido_retro.graphics.geometry import Point
from ishido_retro.ui.input.events import Action, Device, Event, Pointed, Pressed, Scrolled

# How far the two clicks of a double click may lie apart, in the window's pixels.
_MOUSE_SLACK = 6
_FINGER_SLACK = 40
_MOST_NOTCHES = 3  # a touchpad may report dozens in a frame


class Mouse:
    def __init__(self, to_frame: Callable[[int, int], Point], touch: bool) -> None:
        self._to_frame = to_frame
        self._slack = _FINGER_SLACK if touch else _MOUSE_SLACK
        self._device = Device.FINGER if touch else Device.MOUSE
        self._place: Point | None = None
        self._clicked_at: Point | None = None
        self._was_held = False

    def poll(self) -> list[Event]:
        events: list[Event] = []
        place, held = (pyxel.mouse_x, pyxel.mouse_y), pyxel.btn(pyxel.MOUSE_BUTTON_LEFT)
        clicked, released = pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT), self._was_held and not held
        if self._clicked_at and math.dist(place, self._clicked_at) > self._slack:
            self._clicked_at = None
        if clicked or released or self._place not in (None, place):
            is_near = self._clicked_at is not None
            events.append(Pointed(self._to_frame(*place), clicked, held, released, is_near))
        if clicked:
            self._clicked_at = place
        self._place, self._was_held = place, held
        if pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT):
            events.append(Pressed(Action.BACK, self._device))
        if notches := pyxel.mouse_wheel:
            events.append(Scrolled(max(-_MOST_NOTCHES, min(-notches, _MOST_NOTCHES))))
        return events
