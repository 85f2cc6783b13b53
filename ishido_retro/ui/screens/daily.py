"""The deal of the day: whether it is played, the streak, and a calendar."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from ishido_retro.flow.daily_deals import streak
from ishido_retro.play.deals import DAILY
from ishido_retro.play.notation import counted
from ishido_retro.ui.app import App
from ishido_retro.ui.interval import Interval
from ishido_retro.ui.render.calendar import CALENDAR_LINES, draw_calendar, month_title
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import is_short
from ishido_retro.ui.screens.past_games import review_finished
from ishido_retro.ui.screens.setup import play_at_once
from ishido_retro.ui.screens.sharing import share_finished
from ishido_retro.ui.screens.starting import open_game
from ishido_retro.ui.screens.tutorial import after_offering_lesson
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


def open_daily_deal(app: App) -> None:
    """A kiosk forgets each visitor, so it has no streak to show."""
    if app.flow.kiosk:
        play_todays_deal(app)
    else:
        app.open(DailyScreen(app))


def play_todays_deal(app: App) -> None:
    """A first try that is under way goes on, as any other would be practice."""
    if match := app.flow.find.todays_unfinished_try():
        open_game(app, match)
    else:
        after_offering_lesson(app, partial(play_at_once, app, app.flow.quick_setup(), DAILY))


class DailyScreen(Dialog):
    title = "Deal of the day"
    prompts = "◄► Change  A Choose  B Back"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._between_looks = Interval()  # for midnight, and for another window
        self._look()
        self._month = self._months[-1]
        self._move_to_the_buttons()

    def _move_to_the_buttons(self) -> None:
        self.move_to(1 if len(self._months) > 1 else 0)

    def _look(self) -> None:
        flow = self.app.flow
        self._today, self._played = flow.world.today(), flow.daily_deals.played()
        self._is_tried = self._today in self._played or flow.daily_deals.first_try(self._today)
        self._is_under_way = flow.find.todays_unfinished_try() is not None
        self._yesterdays = flow.find.unfinished_try(flow.daily_deals.yesterday)
        waits_for_yesterday = self._yesterdays and self._today not in self._played
        last_day = flow.daily_deals.yesterday if waits_for_yesterday else self._today
        self._streak = streak(self._played, last_day)
        self._months = sorted({day.replace(day=1) for day in (*self._played, self._today)})
        self._months = self._months[: self._months.index(self._today.replace(day=1)) + 1]
        if is_short(self.app.canvas) and self.app.canvas.finger[1]:
            del self._months[:-1]  # a row to choose one would take the calendar's room

    def tick(self, elapsed_ms: int) -> None:
        if self._between_looks.has_passed(elapsed_ms):
            before = self._news()
            self._look()
            if before != self._news():
                self._month = self._months[-1]
                self._move_to_the_buttons()

    def _news(self) -> tuple[date, str, bool]:
        return self._today, self._status(), self._yesterdays is None

    def _status(self) -> str:
        if self._is_under_way:
            return (
                "Today's was taken back" if self._today in self._played else "Today's is under way"
            )
        if game := self._played.get(self._today):
            four_ways = counted(game.result.four_ways, "four-way")
            return f"Today: {four_ways}, {game.result.left} left"
        if self._is_tried:
            return "Today's was given up"
        return "Yesterday's is unfinished" if self._yesterdays else "The first try counts"

    def rows(self) -> Sequence[Row]:
        app, game = self.app, self._played.get(self._today)
        label = "Go on" if self._is_under_way else "Practise" if self._is_tried else "Play"
        buttons = [Row(label, partial(play_todays_deal, app))]
        if game:
            buttons.insert(0, Row("Share…", partial(share_finished, app, game, self._today)))
            buttons.append(Row("Review", partial(review_finished, app, game)))
        if self._yesterdays:
            buttons.append(Row("Yesterday's", partial(open_game, app, self._yesterdays)))
        if len(self._months) == 1:
            return as_buttons(buttons)
        months = choice("Month", self._month, self._months, self._show_month, month_title)
        return [months, *as_buttons(buttons)]

    def _show_month(self, month: date) -> None:
        self._month = month

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        gap, line = figure_gap(canvas), canvas.look.text.height
        days = f"Streak: {counted(self._streak, 'day')}" if self._streak else "No streak"
        words = lines_figure(canvas, f"{days}\n{self._status()}", width)
        month = lines_figure(canvas, f"# {month_title(self._month)}", width)
        if len(self._months) > 1:  # a row names it
            month = NO_FIGURE
        four_ways = {day: game.result.four_ways for day, game in self._played.items()}
        draw = partial(draw_calendar, canvas, self._month, self._today, four_ways)
        airy = canvas.snap(0, line * 3 // 2 + canvas.grid[1] - 1)[1]
        pitches = airy, canvas.snap(0, line + 1)[1], line
        calendars = [Figure(CALENDAR_LINES * pitch, draw) for pitch in pitches]
        in_brief = lines_figure(canvas, f"Streak {self._streak} • {self._status()}", width)
        forms = [[words, month, each] for each in calendars]
        forms += [[words, calendars[-1]], [in_brief, calendars[-1]], [words]]
        return fullest([stacked(form, gap) for form in forms], spare)
