"""The player's statistics: a rank, averages and bests, and progress over time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.graphics.geometry import Rect
from ishido_retro.language.messages import tr, tr_context, tr_noop, tr_plural
from ishido_retro.play.keeping.career import (
    FEWEST_TO_RANK,
    Form,
    Spread,
    counts_for_the_rank,
    four_ways_in,
    scores_in,
    share_of_empty_pouches,
)
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.render.columns import Column, Grid, headings_height
from ishido_retro.ui.render.scoreboard import score_text
from ishido_retro.ui.render.spacing import is_short, ribbon_height
from ishido_retro.ui.screens.friends.lists import friends_rows
from ishido_retro.ui.screens.keeping.games import GamesScreen
from ishido_retro.ui.screens.statistics.progress import Accuracies, draw_progress
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import (
    NO_FIGURE,
    Figure,
    figure_gap,
    fullest,
    lines_figure,
    stacked,
    text_figure,
)
from ishido_retro.ui.widgets.figure_page import FigurePage
from ishido_retro.ui.widgets.rows import Row, as_buttons, button, choice, title_of

_CHART_LINES = range(2, 9)  # the least and the most height, in lines of text


class _Filter(NamedTuple):
    english_title: str
    keeps: Callable[[KeptGame], bool]

    @property
    def title(self) -> str:
        return tr(self.english_title)


FILTERS = (
    # A repeat may begin with the master's moves, which must not be the player's best.
    _Filter(tr_noop("First try at a deal"), lambda game: game.origin is Origin.FIRST),
    _Filter(tr_noop("First try, solo"), lambda game: game.is_alone and game.origin is Origin.FIRST),
    _Filter(tr_noop("Ranked solo games"), counts_for_the_rank),
    _Filter(tr_noop("All games"), lambda game: True),
)


def statistics_rows(app: App) -> list[Row]:
    row = Row("statistics", tr("Statistics"), lambda: app.open(StatisticsScreen(app)))
    return [] if app.flow.kiosk else [row]


def _rank_remark(form: Form, in_brief: bool) -> str:
    """Say what the rank rests on, and what the next one needs."""
    if form.games < FEWEST_TO_RANK:
        wanted = FEWEST_TO_RANK - form.games
        return tr_plural(
            "To rise: {count} more ranked solo game",
            "To rise: {count} more ranked solo games",
            wanted,
        )
    goal = []
    if rank := form.next_rank:
        needed = f"{rank.four_ways:g}"
        goal = [tr("{rank} needs {average}", rank=rank.title, average=needed)]
    written = f"{form.shown_average:.1f}"
    if in_brief:
        return " • ".join([tr("4-way average: {average}", average=written), *goal])
    lately = tr_plural(
        "4-way average, last {count} game: {average}",
        "4-way average, last {count} games: {average}",
        form.games,
        average=written,
    )
    return "\n".join([lately, *goal])


def _rank_figure(canvas: Canvas, form: Form, width: int) -> Figure:
    def draw_ribbon(area: Rect) -> None:
        canvas.fill(area, canvas.theme.chosen_paper)
        words = tr("Rank: {rank}", rank=form.rank.title)
        canvas.label(area, words, canvas.theme.chosen_ink, CENTRE, canvas.look.heading)

    ribbon = Figure(ribbon_height(canvas), draw_ribbon)
    remark = lines_figure(canvas, _rank_remark(form, is_short(canvas)), width)
    return stacked([ribbon, remark], canvas.snap(0, 1)[1])


class StatisticsScreen(Dialog):
    prompts = tr_noop("◄► Change  A Choose  B Back")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title, self._filter = tr("Statistics"), FILTERS[0]
        self.look_again()

    def look_again(self) -> None:
        self._all = self.app.flow.games.finished()
        self._form, self._found = Form.of(self._all), Accuracies(self.app, self._all)
        self._has_friends = bool(self.app.flow.friends.by_name())
        self._show(self._filter)
        self.app.redraw()
        self._most_lines = 2 + len(self._scores)  # so that another filter moves nothing

    def _show(self, wanted: _Filter) -> None:
        self._filter, self._games = wanted, list(filter(wanted.keeps, self._all))
        self._four_ways = four_ways_in(self._games)
        self._emptied = share_of_empty_pouches(self._games)
        scorings = dict.fromkeys(game.setup.scoring for game in reversed(self._games))
        self._scores = {each: scores_in(self._games, each) for each in scorings if each.has_points}
        self._made = [game.result.four_ways for game in self._games]
        self._accuracies = self._found.of(self._games)

    def tick(self, elapsed_ms: int) -> None:
        if self._found.tick(elapsed_ms):
            self._accuracies = self._found.of(self._games)
            self.app.redraw()

    def rows(self) -> Sequence[Row]:
        if not self._all:
            return [button("ok", tr("OK"), self.close)]
        buttons = [
            Row("your-games", tr("Your games…"), lambda: self.app.open(GamesScreen(self.app)))
        ]
        if self._has_friends:
            buttons += friends_rows(self.app)
        if is_short(self.app.canvas):
            buttons.append(Row("chart", tr("Chart…"), self.open_chart))
        return [
            choice("games", tr("Show"), self._filter, FILTERS, self._show, title_of),
            *as_buttons(buttons),
        ]

    def open_chart(self) -> None:
        self.app.open(FigurePage(self.app, tr("Your progress"), self._chart_and_table, self.tick))

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        gap = figure_gap(canvas)
        rank = _rank_figure(canvas, self._form, width)
        if not self._all:
            words = tr("Your statistics will appear here. Make more 4-ways to rise in rank.")
            return stacked([rank, text_figure(canvas, words, width)], 2 * gap)
        games = tr_plural("{count} game", "{count} games", len(self._games))
        emptied = tr("Pouch emptied: {percent}%", percent=round(100 * self._emptied))
        tally = f"{games} • {emptied}"
        fixed = stacked([rank, lines_figure(canvas, tally, width)], gap)
        below = self._chart_and_table(canvas, spare - fixed.height)
        return fullest([stacked([fixed, below], 0), fixed], spare)

    def _chart_and_table(self, canvas: Canvas, spare: int) -> Figure:
        gap, line = figure_gap(canvas), canvas.look.text.height
        left = spare - headings_height(canvas) - 2 * gap
        table_lines = max(2, min(self._most_lines, left // line - _CHART_LINES[0]))
        chart_height = canvas.snap(0, min(left - table_lines * line, _CHART_LINES[-1] * line))[1]
        table = Figure(
            headings_height(canvas) + table_lines * line,
            partial(self._draw_table, canvas, table_lines),
        )
        has_room = chart_height >= _CHART_LINES[0] * line
        chart = Figure(chart_height, partial(draw_progress, canvas, self._made, self._accuracies))
        return stacked([chart if has_room else NO_FIGURE, table], gap)

    def _draw_table(self, canvas: Canvas, line_count: int, area: Rect) -> None:
        font, (average, best) = canvas.look.text, self._four_ways
        points = partial(score_text, font=font, width=font.width("0" * 7))
        lines = [(tr("4-ways"), f"{average:.1f}", str(best))]
        average, best = Spread.of([each for each in self._accuracies if each is not None])
        percents = (f"{average:.0f}%", f"{best}%") if best else ("…", "…")
        lines.append((tr("Accuracy"), *percents))
        for scoring, (average, best) in self._scores.items():
            lines.append(
                (
                    tr("Score: {scoring}", scoring=scoring.title),
                    points(round(average)),
                    points(best),
                )
            )
        columns = (
            Column("", is_a_name=True),
            Column(tr("Average")),
            Column(tr_context("column", "Best")),
        )
        grid = Grid(font, area.w, columns, lines)
        grid.draw_headings(canvas, area.band(0, headings_height(canvas)))
        area = area.below(headings_height(canvas))
        for at, cells in enumerate(lines[:line_count]):
            grid.draw(canvas, area.band(at * font.height, font.height), cells, canvas.theme.ink)
