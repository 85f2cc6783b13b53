"""The title picture and its menu."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.look import Look
from ishido_retro.ui.render.spacing import room, window_margin
from ishido_retro.ui.screens.common_rows import (
    games_rows,
    help_rows,
    journal_rows,
    machine_row,
    option_rows,
    quit_rows,
)
from ishido_retro.ui.screens.daily.screen import open_daily_deal
from ishido_retro.ui.screens.friends.lists import friends_rows
from ishido_retro.ui.screens.friends.receiving import take_pasted
from ishido_retro.ui.screens.keeping.scores import open_scores
from ishido_retro.ui.screens.learning.tutorial import after_offering_tutorial
from ishido_retro.ui.screens.options.language import language_button
from ishido_retro.ui.screens.puzzles.screen import open_puzzles
from ishido_retro.ui.screens.starting.opening import open_game
from ishido_retro.ui.screens.starting.setup import SetupScreen, play_at_once
from ishido_retro.ui.screens.statistics.screen import statistics_rows
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.menus import ListMenu
from ishido_retro.ui.widgets.row_lines import height_of, lines_of
from ishido_retro.ui.widgets.rows import Row, as_buttons, ticked
from ishido_retro.ui.widgets.tableau import TitlePicture

_FIRST_TO_GIVE_WAY = ("modes", "how-to-play", "friends")
_LONGEST_COLUMN = 9  # rows that every machine's picture has room for


class TitleScreen(Dialog):
    opaque = True
    snug = floats = True
    prompts = tr_noop("A Choose")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._picture = TitlePicture(app)
        self._can_continue, self._is_daily_played = self._news()

    def _news(self) -> tuple[bool, bool]:
        flow = self.app.flow
        todays = flow.daily_deals.result_of(flow.world.today())
        return flow.games.to_continue() is not None, todays is not None

    def look_again(self) -> None:
        """Read the news again, and keep the choice on its row if Continue comes or goes."""
        if (news := self._news()) != (self._can_continue, self._is_daily_played):
            chosen = self.rows()[self.chosen(self.rows())].id
            self._can_continue, self._is_daily_played = news
            self.move_to(next((at for at, row in enumerate(self.rows()) if row.id == chosen), 0))

    def palette(self, look: Look) -> tuple[int, ...]:
        return self._picture.palette(look)

    def tick(self, elapsed_ms: int) -> None:
        self._picture.tick(elapsed_ms)

    def dismiss(self) -> None:
        """Stay open, as there is nothing beneath the title."""

    def act(self, action: Action) -> None:
        super().act(Action.CONFIRM if action is Action.MENU else action)

    def typed(self, letter: str) -> None:
        """Take the shortcuts that More… shows."""
        for row in self._more_rows():
            if row.key == letter:
                self.choose(row)

    def pasted(self, text: str) -> None:
        take_pasted(self.app, text)

    def _more_rows(self) -> list[Row]:
        app = self.app
        on_the_title = {row.id for row in self.rows()}
        return [
            *(row for row in self._every_row() if row.id not in on_the_title),
            *statistics_rows(app),
            Row("high-scores", tr("High scores"), partial(open_scores, app)),
            *games_rows(app),
            *journal_rows(app),
            *option_rows(app),
        ]

    def rows(self) -> Sequence[Row]:
        """List the rows. Some give way to the logo, and are then under More…."""
        canvas, rows = self.app.canvas, self._every_row()
        if not _has_tall_rows(canvas):
            return [row for row in rows if len(rows) <= _LONGEST_COLUMN or row.id != "how-to-play"]
        rows = as_buttons(rows)
        for id in _FIRST_TO_GIVE_WAY:
            if _would_cover_the_logo(canvas, rows):
                rows = [row for row in rows if row.id != id]
        return rows

    def _every_row(self) -> list[Row]:
        app, quick = self.app, self.app.flow.quick_setup()
        rows = [
            Row(
                "new-game",
                tr_context("title", "New game"),
                partial(after_offering_tutorial, app, partial(play_at_once, app, quick)),
            ),
            Row(
                "daily-deal",
                ticked(tr("Daily deal"), self._is_daily_played),
                partial(open_daily_deal, app),
            ),
            *friends_rows(app),
            Row("puzzles", tr("Puzzles"), partial(open_puzzles, app)),
            Row("modes", tr("Game modes…"), lambda: app.open(SetupScreen(app))),
            machine_row(app)._replace(key=""),
            Row(
                "how-to-play",
                tr("How to play…"),
                lambda: app.open(ListMenu(app, tr("How to play"), help_rows(app))),
            ),
            Row(
                "more", tr("More…"), lambda: app.open(ListMenu(app, tr("More"), self._more_rows()))
            ),
            *([language_button(app)] if app.flow.kiosk else []),
            *quit_rows(app),
        ]
        if self._can_continue:
            rows.insert(0, Row("continue", tr("Continue"), self._continue))
        return rows

    def _continue(self) -> None:
        """Open the latest game, read afresh, as another window may have changed it."""
        if game := self.app.flow.games.to_continue():
            open_game(self.app, game)
        else:
            self.look_again()

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        if _has_tall_rows(canvas):
            return canvas.metrics.dialog
        return super().width(canvas, rows) - canvas.menu_font.width("  ")  # no row has a value

    def window_area(self, canvas: Canvas, width: int, height: int) -> Rect:
        if _has_tall_rows(canvas):
            return canvas.centred(width, height, room(canvas).below(room(canvas).h - height))
        x, bottom = canvas.layout.title_menu
        bottom = max(height, min(bottom, room(canvas).bottom))
        left = min(x - width // 2, room(canvas).right - width)  # a ticked day makes it wider
        return Rect(*canvas.snap(left, bottom - height), width, height)

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas)
        if self.on_top:
            super().draw(canvas)


def _would_cover_the_logo(canvas: Canvas, buttons: Sequence[Row]) -> bool:
    across, down = window_margin(canvas, titled=False)
    height = height_of(lines_of(canvas, buttons, canvas.metrics.dialog - across)) + down
    logo = canvas.look.tableaux["title"]["logo"]
    return room(canvas).h - height < canvas.layout.logo[1] + logo.height


def _has_tall_rows(canvas: Canvas) -> bool:
    """Tell whether rows are as tall as a finger, when a column of them would hide the name."""
    return canvas.metrics.row > canvas.machine.metrics.row
