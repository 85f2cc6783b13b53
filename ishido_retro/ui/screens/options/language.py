"""Choosing the language. Each is named in its own words, for a player who reads no other."""

from functools import partial

from ishido_retro.language.languages import LANGUAGES, own_name
from ishido_retro.language.messages import tr
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.widgets.rows import Row, choice, stepped


def language_button(app: App) -> Row:
    """Make a row that names the next language, and changes to it for a kiosk visitor's stay."""
    following = stepped(LANGUAGES, app.language, 1)
    return Row(
        "language", own_name(following), partial(app.flow.preferences.choose, language=following)
    )


def language_choice(app: App, reopen: Run) -> Row:
    """Make a row of every language, and the system's. A change closes all menus, then reopens."""

    def name(language: str) -> str:
        return own_name(language) if language in LANGUAGES else tr("Automatic")

    def choose(language: str) -> None:
        app.flow.preferences.store(language=language)
        if app.follow_language():
            reopen()

    options = ("", *LANGUAGES)
    return choice("language", tr("Language"), app.settings.language, options, choose, name)
