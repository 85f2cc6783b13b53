"""A kiosk operator's menu."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.flow.settings import ALL_MODES
from ishido_retro.play.matches.modes import Mode
from ishido_retro.ui.screens.options.settings import swap_row, volume_row
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import confirm_deletion
from ishido_retro.ui.widgets.rows import Row, button, choice, switch

_IDLE_SECONDS = (15, 30, 60, 120, 300, 600, 0)


def _idle_label(seconds: int) -> str:
    return f"{seconds} s" if seconds else "Never"


class OperatorMenu(Dialog):
    title = "Operator"
    prompts = "◄► Change  A Choose  B Back"

    def _allow(self, mode: Mode, allowed: bool) -> None:
        modes = set(self.app.settings.kiosk_modes)
        modes = modes | {mode} if allowed else modes - {mode}
        if modes:
            in_order = tuple(each for each in ALL_MODES if each in modes)
            self.app.flow.preferences.store(kiosk_modes=in_order)

    def rows(self) -> Sequence[Row]:
        app, settings, store = self.app, self.app.settings, self.app.flow.preferences.store

        def set_idle(seconds: int) -> None:
            store(idle_seconds=seconds)

        modes = [
            switch(mode.name, mode.title, mode in settings.kiosk_modes, partial(self._allow, mode))
            for mode in ALL_MODES
        ]
        return [
            volume_row(app),
            choice(
                "idle-time",
                "Idle time",
                settings.idle_seconds,
                _IDLE_SECONDS,
                set_idle,
                _idle_label,
            ),
            swap_row(app),
            *modes,
            Row("clear-scores", "Clear scores…", self._clear_scores),
            *([Row("exit", "Exit", self._exit)] if app.platform.can_exit_kiosk else []),
            button("done", "Done", self.close),
        ]

    def _exit(self) -> None:
        """End the visit, and quit."""
        self.app.flow.forget_visitor()
        self.app.to_title()
        self.app.quit()

    def _clear_scores(self) -> None:
        what = "every score and tournament of the kiosk's visitors"
        confirm_deletion(self.app, f"Delete {what} for good?", self.app.flow.clear_kiosks_scores)
