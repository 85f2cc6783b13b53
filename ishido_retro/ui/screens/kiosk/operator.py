"""A kiosk operator's menu."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.flow.settings import ALL_MODES
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.matches.modes import Mode
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.options.language import language_choice
from ishido_retro.ui.screens.options.settings import swap_row, volume_row
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import confirm_deletion
from ishido_retro.ui.widgets.rows import Row, button, choice, switch

_IDLE_SECONDS = (15, 30, 60, 120, 300, 600, 0)


def _idle_label(seconds: int) -> str:
    return tr("{seconds} s", seconds=seconds) if seconds else tr("Never")


class OperatorMenu(Dialog):
    prompts = tr_noop("◄► Change  A Choose  B Back")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Operator")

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
            language_choice(app, lambda: app.open(OperatorMenu(app))),
            choice(
                "idle-time",
                tr("Reset after"),
                settings.idle_seconds,
                _IDLE_SECONDS,
                set_idle,
                _idle_label,
            ),
            swap_row(app),
            *modes,
            Row("clear-scores", tr("Clear scores…"), self._clear_scores),
            *([Row("exit", tr("Exit"), self._exit)] if app.platform.can_exit_kiosk else []),
            button("done", tr("Done"), self.close),
        ]

    def _exit(self) -> None:
        """End the visit, and quit."""
        self.app.flow.forget_visitor()
        self.app.to_title()
        self.app.quit()

    def _clear_scores(self) -> None:
        question = tr("Delete every visitor's scores and tournaments? This cannot be undone.")
        confirm_deletion(self.app, question, self.app.flow.clear_kiosks_scores)
