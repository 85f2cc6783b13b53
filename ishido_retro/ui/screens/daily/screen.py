"""The daily deal: whether it is played, the streak, a calendar, and the day's goal and table."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.rules.deals import daily_deal
from ishido_retro.ui.app import App
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.calendar import CALENDAR_LINES, draw_calendar, month_title
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import is_short
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.screens.daily.day import Day, DayScreen
from ishido_retro.ui.screens.learning.tutorial import after_offering_tutorial
from ishido_retro.ui.screens.phrases import streak_of
from ishido_retro.ui.screens.review.screen import open_review
from ishido_retro.ui.screens.sharing.screen import share_rows
from ishido_retro.ui.screens.starting.opening import open_game
from ishido_retro.ui.screens.starting.setup import play_at_once
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import (
    NO_FIGURE,
    Figure,
    figure_gap,
    fullest,
    lines_figure,
    stacked,
)
from ishido_retro.ui.widgets.rows import Row, as_buttons, choice

_PLACES_SHOWN = (6, 4, 3, 2)  # of the day's table, as there is room


def open_daily_deal(app: App) -> None:
    """Open the calendar. A kiosk has no streak to show, so it starts the game at once."""
    if app.flow.kiosk:
        play_todays_deal(app)
    else:
        app.open(DailyScreen(app))


def play_todays_deal(app: App) -> None:
    _play_deal_of(app, app.flow.world.today())


def _play_deal_of(app: App, day: date) -> None:
    if game := app.flow.daily_deals.unfinished(day):
        open_game(app, game)
    else:
        play = partial(play_at_once, app, app.flow.quick_setup(), daily_deal(day))
        after_offering_tutorial(app, play)


class DailyScreen(Dialog):
    prompts = tr_noop("◄► Change  A Choose  B Back")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Daily deal")
        self._offer: list[str] = []
        self.look_again()

    def look_again(self) -> None:
        daily = self.app.flow.daily_deals
        self._today, self._played = self.app.flow.world.today(), daily.results()
        self._day = Day(self.app, self._today)
        self._has_friends = bool(self.app.flow.friends.days())
        self._is_under_way = daily.unfinished(self._today) is not None
        self._streak, self._offers_yesterday = daily.streak(), daily.is_yesterday_open
        self._months = sorted({day.replace(day=1) for day in (*self._played, self._today)})
        self._months = self._months[: self._months.index(self._today.replace(day=1)) + 1]
        if is_short(self.app.canvas) and self.app.canvas.finger[1]:
            del self._months[:-1]  # a row to choose one would take the calendar's room
        if (offer := [str(self._today), *(row.id for row in self._buttons())]) != self._offer:
            self._offer, self._month = offer, self._months[-1]
            self.move_to(1 if len(self._months) > 1 else 0)
        self.app.redraw()

    def tick(self, elapsed_ms: int) -> None:
        self._day.tick()

    def _status(self, in_brief: bool = False) -> str:
        if game := self._played.get(self._today):
            _, made, left = game.result
            if in_brief:
                return tr("4-ways today: {number}", number=made)
            stones = wording_of(game.setup.mode).left(left)
            return tr("4-ways today: {number} ({stones_left})", number=made, stones_left=stones)
        if self._is_under_way:
            return tr("Today's is unfinished")
        return tr("Yesterday's is still open") if self._offers_yesterday else tr("Not played today")

    def _buttons(self) -> list[Row]:
        app, game = self.app, self._played.get(self._today)
        label = tr("Continue") if self._is_under_way else tr("Play again") if game else tr("Play")
        buttons = [Row("play", label, partial(play_todays_deal, app))]
        if game:
            buttons[:0] = share_rows(app, game)
        if game and not (is_short(app.canvas) and app.canvas.finger[1]):  # it costs the calendar
            buttons.append(Row("review", tr("Review"), partial(open_review, app, game)))
        label = tr("Friends") if self._has_friends else tr("Goal")
        buttons.append(Row("day", label, lambda: app.open(DayScreen(app))))
        if self._offers_yesterday:
            yesterday = app.flow.daily_deals.yesterday
            buttons.append(
                Row("yesterdays", tr("Yesterday's"), partial(_play_deal_of, app, yesterday))
            )
        return as_buttons(buttons)

    def rows(self) -> Sequence[Row]:
        if len(self._months) == 1:
            return self._buttons()
        months = choice(
            "month", tr("Month"), self._month, self._months, self._show_month, month_title
        )
        return [months, *self._buttons()]

    def _show_month(self, month: date) -> None:
        self._month = month

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        gap, line = figure_gap(canvas), canvas.look.text.height
        streak = streak_of(self._streak) if self._streak else tr("No streak yet")
        words = lines_figure(canvas, f"{streak}\n{self._status()}", width)
        month = lines_figure(canvas, prose.heading(month_title(self._month)), width)
        if len(self._months) > 1:  # a row names it
            month = NO_FIGURE
        four_ways = {day: game.result.four_ways for day, game in self._played.items()}
        draw = partial(draw_calendar, canvas, self._month, self._today, four_ways)
        airy = canvas.snap(0, line * 3 // 2 + canvas.grid[1] - 1)[1]
        pitches = airy, canvas.snap(0, line + 1)[1], line
        calendars = [Figure(CALENDAR_LINES * pitch, draw) for pitch in pitches]
        in_brief = lines_figure(canvas, f"{streak} • {self._status(in_brief=True)}", width)
        goal, table = self._day.goal(canvas, width), partial(self._day.table, canvas)
        tables = [table(most) for most in _PLACES_SHOWN]
        forms = [[words, month, each, goal, tables[0]] for each in calendars]
        forms += [[in_brief, calendars[-1], goal, each] for each in tables]
        forms += [[in_brief, calendars[-1], each] for each in tables if each.height]
        forms += [[in_brief, calendars[-1], goal]]
        forms += [[words, calendars[-1]], [in_brief, calendars[-1]], [words]]
        return fullest([stacked(form, gap) for form in forms], spare)
