"""A kiosk operator's menu."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.play.setup import MODES
from ishido_retro.ui.screens.settings import setting_switch, volume_row
from ishido_retro.ui.widgets.dialog import Dialog, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, choice, switch, titled

_IDLE_SECONDS = (15, 30, 60, 120, 300, 600)


class OperatorMenu(Dialog):
    title = "Operator"
    prompts = "◄► Change  A Choose  B Back"

    def _allow(self, mode: str, allowed: bool) -> None:
        now = self.app.settings.kiosk_modes
        if modes := tuple(each for each in MODES if (allowed if each == mode else each in now)):
            self.app.change(True, kiosk_modes=modes)

    def rows(self) -> Sequence[Row]:
        app, settings = self.app, self.app.settings
        set_idle, allowed = app.setter("idle_seconds", lasting=True), settings.kiosk_modes
        return [
            volume_row(app),
            choice("Idle time", settings.idle_seconds, _IDLE_SECONDS, set_idle, "{} s".format),
            setting_switch(app, "Swap A and B", "swap_buttons"),
            *(switch(titled(mode), mode in allowed, partial(self._allow, mode)) for mode in MODES),
            Row("Clear scores…", self._clear_scores),
            Row("Exit", app.quit),
            Row("Done", self.close),
        ]

    def _clear_scores(self) -> None:
        confirm_deletion(self.app, "every score and tournament", self.app.library.scores.clear)
