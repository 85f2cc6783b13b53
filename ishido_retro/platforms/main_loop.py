"""The main loop: Pyxel's input in, the app's frames and sounds out."""

import gc
import time
import traceback

import pyxel

from ishido_retro.platforms import pyxel_versions, renewal
from ishido_retro.platforms.attendant import Attendant
from ishido_retro.platforms.window import Window
from ishido_retro.ui import speaker
from ishido_retro.ui.app import App
from ishido_retro.ui.input.controls import Controls
from ishido_retro.ui.input.events import Event

_INSIST_EVERY_MS = 1000
_RETRY_AFTER_MS = 1000  # when one frame after another fails
# No frames come while the window is hidden or the machine sleeps, and no clock may run then.
LONGEST_FRAME_MS = 250


def spare_the_collector() -> None:
    """Keep the loaded code from the garbage collector, which would take a frame to search it."""
    gc.freeze()


class MainLoop:
    def __init__(self, app: App, headless: bool = False) -> None:
        self.window = self._open_window(app, headless)
        self._unchecked_ms = 0
        self.attach(app)

    def _open_window(self, app: App, headless: bool) -> Window:
        return Window(app.platform, app.look.machine, app.settings, headless)

    def attach(self, app: App) -> None:
        """Give this loop's window to an app, as Pyxel opens only one in a process."""
        self.app = app
        self._then_ms: int | None = None
        self.controls = Controls(
            self.window.to_frame, app.platform, app.platform.touch, encoder=app.flow.kiosk
        )
        self._logged: set[tuple[object, ...]] = set()
        self._has_just_failed = False
        self._pause_ms = self._age_ms = self._last_input_ms = 0
        self._languages = ("", "")
        self.attendant = Attendant(app) if app.flow.kiosk else None
        self.window.follow(app.look.machine, app.settings)

    def run(self) -> None:
        pyxel.run(self.update, lambda: None)

    def update(self) -> None:
        now = time.monotonic_ns() // 1_000_000
        elapsed, self._then_ms = now - (self._then_ms or now), now
        self.step(min(elapsed, LONGEST_FRAME_MS))
        if self.app.quitting:
            pyxel.quit()

    def step(self, elapsed_ms: int) -> None:
        self._pause_ms = max(0, self._pause_ms - elapsed_ms)
        if self._pause_ms:
            return
        try:
            self._step(elapsed_ms)
            self._has_just_failed = False
        except BaseException as error:  # a panic inside Pyxel is no Exception
            if self.attendant is None or isinstance(error, KeyboardInterrupt | SystemExit):
                raise
            self._log_once(error)
            if self._has_just_failed:
                self._pause_ms = _RETRY_AFTER_MS
            self._has_just_failed = True
            self.attendant.recover()

    def _log_once(self, error: BaseException) -> None:
        """Log an error, unless one of its kind has come from the same place before."""
        calls = traceback.walk_tb(error.__traceback__)
        fault = (type(error), *((frame.f_code, line) for frame, line in calls))
        if fault not in self._logged:
            self._logged.add(fault)
            self.app.platform.log_error(
                f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{traceback.format_exc()}\n"
            )

    def _take_up_fullscreen(self) -> None:
        """Store a change of fullscreen that was made by Alt+Enter or a browser's Esc."""
        on = self.app.platform.is_fullscreen()
        if on is not None and on != self.window.fullscreen:
            self.window.fullscreen = on
            self.app.flow.preferences.store(fullscreen=on)
            self.app.redraw()

    def _grow_older(self, elapsed_ms: int, has_input: bool) -> None:
        self._age_ms = self._age_after(elapsed_ms)
        if has_input:
            self._last_input_ms = self._age_ms
        if renewal.is_due(self.app, self._age_ms, self._age_ms - self._last_input_ms):
            self._age_ms = self._last_input_ms = 0  # a page that cannot reload tries again in a day
            self._renew()

    def _age_after(self, elapsed_ms: int) -> int:
        return self._age_ms + elapsed_ms

    def _renew(self) -> None:
        """Reload a kiosk's page. A player's page has no need."""
        if self.attendant:
            self.app.platform.renew()

    def _poll(self, elapsed_ms: int) -> list[Event]:
        app = self.app
        return self.controls.poll(elapsed_ms, app.top.takes_text, app.settings.swap_buttons)

    def _step(self, elapsed_ms: int) -> None:
        app = self.app
        pyxel_versions.complete_input()
        if not app.flow.kiosk:
            self._take_up_fullscreen()
        events = app.platform.events() + self._poll(elapsed_ms)  # a word before the click on Done
        self._grow_older(elapsed_ms, bool(events))
        if self.attendant:
            held = self.controls.held | app.platform.held()
            events = self.attendant.watch(events, held, elapsed_ms)
            self._unchecked_ms += elapsed_ms
            if self._unchecked_ms >= _INSIST_EVERY_MS:
                self._unchecked_ms = 0
                self.window.insist()
                app.redraw()
        app.step(events, elapsed_ms)
        app.platform.set_typing(app.top.takes_text)
        self._report_language()
        if app.next_sound is not None:
            machine, volume = app.look.machine.name, app.settings.volume
            speaker.play(machine, app.next_sound, volume, pyxel_versions.synthesiser())
            app.next_sound = None
        self.paint()

    def _report_language(self) -> None:
        if self._languages != (languages := (self.app.settings.language, self.app.language)):
            self._languages = languages
            self.app.platform.language_changed(*languages)

    def paint(self) -> None:
        app = self.app
        if not app.painter.has_news:
            return
        self.window.follow(app.look.machine, app.settings, app.top.changes_machine)
        self.window.show(app.frame(), app.palette)
