"""Ties the app to its screens, so that neither need import the other."""

from ishido_retro.flow.flow import Flow
from ishido_retro.ui.app import App, Routes
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.screens.dropped_files import take_file
from ishido_retro.ui.screens.game.screen import GameScreen
from ishido_retro.ui.screens.options.backups import take_backup
from ishido_retro.ui.screens.safekeeping import warn_in_a_pause
from ishido_retro.ui.screens.starting.opening import ask_about_other_window
from ishido_retro.ui.screens.title import TitleScreen
from ishido_retro.ui.widgets.pages import Notice

_ROUTES = Routes(
    title=TitleScreen,
    game=GameScreen,
    notice=Notice,
    open_elsewhere=ask_about_other_window,
    take_file=take_file,
    take_backup=take_backup,
    warn_in_a_pause=warn_in_a_pause,
)


def new_app(flow: Flow, platform: Platform) -> App:
    return App(flow, platform, _ROUTES)
