"""The settings, apart from the machine, the stones and the board."""

from collections.abc import Sequence

from ishido_retro.flow.settings import LOUDEST, SCREEN_MODES
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.options.language import language_choice
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, button, choice, switch


def swap_row(app: App) -> Row:
    store = app.flow.preferences.store
    return switch(
        "swap-a-and-b",
        tr("Swap A and B"),
        app.settings.swap_buttons,
        lambda on: store(swap_buttons=on),
    )


def volume_row(app: App) -> Row:
    def set_volume(volume: int) -> None:
        app.flow.preferences.store(volume=volume)
        app.play_sound("clack")

    return choice("volume", tr("Volume"), app.settings.volume, range(LOUDEST + 1), set_volume)


def _picture_label(screen_mode: str) -> str:
    return {"crisp": tr("Crisp"), "smooth": tr("Smooth"), "retro": tr("Old TV")}[screen_mode]


class SettingsScreen(Dialog):
    prompts = tr_noop("◄► Change  B Back")
    longest_note = 40

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Settings")

    def _switch(self, setting: str, label: str, note: str) -> Row:
        def store(on: bool) -> None:
            self.app.flow.preferences.store(**{setting: on})

        row = switch(setting.replace("_", "-"), label, getattr(self.app.settings, setting), store)
        return row._replace(note=note)

    def rows(self) -> Sequence[Row]:
        app, store = self.app, self.app.flow.preferences.store
        language = language_choice(app, lambda: app.open(SettingsScreen(app)))
        picture = choice(
            "screen",
            tr("Picture"),
            app.settings.screen_mode,
            SCREEN_MODES,
            lambda mode: store(screen_mode=mode),
            _picture_label,
            tr("How the pixels look when enlarged."),
        )
        fullscreen = self._switch("fullscreen", tr("Fullscreen"), tr("Fills the whole screen."))
        return [
            language._replace(note=tr("Automatic follows your device.")),
            self._switch("sound", tr("Sound"), tr("Sound effects and music.")),
            volume_row(app),
            self._switch("animation", tr("Animation"), tr("Moving stones, flashes and fireworks.")),
            self._switch(
                "colour_marks", tr("Colour marks"), tr("Gives each colour its own small shape.")
            ),
            self._switch("roman", tr("Roman numerals"), tr("Shows a score of 42 as XLII.")),
            *([fullscreen] if app.platform.can_be_fullscreen else []),
            picture,
            self._switch(
                "square_pixels", tr("Square pixels"), tr("No stretching to the old 4:3 shape.")
            ),
            self._switch(
                "whole_scaling", tr("Integer scaling"), tr("Enlarges by 2×, 3× and so on only.")
            ),
            swap_row(app)._replace(note=tr("For a gamepad's two main buttons.")),
            button("done", tr("Done"), self.close),
        ]
