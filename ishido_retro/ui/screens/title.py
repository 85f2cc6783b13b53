"""The title picture and its menu."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.deals import daily_deal
from ishido_retro.play.setup import Setup
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import room
from ishido_retro.ui.screens import commands
from ishido_retro.ui.screens.scores import Scores
from ishido_retro.ui.screens.setup import SetupScreen, allowed_modes, play_at_once
from ishido_retro.ui.widgets.dialog import Dialog, Question
from ishido_retro.ui.widgets.rows import Row

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


def draw_title_picture(canvas: Canvas) -> None:
    canvas.paste(canvas.look.title["scene"], 0, 0)
    canvas.paste(canvas.look.title["logo"], *canvas.layout.logo)


class Title(Dialog):
    opaque = True
    snug = True
    prompts = "A Choose"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.current = app.library.saves.current()

    @property
    def palette(self) -> tuple[int, ...]:
        return self.app.look.title_palette

    def dismiss(self) -> None:
        """There is nothing beneath the title."""

    def act(self, action: Action) -> None:
        super().act(Action.CONFIRM if action is Action.MENU else action)

    def rows(self) -> Sequence[Row]:
        app = self.app
        plain = Setup.plain(allowed_modes(app)[0])
        if plain.mode == "solitaire":
            plain = plain._replace(scoring=app.settings.setup.scoring)
        more = (
            Row("Deal of the day", lambda: play_at_once(app, plain, daily_deal(app.home.today()))),
            Row("High scores", lambda: app.open(Scores(app, plain))),
            *commands.save_rows(app),
            *commands.journal_rows(app),
            *commands.option_rows(app),
        )
        return [
            *([Row("Continue", partial(app.play, self.current))] if self.current else []),
            Row("New game", partial(play_at_once, app, plain)),
            Row("Modes…", lambda: app.open(SetupScreen(app))),
            Row("Learn…", lambda: app.open(_Submenu(app, "Learn", "", *commands.help_rows(app)))),
            Row("More…", lambda: app.open(_Submenu(app, "More", "", *more))),
            *commands.quit_rows(app),
        ]

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        x, bottom = canvas.layout.title_menu
        bottom = min(bottom, room(canvas).bottom)
        return Rect(*canvas.snap(x - width // 2, bottom - height), width, height)

    def draw(self, canvas: Canvas) -> None:
        draw_title_picture(canvas)
        if self.on_top:
            super().draw(canvas)


class _Submenu(Question):
    snug = True
    closes_on_choice = False

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return max(super().width(canvas, rows), canvas.snap(canvas.metrics.dialog // 2, 0)[0])
