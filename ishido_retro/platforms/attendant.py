"""Looks after a kiosk: the idle question, the attract loop, and the operator's chord."""

from functools import partial
from itertools import cycle

import pyxel

from ishido_retro.platforms.pyxel_versions import release_button
from ishido_retro.play.matches.setup import Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action, Event, Pointed
from ishido_retro.ui.screens.kiosk.attract import ATTRACTIONS, Attraction, StillThere
from ishido_retro.ui.screens.kiosk.operator import OperatorMenu
from ishido_retro.ui.screens.learning.tutorial import after_offering_tutorial
from ishido_retro.ui.screens.starting.setup import play_at_once
from ishido_retro.ui.screens.title import TitleScreen

CHORD = {Action.UP, Action.BACK, Action.MENU}
CHORD_MS = 5000
# Pyxel's own shortcuts need one of these held.
_PYXELS_MODIFIERS = (pyxel.KEY_ALT, pyxel.GAMEPAD1_BUTTON_Y)


class Attendant:
    def __init__(self, app: App) -> None:
        self._app = app
        self._idle_ms = self._chord_ms = 0
        self._attractions = cycle(ATTRACTIONS)
        self.attracting = False

    def watch(self, events: list[Event], held: set[Action], elapsed_ms: int) -> list[Event]:
        """Keep watch for a frame, and return the events that the screens should see."""
        for key in filter(pyxel.btn, _PYXELS_MODIFIERS):
            release_button(key)
        if held >= CHORD:
            self._hold_chord(elapsed_ms)
            return []
        self._chord_ms = 0
        if self.attracting:
            self._attract(pressed=any(map(_is_a_press, events)))
            return []
        self._idle_ms = 0 if events else self._idle_ms + elapsed_ms
        patience_ms = self._app.settings.idle_seconds * 1000  # 0 is the operator's Never
        is_idle = 0 < patience_ms <= self._idle_ms
        if is_idle and isinstance(self._app.top, TitleScreen):  # there is nothing to lose
            self.end_visit()
        elif is_idle and not isinstance(self._app.top, StillThere):
            self._app.open(StillThere(self._app, self.end_visit))
        return events

    def end_visit(self) -> None:
        self._app.flow.forget_visitor()
        self._app.follow_language()
        self.attracting, self._idle_ms, self._attractions = True, 0, cycle(ATTRACTIONS)
        self._next_attraction()

    def recover(self) -> None:
        self._app.flow.preferences.forget_visit()
        self._to_title()

    def _to_title(self) -> None:
        self.attracting, self._idle_ms = False, 0
        self._app.to_title()

    def _hold_chord(self, elapsed_ms: int) -> None:
        before, self._chord_ms = self._chord_ms, self._chord_ms + elapsed_ms
        if before < CHORD_MS <= self._chord_ms:
            self._to_title()
            self._app.open(OperatorMenu(self._app))

    def _next_attraction(self) -> None:
        self._app.platform.await_a_visitor()
        self._app.screens.replace_all(next(self._attractions)(self._app))

    def _attract(self, pressed: bool) -> None:
        app = self._app
        if pressed:
            self._to_title()
            play = partial(play_at_once, app, Setup.plain(app.flow.allowed_modes[0]))
            after_offering_tutorial(app, play)
            return
        if not isinstance(app.top, Attraction) or app.top.finished:
            self._next_attraction()
        app.next_sound = None


def _is_a_press(event: Event) -> bool:
    return event.clicked if isinstance(event, Pointed) else True
