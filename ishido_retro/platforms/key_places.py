"""The key that a keyboard's layout has where a US keyboard has another.

An arcade encoder's buttons are places: its Z is a German keyboard's Y, and a French one's W.
"""

from ishido_retro.platforms import sdl, win32

# Each place's scancode: in SDL's numbers, and in those of Windows.
_SCANCODES = {ord("z"): (29, 0x2C), ord("x"): (27, 0x2D), ord("1"): (30, 0x02)}


def key_in_place_of(us_key: int) -> int:
    if us_key not in _SCANCODES:
        return us_key
    in_sdl, in_windows = _SCANCODES[us_key]
    if sdl.LIBRARY:
        return int(sdl.LIBRARY.SDL_GetKeyFromScancode(in_sdl)) or us_key
    is_a_digit = chr(us_key).isdigit()  # on Windows, SDL keeps those under every layout
    return us_key if is_a_digit else win32.key_at(in_windows) or us_key
