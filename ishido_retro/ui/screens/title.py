"""The title picture and its menu."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.play.deals import DAILY
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.screens.common_rows import (
    help_rows,
    journal_rows,
    option_rows,
    quit_rows,
    save_rows,
)
from ishido_retro.ui.screens.scores import ScoresScreen
from ishido_retro.ui.screens.setup import SetupScreen, play_at_once
from ishido_retro.ui.screens.starting import open_game
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.windows import draw_button, draw_window

_BUTTONS_ACROSS = 3
_AMONG_BUTTONS = {Action.LEFT: Action.UP, Action.RIGHT: Action.DOWN}


def draw_title_picture(canvas: Canvas) -> None:
    canvas.paste(canvas.look.title["scene"], 0, 0)
    canvas.paste(canvas.look.title["logo"], *canvas.layout.logo)


class TitleScreen(Dialog):
    opaque = True
    snug = True
    prompts = "A Choose"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._can_continue = app.flow.game_to_continue() is not None

    def palette(self, look: Look) -> tuple[int, ...]:
        return look.title_palette

    def dismiss(self) -> None:
        """There is nothing beneath the title."""

    def act(self, action: Action) -> None:
        if _has_tall_rows(self.app.canvas):
            action = _AMONG_BUTTONS.get(action, action)
        super().act(Action.CONFIRM if action is Action.MENU else action)

    def rows(self) -> Sequence[Row]:
        app, quick = self.app, self.app.flow.quick_setup()
        more = (
            Row("Deal of the day", partial(play_at_once, app, quick, DAILY)),
            Row("High scores", lambda: app.open(ScoresScreen(app, quick))),
            *save_rows(app),
            *journal_rows(app),
            *option_rows(app),
        )
        rows = [
            Row("New game", partial(play_at_once, app, quick)),
            Row("Modes…", lambda: app.open(SetupScreen(app))),
            Row("Learn…", lambda: app.open(_Submenu(app, "Learn", "", *help_rows(app)))),
            Row("More…", lambda: app.open(_Submenu(app, "More", "", *more))),
            *quit_rows(app),
        ]
        if self._can_continue:
            rows.insert(0, Row("Continue", self._continue))
        return rows

    def _continue(self) -> None:
        """It is read afresh, as it may have gone on in another window or been deleted."""
        if match := self.app.flow.game_to_continue():
            open_game(self.app, match)
        else:
            self._can_continue = False

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        x, bottom = canvas.layout.title_menu
        bottom = max(height, min(bottom, room(canvas).bottom))
        return Rect(*canvas.snap(x - width // 2, bottom - height), width, height)

    def draw(self, canvas: Canvas) -> None:
        draw_title_picture(canvas)
        if self.on_top and _has_tall_rows(canvas):
            self._draw_as_buttons(canvas)
        elif self.on_top:
            super().draw(canvas)

    def _draw_as_buttons(self, canvas: Canvas) -> None:
        """A column of rows that are tall enough for a finger would hide the name."""
        rows, pitch = self.rows(), canvas.metrics.row
        _, margin_y = window_margin(canvas, titled=False)
        lines = (rows[:-_BUTTONS_ACROSS], rows[-_BUTTONS_ACROSS:])
        width, height = canvas.metrics.dialog, len(lines) * pitch + margin_y
        area = canvas.centred(width, height, room(canvas).below(room(canvas).h - height))
        inside, chosen = draw_window(canvas, area, "", None), rows[self.chosen(rows)]
        for index, line in enumerate(lines):
            band = inside.band(index * pitch, pitch)
            each = canvas.snap(band.w // len(line), 0)[0]
            for place, row in enumerate(line):
                button = band.after(place * each)._replace(w=each)
                draw_button(canvas, button, row.label, row.run or nothing, row is chosen)


def _has_tall_rows(canvas: Canvas) -> bool:
    return canvas.metrics.row > canvas.machine.metrics.row


class _Submenu(Question):
    snug = True
    closes_on_choice = False

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return max(super().width(canvas, rows), canvas.snap(canvas.metrics.dialog // 2, 0)[0])
