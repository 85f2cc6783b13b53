"""The keys, buttons and sticks that are down, and their repeats."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pyxel

from ishido_retro.ui.input.events import STEPS, TURNS, Action, Device, Event, Pressed

REPEAT_AFTER_MS = 350
REPEAT_EVERY_MS = 90
_REPEATED = {*STEPS, *TURNS, Action.ERASE}


class _Held(NamedTuple):
    event: Pressed
    is_down: Callable[[], bool]
    wait_ms: int


class HeldKeys:
    def __init__(self) -> None:
        self._held: dict[int, _Held] = {}

    def __contains__(self, key: int) -> bool:
        return key in self._held

    @property
    def actions(self) -> set[Action]:
        return {held.event.action for held in self._held.values()}

    def press(
        self, key: int, action: Action, device: Device, is_down: Callable[[], bool] | None = None
    ) -> Pressed:
        event = Pressed(action, device)
        self._held[key] = _Held(event, is_down or partial(pyxel.btn, key), REPEAT_AFTER_MS)
        return event

    def repeats(self, elapsed_ms: int) -> list[Event]:
        events: list[Event] = []
        for key, held in list(self._held.items()):
            if not held.is_down():
                del self._held[key]
            elif held.wait_ms > elapsed_ms:
                self._held[key] = held._replace(wait_ms=held.wait_ms - elapsed_ms)
            elif held.event.action in _REPEATED:
                self._held[key] = held._replace(wait_ms=REPEAT_EVERY_MS)
                events.append(held.event)
        return events
