"""The main loop on a desktop, where a window is resized, minimised and left open for weeks."""

import signal
import time
from pathlib import Path

import pyxel

from ishido_retro.platforms import pyxel_versions, renewal, sdl
from ishido_retro.platforms.desktop_window import DesktopWindow
from ishido_retro.platforms.main_loop import MainLoop
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Event, Pointed

_LEFT_ALONE_AFTER_MS = 10 * 60 * 1000
_TYPING_ENDS_AFTER_MS = 3000
_HIDDEN_WAIT_MS = 50


class DesktopLoop(MainLoop):
    window: DesktopWindow

    def __init__(self, app: App, data_folder: Path, handover: renewal.Handover | None) -> None:
        self._data_folder = data_folder
        self._started = time.monotonic()
        if handover:
            renewal.resume(app, handover)
        super().__init__(app)
        self._sdl_window = sdl.window()
        if self._sdl_window:
            self._sdl_window.keep_news_from_pyxel()
        self.window.former_area = handover.area if handover else None
        # A new window takes the keyboard, perhaps from somebody who is typing in another.
        self._is_deaf = handover is not None and not handover.had_focus
        self._note_input()

    def _open_window(self, app: App, headless: bool) -> DesktopWindow:
        return DesktopWindow(app.platform, app.look.machine, app.settings, headless)

    @property
    def _age_ms(self) -> int:
        """Return the program's age by SDL's clock, or ours if that is out of reach or wrapped."""
        return max(sdl.clock_ms(), int((time.monotonic() - self._started) * 1000))

    def _note_input(self) -> None:
        self._last_input_ms = self._age_ms

    def update(self) -> None:
        self._wait_while_hidden()
        idle_ms = self._age_ms - self._last_input_ms
        if renewal.is_due(self.app, self._age_ms, idle_ms >= _LEFT_ALONE_AFTER_MS):
            self._renew()
        self.window.keep_on_screen()
        if self.window.is_stale:
            self.app.redraw()
        if self._is_deaf and self._ignores_typing(idle_ms):
            self.paint()
        else:
            super().update()

    def _poll(self, elapsed_ms: int) -> list[Event]:
        """Read the input, less the moves of a mouse over a window that covers this one."""
        events, window = super()._poll(elapsed_ms), self._sdl_window
        if window is None or window.has_focus or window.has_mouse:
            return events
        return [each for each in events if not (isinstance(each, Pointed) and each.only_moved)]

    def _renew(self) -> None:
        if self.app.flow.kiosk:
            self.app.platform.renew()
        else:
            renewal.renew(self.app, self._data_folder)

    def _ignores_typing(self, idle_ms: int) -> bool:
        pyxel_versions.complete_input()
        if idle_ms >= _TYPING_ENDS_AFTER_MS or pyxel.btn(pyxel.MOUSE_BUTTON_LEFT):
            self._is_deaf = False
        elif pyxel.input_keys:
            self._note_input()
        return self._is_deaf

    def _wait_while_hidden(self) -> None:
        """Wait for the window to be shown. Pyxel's loop stands still, and so cannot hang."""
        window = self._sdl_window
        if window is None or not window.is_hidden:
            return
        pyxel.stop()
        signal.signal(signal.SIGINT, lambda *_: pyxel.quit())  # Pyxel looks for it between frames
        while window.is_hidden:
            window.wait(_HIDDEN_WAIT_MS)
            if window.is_asked_to_close:
                pyxel.quit()
