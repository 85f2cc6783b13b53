"""The settings that are not the choice of a display."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ishido_retro.storage.settings import LOUDEST, SCREEN_MODES
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, choice, switch, titled

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


def setting_switch(app: "App", label: str, key: str) -> Row:
    return switch(label, getattr(app.settings, key), app.setter(key, lasting=True))


def volume_row(app: "App") -> Row:
    def set_volume(volume: int) -> None:
        app.change(True, volume=volume)
        app.ring("clack")

    return choice("Volume", app.settings.volume, range(LOUDEST + 1), set_volume)


class SettingsScreen(Dialog):
    title = "Settings"
    prompts = "◄► Change  B Back"

    def rows(self) -> Sequence[Row]:
        app, screen_mode = self.app, self.app.settings.screen_mode
        return [
            setting_switch(app, "Sound", "sound"),
            volume_row(app),
            setting_switch(app, "Animation", "animation"),
            setting_switch(app, "Roman score", "roman"),
            setting_switch(app, "Fullscreen", "fullscreen"),
            choice("Screen", screen_mode, SCREEN_MODES, app.setter("screen_mode"), titled),
            setting_switch(app, "Square pixels", "square_pixels"),
            setting_switch(app, "Whole scaling", "whole_scaling"),
            setting_switch(app, "Swap A and B", "swap_buttons"),
            Row("Done", self.close),
        ]
