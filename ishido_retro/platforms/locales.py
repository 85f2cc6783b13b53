"""Finds the languages that the user of a desktop or a handheld prefers."""

import ctypes
import locale
import os
import sys
from importlib import import_module
from pathlib import Path

_MACS_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_locales() -> tuple[str, ...]:
    """Return locales such as "ja_JP.UTF-8", with the most wanted first."""
    ask_the_system = {"win32": _on_windows, "darwin": _on_a_mac}.get(sys.platform, tuple)
    return _in_the_environment() or ask_the_system()


def _in_the_environment() -> tuple[str, ...]:
    """Return the list in LANGUAGE, and then the locale that POSIX gives to messages."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = (*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, settings), ""))
    return tuple(filter(None, wanted))


def _on_windows() -> tuple[str, ...]:
    code = ctypes.windll.kernel32.GetUserDefaultUILanguage()  # type: ignore[attr-defined]
    return (locale.windows_locale.get(code & 0xFFFF, ""),)


def _on_a_mac() -> tuple[str, ...]:
    """Read the list that System Settings keeps."""
    try:
        preferences = import_module("plistlib").loads(
            (Path.home() / _MACS_PREFERENCES).read_bytes()
        )
        return tuple(map(str, preferences["AppleLanguages"]))
    except Exception:  # a damaged file fails in many ways, and none may stop the game
        return ()
