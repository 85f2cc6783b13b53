"""Scenes of choosing a machine, and then its stones and board."""

from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.scenes.staging import Scene, opening
from ishido_retro.ui.screens.options.chooser import Chooser
from ishido_retro.ui.screens.options.stones_chooser import StonesChooser


def _colour_marks(app: App) -> None:
    app.open(Chooser(app))
    app.top.act(Action.DOWN)


CHOOSER_SCENES: dict[str, Scene] = {
    "chooser": opening(Chooser),
    "chooser-marks": _colour_marks,
    "chooser-stones": opening(lambda app: StonesChooser(app, app.flow.preferences.choose_preview)),
}
