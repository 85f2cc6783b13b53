"""From what was asked for, by flags or by a link, to an app on its first screen."""

from typing import NamedTuple

from ishido_retro.machines.catalogue import (
    DEFAULT_MACHINE,
    ISHUDA_MACHINE,
    MACHINES,
    NARROW_MACHINE,
    machine_fitting,
)
from ishido_retro.play.deals import DAILY, daily_deal
from ishido_retro.play.match import Match
from ishido_retro.play.setup import Setup
from ishido_retro.storage.library import Library
from ishido_retro.storage.settings import Settings, load_settings
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Home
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


def _machine(wishes: Wishes, home: Home, stored: str) -> str:
    if wishes.display:
        return wishes.display
    if wishes.mode == "ishuda":
        return ISHUDA_MACHINE
    if home.kiosk and home.screen:
        return machine_fitting(*home.screen)
    too_small = (
        home.screen and machine_fitting(*home.screen) == NARROW_MACHINE and home.screen[0] < 640
    )
    return stored or (NARROW_MACHINE if home.narrow or too_small else DEFAULT_MACHINE)


def wished_settings(wishes: Wishes, home: Home, library: Library, stored: Settings) -> Settings:
    name = _machine(wishes, home, stored.display)
    settings = stored._replace(
        display=name, fullscreen=stored.fullscreen or wishes.fullscreen or home.kiosk
    )
    machine = MACHINES.get(name, MACHINES[DEFAULT_MACHINE])
    if wishes.stoneset is not None:
        stoneset = stoneset_named(wishes.stoneset, machine, library)
        settings = settings._replace(stonesets=settings.stonesets | {machine.name: stoneset})
    if wishes.board is not None:
        settings = settings._replace(
            boards=settings.boards | {machine.name: board_named(wishes.board, machine)}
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
