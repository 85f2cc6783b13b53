"""What Pyxel does not tell, asked of the SDL that it has loaded.

Pyxel for Windows and macOS keeps SDL's functions to itself: there, it has no library or window.
"""

import ctypes
import os
from string import ascii_lowercase

from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.platforms import pyxel_versions

_VIDEO = 0x20
_UNSEEN_DRIVERS = (b"offscreen", b"dummy")
_FULLSCREEN, _HIDDEN, _MINIMISED, _MAXIMISED = 0x1, 0x8, 0x40, 0x80
_FOCUSED, _UNDER_THE_MOUSE = 0x200, 0x400
_QUIT_EVENT, _WINDOW_EVENT = 0x100, 0x200
_IGNORE = 0
_LETTER_BY_SCANCODE = dict(enumerate(ascii_lowercase, 4))


def _library() -> ctypes.CDLL | None:
    try:
        library = ctypes.CDLL(pyxel_versions.extension_file())
        library.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
        library.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
        library.SDL_GetClipboardText.restype = ctypes.c_void_p
        library.SDL_GetTicks.restype = ctypes.c_uint32
    except (OSError, AttributeError, TypeError):
        return None
    return library


LIBRARY = _library()


def start_video() -> bool:
    """Start SDL's video, and return false if nobody would see the picture."""
    if LIBRARY is None or LIBRARY.SDL_InitSubSystem(_VIDEO):
        return False
    is_chosen = "SDL_VIDEODRIVER" in os.environ
    return is_chosen or LIBRARY.SDL_GetCurrentVideoDriver() not in _UNSEEN_DRIVERS


def stop_video() -> None:
    if LIBRARY:
        LIBRARY.SDL_QuitSubSystem(_VIDEO)


def screen_size() -> Point | None:
    mode = (ctypes.c_int * 8)()  # an SDL_DisplayMode: format, width, height and more
    if LIBRARY is None or LIBRARY.SDL_GetDesktopDisplayMode(0, mode):
        return None
    return mode[1], mode[2]


def clock_ms() -> int:
    """Read the clock that Pyxel times its frames by, or 0."""
    return int(LIBRARY.SDL_GetTicks()) if LIBRARY else 0


def copy(text: str) -> bool:
    return LIBRARY is not None and LIBRARY.SDL_SetClipboardText(text.encode(errors="replace")) == 0


def paste() -> str:
    if LIBRARY is None:
        return ""
    address = ctypes.c_void_p(LIBRARY.SDL_GetClipboardText())
    text = ctypes.string_at(address) if address else b""
    LIBRARY.SDL_free(address)
    return text.decode(errors="ignore")


def letter_at(key: int) -> str | None:
    """Return a US keyboard's letter in a key's place, unless this layout has it elsewhere."""
    if LIBRARY is None:
        return None
    letter = _LETTER_BY_SCANCODE.get(LIBRARY.SDL_GetScancodeFromKey(key))
    return None if letter is None or LIBRARY.SDL_GetScancodeFromKey(ord(letter)) else letter


class SdlWindow:
    def __init__(self, library: ctypes.CDLL, address: int) -> None:
        self._sdl, self._window = library, ctypes.c_void_p(address)

    def _has(self, flags: int) -> bool:
        return bool(self._sdl.SDL_GetWindowFlags(self._window) & flags)

    def _numbers(self, function: str, count: int) -> list[int]:
        numbers = [ctypes.c_int() for _ in range(count)]
        getattr(self._sdl, function)(self._window, *map(ctypes.byref, numbers))
        return [number.value for number in numbers]

    @property
    def is_fullscreen(self) -> bool:
        return self._has(_FULLSCREEN)

    @property
    def is_maximised(self) -> bool:
        return self._has(_MAXIMISED)

    @property
    def is_hidden(self) -> bool:
        return self._has(_HIDDEN | _MINIMISED)

    @property
    def has_focus(self) -> bool:
        return self._has(_FOCUSED)

    @property
    def has_mouse(self) -> bool:
        return self._has(_UNDER_THE_MOUSE)

    @property
    def size(self) -> Point:
        width, height = self._numbers("SDL_GetWindowSize", 2)
        return width, height

    @property
    def area(self) -> Rect:
        x, y = self._numbers("SDL_GetWindowPosition", 2)
        return Rect(x, y, *self.size)

    def put(self, area: Rect) -> None:
        self._sdl.SDL_SetWindowSize(self._window, area.w, area.h)
        self._sdl.SDL_SetWindowPosition(self._window, area.x, area.y)

    def room(self) -> Rect | None:
        """Return where it can be with its title bar on the screen, and clear of any panels."""
        bounds = (ctypes.c_int * 4)()
        screen = self._sdl.SDL_GetWindowDisplayIndex(self._window)
        if self._sdl.SDL_GetDisplayUsableBounds(screen, bounds):
            return None
        x, y, width, height = bounds
        top, left, bottom, right = self._numbers("SDL_GetWindowBordersSize", 4)
        return Rect(x + left, y + top, width - left - right, height - top - bottom)

    def keep_news_from_pyxel(self) -> None:
        """Keep window events from Pyxel, which runs none of our code once told it is hidden."""
        self._sdl.SDL_EventState(_WINDOW_EVENT, _IGNORE)

    def wait(self, ms: int) -> None:
        self._sdl.SDL_Delay(ms)
        self._sdl.SDL_PumpEvents()

    @property
    def is_asked_to_close(self) -> bool:
        return bool(self._sdl.SDL_HasEvent(_QUIT_EVENT))


def window() -> SdlWindow | None:
    address = LIBRARY.SDL_GL_GetCurrentWindow() if LIBRARY else None
    return SdlWindow(LIBRARY, address) if LIBRARY and address else None
