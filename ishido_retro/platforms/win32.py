"""What Pyxel does not tell, asked of Windows itself. Elsewhere each answer is none."""

import ctypes
import sys

from ishido_retro.graphics.geometry import Point

_USER32 = ctypes.CDLL("user32") if sys.platform == "win32" else None
_SCREEN_WIDTH, _SCREEN_HEIGHT = 0, 1
_STYLE, _TITLE_BAR = -16, 0xC00000
_TO_A_VIRTUAL_KEY, _TO_A_CHARACTER = 1, 2


def screen_size() -> Point | None:
    if _USER32 is None:
        return None
    return _USER32.GetSystemMetrics(_SCREEN_WIDTH), _USER32.GetSystemMetrics(_SCREEN_HEIGHT)


def key_at(scancode: int) -> int | None:
    """Return the small letter that the layout has at a place of the keyboard."""
    if _USER32 is None:
        return None
    virtual_key = _USER32.MapVirtualKeyW(scancode, _TO_A_VIRTUAL_KEY)
    return ord(chr(_USER32.MapVirtualKeyW(virtual_key, _TO_A_CHARACTER) & 0xFFFF).lower()[0])


def has_focus() -> bool | None:
    return bool(_USER32.GetActiveWindow()) if _USER32 else None


def is_fullscreen() -> bool | None:
    """Tell whether our window has lost its title bar, or none unless it has the keyboard."""
    window = _USER32.GetActiveWindow() if _USER32 else None
    return not _USER32.GetWindowLongW(window, _STYLE) & _TITLE_BAR if _USER32 and window else None
