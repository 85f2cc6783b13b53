"""The main loop on a desktop, where a window is resized, minimised and left open for weeks."""

import os
import signal
import time
from pathlib import Path

import pyxel

from ishido_retro.platforms import pyxel_versions, renewal, sdl, win32
from ishido_retro.platforms.desktop_window import DesktopWindow
from ishido_retro.platforms.main_loop import MainLoop
from ishido_retro.platforms.window_note import FORMER_AREA
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Event, Pointed

_TYPING_ENDS_AFTER_MS = 3000
_HIDDEN_WAIT_MS = 50


class DesktopLoop(MainLoop):
    window: DesktopWindow

    def __init__(self, app: App, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._started = time.monotonic()
        # A renewed window takes the keyboard, perhaps from somebody who is typing in another.
        self._is_deaf = renewal.resume(app)
        self._environment = dict(os.environ)  # before a kiosk changes it
        super().__init__(app)
        self._sdl_window = sdl.window()
        if self._sdl_window:
            self._sdl_window.keep_news_from_pyxel()
        self._last_input_ms = self._age_after(0)

    def _open_window(self, app: App, headless: bool) -> DesktopWindow:
        return DesktopWindow(app.platform, app.look.machine, app.settings, headless)

    def _age_after(self, elapsed_ms: int) -> int:
        """Return the program's age by SDL's clock, or ours if that is out of reach or wrapped."""
        return max(sdl.clock_ms(), int((time.monotonic() - self._started) * 1000))

    def _renew(self) -> None:
        if area := self.window.area:
            self._environment[FORMER_AREA] = " ".join(map(str, area))
        self.window.note.close()
        has_focus = self._sdl_window.has_focus if self._sdl_window else bool(win32.has_focus())
        renewal.renew(self.app, self._data_folder, self._environment, has_focus)

    def update(self) -> None:
        self._wait_while_hidden()
        self.window.keep_on_screen()
        if self.window.is_stale:
            self.app.redraw()
        if self._is_deaf and self._ignores_typing():
            self.paint()
        else:
            super().update()

    def _poll(self, elapsed_ms: int) -> list[Event]:
        """Read the input, less the moves of a mouse over a window that covers this one."""
        events, window = super()._poll(elapsed_ms), self._sdl_window
        if window is None or window.has_focus or window.has_mouse:
            return events
        return [each for each in events if not (isinstance(each, Pointed) and each.only_moved)]

    def _ignores_typing(self) -> bool:
        pyxel_versions.complete_input()
        idle_ms = self._age_after(0) - self._last_input_ms
        if idle_ms >= _TYPING_ENDS_AFTER_MS or pyxel.btn(pyxel.MOUSE_BUTTON_LEFT):
            self._is_deaf = False
        elif pyxel.input_keys:
            self._last_input_ms += idle_ms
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
