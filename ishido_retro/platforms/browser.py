"""The game in a web page, with its data in localStorage. `window` is Pyodide's `js` module."""

from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from ishido_retro.flow.flow import Flow
from ishido_retro.language.languages import LANGUAGES, best_language, speak
from ishido_retro.language.messages import tr
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.bare_page import BarePage
from ishido_retro.platforms.browser_page import OwnPage
from ishido_retro.platforms.launch import LaunchOptions, open_app, settings_asked_for
from ishido_retro.platforms.main_loop import MainLoop, spare_the_collector
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.matches.modes import MODE_BY_NAME
from ishido_retro.play.puzzles.book import puzzle_named
from ishido_retro.play.rules.deals import read_deal
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.play.text.names import printable
from ishido_retro.play.text.values import named, one_of
from ishido_retro.storage.stores import BrowserStore
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Platform

_LONGEST_QUOTE = 40
_READERS: dict[str, Callable[[str], Any]] = {
    "language": lambda value: one_of(value, LANGUAGES, "a language"),
    "display": lambda value: one_of(value, MACHINES, "a display"),
    "stoneset": str,
    "board": str,
    "colour-marks": lambda value: named(value, {"on": True, "off": False}, "on or off"),
    "deal": read_deal,
    "mode": lambda value: named(value, MODE_BY_NAME, "a mode"),
    "scoring": lambda value: named(value, SCORING_BY_NAME, "a scoring"),
    "puzzle": puzzle_named,
    "game": str,
}


def bad_link_notice(key: str, value: str) -> str:
    part = f"{key}={printable(value)[:_LONGEST_QUOTE]}"
    # Translators: the blank is a part of a web address, such as deal=many.
    return tr("This part of the link cannot be used, so it is ignored: {part}", part=part)


def options_in(query: str, flow: Flow, platform: Platform) -> LaunchOptions:
    """Read what a link asks for. A bad value leaves a notice and the default."""
    pairs = parse_qsl(query.lstrip("?"), keep_blank_values=True)
    given = {key.lower(): value for key, value in pairs}
    options, bad_keys = LaunchOptions(), []
    for key in filter(given.__contains__, _READERS):
        try:
            with_it = options._replace(**{key.replace("-", "_"): _READERS[key](given[key])})
            settings_asked_for(with_it, flow, platform)
            options = with_it
        except IshidoError:
            bad_keys.append(key)
    # There is no app yet to have chosen the language of these notices.
    setting = options.language or flow.preferences.settings.language
    speak(best_language((setting, *platform.locales)))
    for key in bad_keys:
        flow.notices.post(bad_link_notice(key, given[key]))
    if options.puzzle and options.deals_a_game:
        flow.notices.post(tr("The link asks for both a puzzle and a game. The puzzle is opened."))
        return options._replace(deal=None, mode=None, scoring=None)
    return options


def app_in(window: Any, flow: Flow) -> App:
    browser = (OwnPage if hasattr(window, "ishidoPage") else BarePage)(window, flow)
    browser.has_links = not flow.kiosk
    options = options_in(browser.query, flow, browser)
    browser.keep_for_a_reload(options)
    return open_app(options, flow, browser)


def play(window: Any, kiosk: bool) -> None:
    spare_the_collector()
    MainLoop(app_in(window, Flow(BrowserStore(window), kiosk=kiosk))).run()
