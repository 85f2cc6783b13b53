"""Starts the game afresh, and hands on what the player had before them.

Pyxel keeps its frame clock in a 32-bit float. Its frame rate halves after 3.1 days, it hangs
after 6.2, and only a new program has a new clock.
"""

import json
import os
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.platforms import sdl
from ishido_retro.play.text.fields import Record
from ishido_retro.storage.pages import LIBRARY_PAGE, LibraryPage, page_document
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.game.screen import GameScreen
from ishido_retro.ui.screens.starting.opening import open_game
from ishido_retro.ui.screens.title import TitleScreen

_HOUR_MS = 3600 * 1000
DUE_MS = 24 * _HOUR_MS
_SLOWING_MS = 72 * _HOUR_MS
_HANGING_MS = 144 * _HOUR_MS
_HANDOVER = "ISHIDO_HANDOVER"
_PACKAGES_PARENT = Path(__file__).resolve().parents[2]


class Handover(NamedTuple):
    settings: dict[str, Any]  # those that a flag may have set, and that are then stored nowhere
    game: Record | None  # a page with the one that was showing, which may have no move yet
    area: Rect | None
    had_focus: bool


def is_due(app: App, age_ms: int, is_left_alone: bool) -> bool:
    """Tell whether to start afresh now. The more the player would lose, the longer it waits."""
    if age_ms >= _HANGING_MS:
        return True
    if age_ms < DUE_MS or not is_left_alone or app.flow.cannot_save or app.top.takes_text:
        return False
    return age_ms >= _SLOWING_MS or _comes_back_the_same(app)


def _comes_back_the_same(app: App) -> bool:
    return isinstance(app.top, GameScreen | TitleScreen)


def become(arguments: Sequence[str], environment: Mapping[str, str]) -> None:
    """Replace this program with Python, run with these arguments."""
    command = [sys.executable, *arguments]
    if sys.platform == "win32":  # its exec splits an argument that has a space
        import_module("subprocess").Popen(command, env=environment)
        os._exit(0)
    os.execve(sys.executable, command, environment)


def renew(app: App, data_folder: Path) -> None:
    """Start afresh without the first flags, which might deal a game or name a file long gone."""
    app.flow.retry_saving()
    os.chdir(_PACKAGES_PARENT)  # a .pyxapp's package is not installed
    environment = os.environ | {_HANDOVER: json.dumps(_handover_of(app))}
    become(["-m", "ishido_retro", "--data-dir", str(data_folder)], environment)


def _handover_of(app: App) -> Handover:
    flow, now, window = app.flow, app.settings, sdl.window()
    settings = {
        "display": now.display,
        "stonesets": dict(now.stonesets),
        "boards": dict(now.boards),
        "colour_marks": now.colour_marks,
        "fullscreen": now.fullscreen,
        "language": now.language,
    }
    return Handover(
        settings,
        game=page_document(LibraryPage([flow.game.kept])) if app.is_in_a_game else None,
        area=window.area if window and not window.is_fullscreen else None,
        had_focus=bool(window and window.has_focus),
    )


def take_handover() -> Handover | None:
    if _HANDOVER not in os.environ:
        return None
    settings, game, area, had_focus = json.loads(os.environ.pop(_HANDOVER))
    return Handover(settings, game, area and Rect(*area), had_focus)


def resume(app: App, handover: Handover) -> None:
    app.flow.preferences.set_for_this_run(**handover.settings)
    app.follow_language()
    if handover.game:
        open_game(app, LIBRARY_PAGE.read(handover.game).games[0])
    else:
        app.to_title()  # with nothing stored, it was taken for a first start
    app.next_sound = None  # a gong in an empty room would startle
