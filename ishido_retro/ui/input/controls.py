"""All of Pyxel's input for one frame, as events."""

from collections.abc import Callable
from pathlib import Path

import pyxel

from ishido_retro.graphics.geometry import Point
from ishido_retro.ui.input.events import Action, Dropped, Event
from ishido_retro.ui.input.held_keys import HeldKeys
from ishido_retro.ui.input.keyboard import Keyboard, KeyLayout
from ishido_retro.ui.input.mouse import Mouse
from ishido_retro.ui.input.pads import poll_pads


class Controls:
    def __init__(
        self,
        to_frame: Callable[[int, int], Point],
        layout: KeyLayout,
        touch: bool,
        encoder: bool,
    ) -> None:
        self._held = HeldKeys()
        self._keyboard = Keyboard(self._held, layout, encoder)
        self._mouse = Mouse(to_frame, touch)

    @property
    def held(self) -> set[Action]:
        return self._held.actions

    def poll(self, elapsed_ms: int, typing: bool, swap_buttons: bool) -> list[Event]:
        return [
            *self._held.repeats(elapsed_ms),
            *self._keyboard.poll(typing),
            *poll_pads(self._held, swap_buttons),
            *self._mouse.poll(),
            *(Dropped(Path(name)) for name in pyxel.dropped_files),
        ]
