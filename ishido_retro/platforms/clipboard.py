"""The desktop's clipboard: SDL's where that can be reached, and pyperclip's elsewhere.

On Linux pyperclip would need xclip or the like, which a stock desktop lacks.
"""

from importlib import import_module

from ishido_retro.platforms import sdl


def copy(text: str) -> bool:
    """Put text on the clipboard, and tell whether it is there."""
    if sdl.LIBRARY:
        return sdl.copy(text)
    try:
        import_module("pyperclip").copy(text)
    except Exception:  # each system's way fails in its own manner, and none may stop the game
        return False
    return paste() == text


def paste() -> str:
    """Return the clipboard's text, which is empty if it has none or cannot be read."""
    if sdl.LIBRARY:
        return sdl.paste()
    try:
        return import_module("pyperclip").paste() or ""
    except Exception:
        return ""
