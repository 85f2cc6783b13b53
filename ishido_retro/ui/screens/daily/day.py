"""A daily deal's goal, which is the computer's three levels, and its table of friends."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.coach.par import par_of
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.keeping.ranking import in_standing_order
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal, daily_deal
from ishido_retro.play.rules.scorings import ANCIENT
from ishido_retro.ui.app import App
from ishido_retro.ui.pace import SPARE_MS
from ishido_retro.ui.render.calendar import date_text
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.screens.friends import versus
from ishido_retro.ui.screens.friends.duel import DuelScreen
from ishido_retro.ui.screens.keeping.table_cells import place_columns, result_cells
from ishido_retro.ui.screens.result.figure import par_figure
from ishido_retro.ui.screens.review.screen import open_review
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import NO_FIGURE, Figure, figure_gap, fullest, stacked
from ishido_retro.ui.widgets.rows import Row, button, choice


class Day:
    """What is known of a day's deal."""

    def __init__(self, app: App, day: date) -> None:
        self._app, self.date, flow = app, day, app.flow
        own = flow.daily_deals.result_of(day)
        self.own = own if own and own.is_alone else None
        usual = Setup(scoring=flow.preferences.usual_scoring)
        self._match = (
            self.own.replayed() if self.own else Match(usual, Deal.numbered(daily_deal(day)))
        )
        self._par = flow.ratings.par(self._match)
        friends = flow.friends.games_of(day)
        games = [*filter(None, [self.own]), *friends] if friends else []
        scorings = {game.setup.scoring for game in games}
        # Points under different scorings cannot be compared, but 4-ways can.
        self.scoring = scorings.pop() if len(scorings) == 1 else ANCIENT
        self.games = in_standing_order(self.scoring, games)

    def tick(self) -> None:
        """Let the computer play on, and show each level's result as it comes."""
        app = self._app
        if not app.flow.ratings.has_par(self._match):
            app.work_on(par_of(self._match.game.deal).steps, SPARE_MS)
        if (par := app.flow.ratings.par(self._match)) != self._par:
            self._par = par
            app.redraw()

    def goal(self, canvas: Canvas, width: int) -> Figure:
        caption = tr("Goal: beat the computer")
        return par_figure(canvas, self._match, self._par, width, caption)

    def cells(self, canvas: Canvas) -> list[tuple[str, ...]]:
        return [
            (
                str(place) if game.is_ranked else f"*{place}",
                versus.you() if game is self.own else versus.friend_of(game),
                *result_cells(canvas, game, self.scoring),
            )
            for place, game in enumerate(self.games, 1)
        ]

    def table(self, canvas: Canvas, most: int) -> Figure:
        cells = self.cells(canvas)[:most]
        columns = place_columns(self.scoring)[:-1]
        return versus.table_figure(canvas, columns, cells) if cells else NO_FIGURE


class DayScreen(Dialog):
    """The goal and the whole table, of today or of any day that a friend has sent."""

    prompts = tr_noop("◄► Change  A Choose  B Back")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Daily deal")
        self._show(app.flow.world.today())

    def look_again(self) -> None:
        self._show(self._day.date)

    def _show(self, day: date) -> None:
        flow = self.app.flow
        self._day = Day(self.app, day)
        self._days = sorted({*flow.friends.days(), flow.world.today()})
        self.columns = place_columns(self._day.scoring)[:-1] if self._day.games else ()
        self.app.redraw()

    def tick(self, elapsed_ms: int) -> None:
        self._day.tick()

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        goal = stacked([self._day.goal(canvas, width)], figure_gap(canvas))
        return fullest([goal, NO_FIGURE], spare) if canvas.finger[1] and self._day.games else goal

    def rows(self) -> Sequence[Row]:
        day = self._day
        entries = [
            Row(f"place-{at + 1}", cells[1], partial(self._open, day.games[at]), cells=cells)
            for at, cells in enumerate(day.cells(self.app.canvas))
        ]
        days = choice("day", tr("Date"), day.date, self._days, self._show, _in_numbers)
        rows = entries or [button("ok", tr("OK"), self.close)]
        return [days, *rows] if len(self._days) > 1 else rows

    def _open(self, game: KeptGame) -> None:
        if game is self._day.own:
            open_review(self.app, game)
        else:
            self.app.open(DuelScreen(self.app, self.app.flow.friends.duel_with(game)))


def _in_numbers(day: date) -> str:
    return date_text(day.isoformat())
