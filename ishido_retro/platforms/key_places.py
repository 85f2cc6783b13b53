"""The key that a keyboard's layout has where a US keyboard has another.

An arcade encoder's buttons are places: its Z is a German keyboard's Y, and a French one's W.
"""

import ctypes
import sys

from ishido_retro.platforms import sdl

# Each place's scancode: in SDL's numbers, and in those of Windows.
_SCANCODES = {ord("z"): (29, 0x2C), ord("x"): (27, 0x2D), ord("1"): (30, 0x02)}
_SCANCODE_TO_VIRTUAL_KEY, _VIRTUAL_KEY_TO_CHARACTER = 1, 2


def key_in_place_of(us_key: int) -> int:
    if us_key not in _SCANCODES:
        return us_key
    in_sdl, in_windows = _SCANCODES[us_key]
    if sdl.LIBRARY:
        return int(sdl.LIBRARY.SDL_GetKeyFromScancode(in_sdl)) or us_key
    if sys.platform == "win32" and us_key != ord("1"):  # there SDL keeps the digits as they are
        convert = ctypes.windll.user32.MapVirtualKeyW
        virtual_key = convert(in_windows, _SCANCODE_TO_VIRTUAL_KEY)
        return ord(chr(convert(virtual_key, _VIRTUAL_KEY_TO_CHARACTER) & 0xFFFF).lower()) or us_key
    return us_key
