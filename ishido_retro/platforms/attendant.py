"""Looks after a kiosk: the idle question, the attract loop, and the operator's chord."""

from itertools import cycle

from ishido_retro.play.setup import Setup
from ishido_retro.storage.settings import load_settings
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action, Event, Pointed
from ishido_retro.ui.screens.attract import ATTRACTIONS, StillThere
from ishido_retro.ui.screens.operator import OperatorMenu
from ishido_retro.ui.screens.setup import play_at_once

CHORD = {Action.UP, Action.BACK, Action.MENU}
CHORD_MS = 5000
# Pyxel keeps its frame clock in a 32-bit float, and its loop hangs after about six days.
RENEW_AFTER_MS = 24 * 3600 * 1000


class Attendant:
    def __init__(self, app: App) -> None:
        self._app = app
        self._look = app.settings.look
        self._idle_ms = self._chord_ms = self._age_ms = 0
        self._attractions = cycle(ATTRACTIONS)
        self.attracting = False

    def watch(self, events: list[Event], held: set[Action], elapsed_ms: int) -> list[Event]:
        """The events that the screens should see."""
        app = self._app
        self._age_ms += elapsed_ms
        if held >= CHORD:
            was, self._chord_ms = self._chord_ms, self._chord_ms + elapsed_ms
            if was < CHORD_MS <= self._chord_ms:
                self.attracting, self._idle_ms = False, 0
                app.to_title()
                app.open(OperatorMenu(app))
            return []
        self._chord_ms = 0
        if self.attracting:
            self._attract(any(not isinstance(e, Pointed) or e.clicked for e in events))
            return []
        self._idle_ms = 0 if events else self._idle_ms + elapsed_ms
        if self._idle_ms >= app.settings.idle_seconds * 1000 and not isinstance(
            app.top, StillThere
        ):
            app.open(StillThere(app, self.end_visit))
        return events

    def end_visit(self) -> None:
        self._app.library.saves.drop_current()
        self._reset()
        self.attracting, self._attractions = True, cycle(ATTRACTIONS)
        self._app.stack = [next(self._attractions)(self._app)]

    def recover(self) -> None:
        self._reset()
        self.attracting = False
        self._app.to_title()

    def _reset(self) -> None:
        app = self._app
        app.settings = load_settings(app.library.documents)._replace(fullscreen=True, **self._look)
        app.dress()
        self._idle_ms = 0

    def _attract(self, pressed: bool) -> None:
        app = self._app
        if pressed:
            self.attracting = False
            app.to_title()
            play_at_once(app, Setup.plain(app.settings.kiosk_modes[0]))
        elif self._age_ms >= RENEW_AFTER_MS:
            self._age_ms = 0
            app.home.renew()
        elif getattr(app.top, "finished", True):
            app.stack = [next(self._attractions)(app)]
            app.redraw()
        app.sound = app.sound if pressed else None
