"""The settings that are not the choice of a look."""

from collections.abc import Sequence

from ishido_retro.flow.settings import LOUDEST, SCREEN_MODES
from ishido_retro.ui.app import App
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, button, choice, switch, titled


def swap_row(app: App) -> Row:
    store = app.flow.preferences.store
    return switch(
        "swap-a-and-b", "Swap A and B", app.settings.swap_buttons, lambda on: store(swap_buttons=on)
    )


def volume_row(app: App) -> Row:
    def set_volume(volume: int) -> None:
        app.flow.preferences.store(volume=volume)
        app.play_sound("clack")

    return choice("volume", "Volume", app.settings.volume, range(LOUDEST + 1), set_volume)


class SettingsScreen(Dialog):
    title = "Settings"
    prompts = "◄► Change  B Back"

    def rows(self) -> Sequence[Row]:
        now, store = self.app.settings, self.app.flow.preferences.store
        return [
            switch("sound", "Sound", now.sound, lambda on: store(sound=on)),
            volume_row(self.app),
            switch("animation", "Animation", now.animation, lambda on: store(animation=on)),
            switch("roman-score", "Roman score", now.roman, lambda on: store(roman=on)),
            switch("fullscreen", "Fullscreen", now.fullscreen, lambda on: store(fullscreen=on)),
            choice(
                "screen",
                "Screen",
                now.screen_mode,
                SCREEN_MODES,
                lambda to: store(screen_mode=to),
                titled,
            ),
            switch(
                "square-pixels",
                "Square pixels",
                now.square_pixels,
                lambda on: store(square_pixels=on),
            ),
            switch(
                "whole-scaling",
                "Whole scaling",
                now.whole_scaling,
                lambda on: store(whole_scaling=on),
            ),
            swap_row(self.app),
            button("done", "Done", self.close),
        ]
