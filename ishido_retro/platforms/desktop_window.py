"""A window on a desktop: it stays on the screen, and shows the whole picture at any size."""

import os
from contextlib import nullcontext

import pyxel

from ishido_retro.flow.settings import Settings
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.machines.machine import Machine
from ishido_retro.platforms import sdl, stray_bytes
from ishido_retro.platforms.window import Window
from ishido_retro.platforms.window_note import FORMER_AREA, WindowNote, area_in
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.render.sizing import covering, shown_size, within

_LEAST_SIDE = 2  # pixels
_SETTLING_FRAMES = 20  # a window manager takes a moment to add its title bar


def _shrunk(size: Point, limit: Point) -> Point:
    share = min(1, limit[0] / size[0], limit[1] / size[1])
    return max(_LEAST_SIDE, round(size[0] * share)), max(_LEAST_SIDE, round(size[1] * share))


def _moved_into(area: Rect, room: Rect) -> Rect:
    width, height = _shrunk((area.w, area.h), (room.w, room.h))
    x = max(room.x, min(area.x, room.right - width))
    y = max(room.y, min(area.y, room.bottom - height))
    return Rect(x, y, width, height)


class DesktopWindow(Window):
    """Keeps the picture in the middle of Pyxel's screen, which is all that a small window shows."""

    _placed_in: Point | None = None
    _last_shape: tuple[int, int, bool] | None = None
    _settled_at_frame = 0

    def __init__(
        self, platform: Platform, machine: Machine, settings: Settings, headless: bool
    ) -> None:
        self.note = WindowNote()
        # Pyxel goes back there too, but under X11 it lands a title bar too low.
        self._former_area = area_in(os.environ.get(FORMER_AREA, ""))
        noting = nullcontext() if sdl.LIBRARY else self.note.given_to_pyxel()
        with noting, stray_bytes.hidden_from_pyxel():
            super().__init__(platform, machine, settings, headless)

    @property
    def area(self) -> Rect | None:
        """Return the window's place and size, or none if it is fullscreen or they are not known."""
        window = sdl.window()
        return None if self.fullscreen else window.area if window else self.note.area

    def _visible_size(self) -> Point:
        if window := sdl.window():
            return within((pyxel.width, pyxel.height), window.size)
        area = self.area
        size = covering((area.w, area.h), (_LEAST_SIDE,) * 2) if area else self._platform.screen
        return within((pyxel.width, pyxel.height), size)

    @property
    def is_stale(self) -> bool:
        return self._placed_in != self._visible_size()

    def follow(self, machine: Machine, settings: Settings, steady: bool = False) -> None:
        super().follow(machine, settings, steady)
        if self.is_stale:
            self._place(machine, settings.square_pixels, steady)

    def _place(self, machine: Machine, square_pixels: bool, steady: bool) -> None:
        self._placed_in = self._visible_size()
        super()._place(machine, square_pixels, steady)

    def _picture_size(self, machine: Machine, square_pixels: bool) -> Point:
        return shown_size(machine, square_pixels, self._placed_in)

    def keep_on_screen(self) -> None:
        """Move the window onto the screen, but only just after the game has changed its size."""
        if self._last_shape != (shape := (pyxel.width, pyxel.height, self.fullscreen)):
            self._last_shape = shape
            self._settled_at_frame = pyxel.frame_count + _SETTLING_FRAMES
        if pyxel.frame_count >= self._settled_at_frame:
            self._former_area = None
            return
        window = sdl.window()
        if window is None or window.is_fullscreen or window.is_maximised:
            return
        room = window.room()
        if room and (area := _moved_into(self._former_area or window.area, room)) != window.area:
            window.put(area)
