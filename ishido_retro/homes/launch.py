"""From what was asked for, by flags or by a link, to an app on its first screen."""

from typing import NamedTuple

from ishido_retro.displays import (
    DEFAULT_DISPLAY,
    DISPLAYS,
    ISHUDA_DISPLAY,
    NARROW_DISPLAY,
    display_fitting,
)
from ishido_retro.play.deals import DAILY, daily_deal
from ishido_retro.play.match import Match
from ishido_retro.play.setup import Setup
from ishido_retro.storage.library import Library
from ishido_retro.storage.settings import Settings, load_settings
from ishido_retro.ui.app import App
from ishido_retro.ui.home import Home
from ishido_retro.ui.screens.setup import play_at_once
from ishido_retro.ui.wardrobe import board_named, stoneset_named


class Wishes(NamedTuple):
    """They hold for this run only, and change no stored setting."""

    display: str | None = None
    stoneset: str | None = None
    board: str | None = None
    mode: str | None = None
    scoring: str | None = None
    deal: int | None = None
    match: Match | None = None
    fullscreen: bool = False


def _display(wishes: Wishes, home: Home, stored: str) -> str:
    if wishes.display:
        return wishes.display
    if wishes.mode == "ishuda":
        return ISHUDA_DISPLAY
    if home.kiosk and home.screen:
        return display_fitting(*home.screen)
    too_small = (
        home.screen and display_fitting(*home.screen) == NARROW_DISPLAY and home.screen[0] < 640
    )
    return stored or (NARROW_DISPLAY if home.narrow or too_small else DEFAULT_DISPLAY)


def wished_settings(wishes: Wishes, home: Home, library: Library, stored: Settings) -> Settings:
    name = _display(wishes, home, stored.display)
    settings = stored._replace(
        display=name, fullscreen=stored.fullscreen or wishes.fullscreen or home.kiosk
    )
    display = DISPLAYS.get(name, DISPLAYS[DEFAULT_DISPLAY])
    if wishes.stoneset is not None:
        stoneset = stoneset_named(wishes.stoneset, display, library)
        settings = settings._replace(stonesets=settings.stonesets | {display.name: stoneset})
    if wishes.board is not None:
        settings = settings._replace(
            boards=settings.boards | {display.name: board_named(wishes.board, display)}
        )
    return settings


def wished_deal(wishes: Wishes, home: Home) -> int | None:
    return daily_deal(home.today()) if wishes.deal == DAILY else wishes.deal


def open_app(wishes: Wishes, home: Home, library: Library) -> App:
    app = App(
        home, library, wished_settings(wishes, home, library, load_settings(library.documents))
    )
    app.to_title()
    match = wishes.match or (library.saves.current() if home.kiosk else None)
    if match:
        app.play(match)
    elif wishes.mode or wishes.scoring or wishes.deal is not None:
        setup = Setup.plain(wishes.mode or "solitaire")
        play_at_once(
            app, setup._replace(scoring=wishes.scoring or setup.scoring), wished_deal(wishes, home)
        )
    return app
