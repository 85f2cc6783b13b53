"""Opens the app on its first screen, as flags or a link have asked."""

from typing import Any, NamedTuple

from ishido_retro.flow.flow import Flow
from ishido_retro.machines.catalogue import (
    DEFAULT_MACHINE,
    MACHINES,
    NARROW_MACHINE,
    machine_fitting,
)
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import SOLITAIRE, Mode
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.puzzles.book import Puzzle
from ishido_retro.play.rules.scorings import Scoring
from ishido_retro.play.text.values import one_of
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.routes import new_app
from ishido_retro.ui.screens.friends.receiving import take_code
from ishido_retro.ui.screens.options.chooser import Chooser
from ishido_retro.ui.screens.puzzles.screen import open_puzzle
from ishido_retro.ui.screens.starting.opening import open_game, open_record
from ishido_retro.ui.screens.starting.setup import play_at_once


class LaunchOptions(NamedTuple):
    """What flags or a link ask for. It holds for this run only, and changes no stored setting."""

    display: str | None = None
    stoneset: str | None = None
    board: str | None = None
    mode: Mode | None = None
    scoring: Scoring | None = None
    deal: int | None = None
    match: Match | None = None
    game: str | None = None  # a text with a game code in it
    fullscreen: bool = False
    puzzle: Puzzle | None = None
    language: str | None = None
    colour_marks: bool = False

    @property
    def deals_a_game(self) -> bool:
        return bool(self.mode or self.scoring) or self.deal is not None


def _machine_name(options: LaunchOptions, flow: Flow, platform: Platform) -> str:
    if options.display:
        return options.display
    if options.mode and options.mode.own_machine:
        return options.mode.own_machine
    opens_something = options.deals_a_game or options.match or options.game or options.puzzle
    comes_back = not (opens_something or flow.kiosk)
    latest = flow.games.to_continue() if comes_back else None
    if latest and latest.machine in MACHINES:
        return latest.machine
    screen = platform.screen
    if flow.kiosk and screen:
        return machine_fitting(*screen)
    if flow.preferences.settings.display:
        return flow.preferences.settings.display
    is_small = screen and screen[0] < MACHINES[DEFAULT_MACHINE].size[0]
    return NARROW_MACHINE if platform.narrow or is_small else DEFAULT_MACHINE


def settings_asked_for(options: LaunchOptions, flow: Flow, platform: Platform) -> dict[str, Any]:
    """Return this run's settings, or raise for a stoneset or a board that the machine lacks."""
    name = _machine_name(options, flow, platform)
    machine = MACHINES.get(name, MACHINES[DEFAULT_MACHINE])
    settings: dict[str, Any] = {"display": name}
    if options.language:
        settings["language"] = options.language
    if options.colour_marks:
        settings["colour_marks"] = True
    if options.fullscreen or flow.kiosk:
        settings["fullscreen"] = True
    if options.stoneset is not None:
        settings["stonesets"] = {machine.name: flow.stonesets(machine).name_meant(options.stoneset)}
    if options.board is not None:
        board = one_of(options.board, machine.boards, f"a board of {machine.name}")
        settings["boards"] = {machine.name: board}
    return settings


def _deal_a_game(app: App, options: LaunchOptions) -> None:
    """Start the game that was asked for, or go back to it if its link is followed again."""
    setup, deal = Setup.plain(options.mode or SOLITAIRE), options.deal
    setup = setup._replace(scoring=options.scoring or setup.scoring)
    is_a_link = app.platform.has_links
    if is_a_link and deal is not None and (begun := app.flow.unfinished_on(setup, deal)):
        open_game(app, begun)
    else:
        play_at_once(app, setup, deal)


def open_app(options: LaunchOptions, flow: Flow, platform: Platform) -> App:
    asks_for_a_machine = options == LaunchOptions() and flow.is_first_start()
    flow.preferences.set_for_this_run(**settings_asked_for(options, flow, platform))
    app = new_app(flow, platform)
    app.to_title()
    # A kiosk is started with the same flags after a power cut.
    resumed = flow.games.to_continue() if flow.kiosk else None
    if options.match:
        open_record(app, options.match)
    elif resumed:
        open_game(app, resumed)
    elif options.game:
        take_code(app, options.game)
    elif options.puzzle:
        open_puzzle(app, options.puzzle)
    elif options.deals_a_game:
        _deal_a_game(app, options)
    elif asks_for_a_machine:
        app.open(Chooser(app))
    return app
