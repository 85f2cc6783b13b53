"""The result of the flow's game, and what can be done next."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.flow.tables import Standing
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.finished_game import FinishedGame
from ishido_retro.play.match import Match
from ishido_retro.play.par import par_of
from ishido_retro.ui.app import App
from ishido_retro.ui.pace import HURRIED, steps_for
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import is_short, window_margin
from ishido_retro.ui.screens.fireworks import Fireworks
from ishido_retro.ui.screens.links import link_rows
from ishido_retro.ui.screens.record import record_rows
from ishido_retro.ui.screens.result_figure import (
    ending_figure,
    par_figure,
    places_figure,
    places_height,
    sum_figure,
)
from ishido_retro.ui.screens.result_words import ResultWords, progress_remark
from ishido_retro.ui.screens.review import open_review
from ishido_retro.ui.screens.scores import open_scores
from ishido_retro.ui.screens.sharing import SharingScreen
from ishido_retro.ui.screens.standings import StandingsScreen
from ishido_retro.ui.screens.starting import (
    ask_next_player,
    open_game,
    start_again,
    start_game,
)
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import (
    Figure,
    figure_gap,
    fullest,
    lines_figure,
    stacked,
)
from ishido_retro.ui.widgets.figure_page import FigurePage
from ishido_retro.ui.widgets.menus import ListMenu
from ishido_retro.ui.widgets.rows import Row, as_buttons
from ishido_retro.ui.widgets.text_box import TextBox
from ishido_retro.ui.widgets.windows import button_width

_PART_MS = 500  # to count each part of the score
COUNTED_MS = 3 * _PART_MS
_BUTTON_LINES = 3
_MOST_FOR_A_FINGER = 4  # taller buttons would not leave room for the sum


def show_result(app: App) -> None:
    flow = app.flow
    flow.update_standings()
    feat = flow.feat()
    app.open(ResultScreen(app, flow.match, flow.tables.standing_of(flow.match)))
    if feat:
        app.open(Fireworks(app, feat))


class ResultScreen(Dialog):
    def __init__(self, app: App, match: Match, standing: Standing) -> None:
        super().__init__(app)
        self.match, self._standing = match, standing
        self._is_seen = False
        self._waits_for_a_name = app.flow.waits_for_a_name()
        self._signed_as = ""
        self._day = app.flow.daily_deals.day_counted_for(match)
        self._progress = progress_remark(app.flow, match)
        self._levels_shown = 0
        self._ms = 0 if app.settings.animation else COUNTED_MS

    def tick(self, elapsed_ms: int) -> None:
        """It is on top, so the fireworks are behind the player."""
        if not self._waits_for_a_name:  # or else a reload should come back to ask for it
            self._note_seen()
        if self._ms < COUNTED_MS:
            self._ms += elapsed_ms
            self.app.redraw()
        self._finish_par(elapsed_ms)

    def _finish_par(self, elapsed_ms: int) -> None:
        """A very short game, or a reload, has left too little time for it."""
        par = par_of(self.match.game.deal)
        par.step(steps_for(elapsed_ms, HURRIED))
        if par.levels_done != self._levels_shown:
            self._levels_shown = par.levels_done
            self.app.redraw()

    def _note_seen(self) -> None:
        if not self._is_seen:
            self._is_seen = True
            self.app.flow.result_seen()

    def dismiss(self) -> None:
        self._note_seen()
        self.close()

    def typed(self, letter: str) -> None:
        """Someone who is asked for a name may simply type it."""
        answers = "yn" if self.match.mode.has_ishuda_prompts else ""
        if self._waits_for_a_name and letter.isalpha() and letter not in answers:
            self._ask_name()
            self.app.top.typed(letter.upper())
        else:
            super().typed(letter)

    def choose(self, row: Row) -> None:
        if row.run not in (self._ask_name, self._share):
            self._note_seen()
        super().choose(row)

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        """Where room is short, ornament goes first, and then the parts of the sum."""
        match, words = self.match, ResultWords(self.match, canvas, self.app.settings.roman)
        has_places, gap = match.setup.has_several_rounds, figure_gap(canvas)
        remarks = lines_figure(canvas, "\n".join(self._remarks(words)), width)

        def parts(with_ornament: bool, with_sum: bool, with_par: bool = True) -> list[Figure]:
            return [
                ending_figure(canvas, match, words, with_ornament),
                sum_figure(canvas, words, self._ms / _PART_MS, with_sum),
                *([par_figure(canvas, match, width)] if with_par else []),
                remarks,
            ]

        wanted = gap + places_height(canvas, match) if has_places else 0
        forms = [parts(True, True), parts(False, True), parts(True, False), parts(False, False)]
        if is_short(canvas):  # "Score in full" has the par
            forms.append(parts(False, False, with_par=False))
        fitting = (form for form in forms if stacked(form, gap).height + wanted <= spare)
        figures = next(fitting, forms[-1])
        if has_places:
            left = spare - stacked(figures, gap).height - gap
            figures.insert(2, places_figure(canvas, match, left))
        return stacked(figures, gap)

    def open_score(self) -> None:
        self.app.open(FigurePage(self.app, "The score", self._score_in_full))

    def _score_in_full(self, canvas: Canvas, spare: int) -> Figure:
        words = ResultWords(self.match, canvas, self.app.settings.roman)
        figures = sum_figure(canvas, words, len(words.parts)), self._par(canvas, spare)
        return fullest([stacked(figures, figure_gap(canvas)), figures[0]], spare)

    def open_par(self) -> None:
        self.app.open(FigurePage(self.app, "Par", self._par))

    def _par(self, canvas: Canvas, spare: int) -> Figure:
        return par_figure(canvas, self.match, self.width(canvas, ()) - window_margin(canvas)[0])

    def _remarks(self, words: ResultWords) -> list[str]:
        standing = Standing() if self.match.setup.has_several_rounds else self._standing
        remarks = words.remarks(standing, self.app.flow.cannot_save)
        if self._progress:
            remarks.append(self._progress)
        if self.match.mode.has_ishuda_prompts:
            remarks.append("Play again? (Y/N)" if self.app.device.has_letters else "Play again?")
        return remarks

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return max(canvas.metrics.dialog, canvas.layout.squares.w)

    def rows(self) -> Sequence[Row]:
        rows, canvas = self._all_rows(), self.app.canvas
        across = self.width(canvas, ()) - window_margin(canvas)[0]
        across //= button_width(canvas, "Same deal again")
        most = _MOST_FOR_A_FINGER if canvas.finger[1] else _BUTTON_LINES * max(2, across)
        if len(rows) > most:
            way_out = [] if canvas.finger[1] else [rows.pop()]
            shown = most - 1 - len(way_out)
            more = ListMenu(self.app, "More", rows[shown:], closes=True)
            rows = [*rows[:shown], Row("More…", partial(self.app.open, more)), *way_out]
        return as_buttons(rows)

    def _all_rows(self) -> list[Row]:
        app, match, rows = self.app, self.match, []
        if self._signed_as:  # it keeps its place, so that no button moves under the hand
            name = app.look.text.fit(self._signed_as, app.look.text.width("n" * 10))
            rows.append(Row(f"{name} ✓", self._ask_name))
        elif self._waits_for_a_name:
            rows.append(Row("Your name…", self._ask_name))
        review = partial(open_review, app, match) if match.game.moves else None
        if self._day and not app.flow.kiosk:
            rows.append(Row("Share…", self._share))
        rows += [*self._next_game_rows(), Row("Review", review)]
        if not (match.mode.has_ishuda_prompts or match.setup.tournament):
            rows.append(Row("Same deal again", partial(start_again, app), key="a"))
        if self.match.setup.has_several_rounds:
            rows.append(Row("Standings", self._open_standings))
        if is_short(app.canvas):
            rows.append(Row("Score in full", self.open_score))
            if app.canvas.finger[1]:  # whose tall button may leave that page no room for it
                rows.append(Row("Par", self.open_par))
        if match.mode.has_ishuda_prompts:
            return [*rows, *link_rows(app, match)]
        if not match.mode.scores_apart:
            rows.append(Row("High scores", partial(open_scores, app)))
        rows += [*record_rows(app), *link_rows(app, match)]
        return [*rows, Row("See the board", self.close), Row("Title screen", app.to_title)]

    def _open_standings(self) -> None:
        self.app.flow.update_standings()
        self.app.open(StandingsScreen(self.app, self.match))

    def _share(self) -> None:
        if self._day:
            self.app.open(SharingScreen(self.app, FinishedGame.of(self.match, 0, ""), self._day))

    def _ask_name(self) -> None:
        app = self.app

        def sign(name: str) -> None:
            app.flow.sign(name)
            if name:
                self._waits_for_a_name, self._signed_as = False, name
                self.move_to(1)

        app.open(
            TextBox(app, "High score", "Your name for the table:", sign, app.flow.suggested_name)
        )

    def _next_game_rows(self) -> list[Row]:
        app, match = self.app, self.match
        if match.mode.has_ishuda_prompts:
            following = match.next_round()
            label = f"Yes: {following.player} is up" if following else "Yes, play again"
            yes = Row(label, self._play_again, key="y", players_words=bool(following))
            return [yes, Row("No", app.to_title, key="n")]
        if match.setup.tournament:
            ask = partial(
                ask_next_player, app, match.setup, match.game.deal.number, "Who plays next?"
            )
            return [Row("Next player…", ask)]
        return [Row("New game", partial(start_game, app, app.flow.setup_for_another()), key="n")]

    def _play_again(self) -> None:
        """The next player takes the same tiles; after the last, all play with new ones."""
        try:
            following = self.app.flow.next_round()
        except IshidoError as refusal:
            self.app.tell(str(refusal))
            return
        if following:
            open_game(self.app, following)
        else:
            start_game(self.app, self.match.setup)
