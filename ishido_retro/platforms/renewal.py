"""Starts the game afresh, and hands on what the player had before them.

Pyxel keeps its frame clock in a 32-bit float. Its frame rate halves after 3.1 days, it hangs
after 6.2, and only a new program has a new clock.
"""

import json
import os
import sys
from importlib import import_module
from pathlib import Path

from ishido_retro.storage.pages import LIBRARY_PAGE, LibraryPage, page_document
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.game.screen import GameScreen
from ishido_retro.ui.screens.kiosk.attract import Attraction
from ishido_retro.ui.screens.starting.opening import open_game
from ishido_retro.ui.screens.title import TitleScreen

_DAY_MS = 24 * 3600 * 1000
_LEFT_ALONE_MS = 10 * 60 * 1000
_HANDOVER = "ISHIDO_HANDOVER"
_PACKAGES_PARENT = Path(__file__).resolve().parents[2]


def is_due(app: App, age_ms: int, idle_ms: int) -> bool:
    """Tell whether to start afresh: after a day if nobody would notice, and after three anyway."""
    comes_back = isinstance(app.top, GameScreen | TitleScreen) and not app.flow.cannot_save
    is_unseen = isinstance(app.top, Attraction) or (comes_back and idle_ms >= _LEFT_ALONE_MS)
    last_day = 6 if app.flow.cannot_save else 3  # a slow game is better than a lost one
    return age_ms >= (1 if is_unseen else last_day) * _DAY_MS


def renew(app: App, folder: Path, environment: dict[str, str], has_focus: bool) -> None:
    """Start afresh without the first flags, which might deal a game or name a file long gone."""
    flow = app.flow
    flow.retry_saving()
    if flow.kiosk:
        flow.preferences.forget_visit()  # or a visitor's choices would pass for flags
    settings = {name: getattr(app.settings, name) for name in flow.preferences.for_this_run}
    game = page_document(LibraryPage([flow.game.kept])) if app.is_in_a_game else None
    environment = environment | {_HANDOVER: json.dumps([settings, game, has_focus], default=dict)}
    command = [sys.executable, "-m", "ishido_retro", "--data-dir", str(folder)]
    command += ["--kiosk"] * flow.kiosk
    os.chdir(_PACKAGES_PARENT)  # a .pyxapp's package is not installed
    if sys.platform == "win32":  # its exec splits an argument that has a space
        import_module("subprocess").Popen(command, env=environment)
        os._exit(0)
    os.execve(sys.executable, command, environment)  # whatever started a kiosk sees no exit


def resume(app: App) -> bool:
    """Take up what was handed on, if anything. Return true if another window had the keyboard."""
    if _HANDOVER not in os.environ:
        return False
    settings, game, had_focus = json.loads(os.environ.pop(_HANDOVER))
    app.flow.preferences.set_for_this_run(**settings)
    app.follow_language()
    if game:  # which may have no move yet, and so be stored nowhere
        open_game(app, LIBRARY_PAGE.read(game).games[0])
    else:
        app.to_title()  # with nothing stored, it was taken for a first start
    app.next_sound = None  # a gong in an empty room would startle
    return not had_focus
