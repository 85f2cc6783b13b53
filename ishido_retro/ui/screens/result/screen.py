"""The result of the flow's game, and what can be done next."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.flow.tables import Standing
from ishido_retro.graphics.choreography import STEP_MS
from ishido_retro.language.messages import tr
from ishido_retro.machines.style import ScoreboardStyle
from ishido_retro.play.coach.par import levels_beaten
from ishido_retro.play.text.names import NAME_LIMIT
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.spacing import has_a_top_bar, is_short, window_margin
from ishido_retro.ui.screens.friends import versus
from ishido_retro.ui.screens.friends.comparing import open_comparison
from ishido_retro.ui.screens.friends.receiving import take_pasted
from ishido_retro.ui.screens.keeping.scores import open_scores
from ishido_retro.ui.screens.keeping.standings import open_standings, standings_cells
from ishido_retro.ui.screens.links import link_rows, way_back_rows
from ishido_retro.ui.screens.result.feats import feats_of, goals_after, tells_ending, victory_over
from ishido_retro.ui.screens.result.figure import (
    lead_figure,
    notes_figure,
    par_figure,
    places_figure,
    places_height,
    sum_figure,
)
from ishido_retro.ui.screens.result.words import ResultWords
from ishido_retro.ui.screens.review.screen import open_review
from ishido_retro.ui.screens.sharing.screen import invite_rows, share_rows
from ishido_retro.ui.screens.starting.ishuda import prompts_of
from ishido_retro.ui.screens.starting.opening import start_again
from ishido_retro.ui.screens.statistics.screen import statistics_rows
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import (
    NO_FIGURE,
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
_MOST_IN_A_COLUMN = 5
_MOST_FOR_A_FINGER = 4  # taller buttons would not leave room for the sum


def show_result(app: App) -> None:
    app.open(ResultScreen(app, app.flow.tables.standing_of(app.flow.game.kept)))


class ResultScreen(Dialog):
    waits_for_a_pause = True

    def __init__(self, app: App, standing: Standing) -> None:
        super().__init__(app)
        self._game, self.match, self.standing = app.flow.game, app.flow.match, standing
        self._mode_prompts = prompts_of(self.match.mode)
        kept = self._game.kept
        self._waits_for_a_name = not kept.name and bool(standing.all_time or standing.today)
        self._signed_as = ""
        self._is_a_days_result = app.flow.daily_deals.day_won_by(kept) is not None
        self._duel = app.flow.friends.duel_of(kept)
        self._tally = app.flow.friends.head_to_head(self._duel.theirs) if self._duel else None
        self._records, self.goals = feats_of(app.flow, kept), goals_after(app.flow, kept)
        self._look_at_the_tournament()
        self._par_shown = app.flow.ratings.par(self.match)
        self._ms = 0 if app.settings.animation else COUNTED_MS

    def _look_at_the_tournament(self) -> None:
        """Find what can be played next, and the places of players named at the start."""
        game, tournaments = self._game, self.app.flow.tournaments
        self._ordered = game.tournament if game.tournament and game.tournament.players else None
        self._places = standings_cells(self.app, self._ordered) if self._ordered else []
        is_settled = self._ordered and self._ordered.closed
        rounds = tournaments.standings(self._ordered) if self._ordered and is_settled else []
        self._winner = next(iter(rounds), None)
        self._next_games = self._mode_prompts.next_game_rows(self.app)
        self._may_play_deal_again = game.may_play_deal_again

    def look_again(self) -> None:
        self._game.check_still_here()
        if self._waits_for_a_name and self._game.kept.name:  # it was signed in another window
            self._waits_for_a_name, self._signed_as = False, self._game.kept.name
        self._look_at_the_tournament()
        self.app.redraw()

    def tick(self, elapsed_ms: int) -> None:
        """Count the score up, and show each level's par as it comes."""
        if self._ms < COUNTED_MS:
            before, self._ms = self._ms, self._ms + elapsed_ms
            if before // STEP_MS != self._ms // STEP_MS:
                self.app.redraw()
        if (par := self.app.flow.ratings.par(self.match)) != self._par_shown:
            self._par_shown = par
            self.app.redraw()

    def skip_animation(self) -> None:
        self._ms = COUNTED_MS

    @property
    def feats(self) -> list[str]:
        return [*self._records, *victory_over(levels_beaten(self.match, self._par_shown))]

    def typed(self, letter: str) -> None:
        """Start the name with this letter, if one is wanted, or else take it as a shortcut."""
        has_answers = self._mode_prompts.has_own_way_on
        answers = [row.key for row in self._next_games if has_answers]
        if self._waits_for_a_name and letter.isalpha() and letter not in answers:
            self._ask_name()
            self.app.top.typed(letter.upper())
        else:
            super().typed(letter)

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        """Show as much as fits: what was achieved, and then the sums."""
        match, words, feats = self.match, self._words(canvas), self.feats
        places, gap = self._places, figure_gap(canvas)
        lines = partial(lines_figure, canvas, width=width)
        has_a_ribbon = bool(feats) and not (match.stopped or self._duel)

        def lead(ornament: int) -> Figure:
            if self._duel:
                return versus.duel_figure(canvas, self._duel)
            return lead_figure(
                canvas, match, words, feats[0] * has_a_ribbon if feats else "", width, ornament
            )

        def others(between: str) -> Figure:
            return lines(between.join(feats[has_a_ribbon:]), ink=canvas.theme.accent)

        has_other_lead = has_a_ribbon or self._duel
        total = partial(sum_figure, canvas, words, self._ms / _PART_MS)
        figures = {
            "lead": lead(2),
            "feats": others("\n"),
            "notes": notes_figure(canvas, [*self._remarks(words), *self.goals], width),
            "ending": lines(words.ending_line if has_other_lead and tells_ending(feats) else ""),
            "sum": total(True),
            "par": par_figure(canvas, match, self._par_shown, width),
            "places": NO_FIGURE,
            "question": lines(self._mode_prompts.question(self.app)),
        }
        plainer = [  # in the order that they give way
            ("lead", lead(1)),
            ("sum", NO_FIGURE if self._duel else total(False)),
            ("feats", others(" ")),
            ("lead", lead(0)),
            ("par", NO_FIGURE),
            ("ending", NO_FIGURE),
            ("notes", notes_figure(canvas, self._remarks(words), width)),
            ("feats", NO_FIGURE),
            *([("notes", NO_FIGURE)] if self._duel else []),
        ]
        wanted = gap + places_height(canvas, places) if places else 0
        for name, figure in plainer:
            if stacked(list(figures.values()), gap).height + wanted > spare:
                figures[name] = figure
        if places:
            left = spare - stacked(list(figures.values()), gap).height - gap
            figures["places"] = places_figure(canvas, match, places, left)
        return stacked(list(figures.values()), gap)

    def draw(self, canvas: Canvas) -> None:
        """Clear the bars first, or a tall window would cut their words in half."""
        if canvas.style.scoreboard is ScoreboardStyle.COLUMN:
            canvas.fill(canvas.layout.status, canvas.theme.bar_paper)
        if has_a_top_bar(canvas):
            canvas.fill(canvas.layout.menus, canvas.theme.bar_paper)
        super().draw(canvas)

    def _words(self, canvas: Canvas) -> ResultWords:
        players = self._ordered.players if self._ordered else ()
        return ResultWords(self.match, canvas, self.app.settings.roman, players)

    def open_score(self) -> None:
        self.app.open(FigurePage(self.app, tr("Score details"), self._score_in_full, self.tick))

    def _score_in_full(self, canvas: Canvas, spare: int) -> Figure:
        words = self._words(canvas)
        figures = sum_figure(canvas, words, len(words.parts)), self._par(canvas, spare)
        return fullest([stacked(figures, figure_gap(canvas)), figures[0]], spare)

    def open_par(self) -> None:
        self.app.open(FigurePage(self.app, tr("Par"), self._par, self.tick))

    def _par(self, canvas: Canvas, spare: int) -> Figure:
        width = self.width(canvas, ()) - window_margin(canvas)[0]
        return par_figure(canvas, self.match, self._par_shown, width)

    def _remarks(self, words: ResultWords) -> list[str]:
        remarks = words.remarks(self._game.kept, self.standing, self._winner)
        if self._duel and self._tally:
            remarks.insert(0, versus.note_on(self.app.canvas, self._duel, self._tally))
        return remarks

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return max(canvas.metrics.dialog, canvas.layout.squares.w)

    def rows(self) -> Sequence[Row]:
        rows, canvas = self._all_rows(), self.app.canvas
        across = self.width(canvas, ()) - window_margin(canvas)[0]
        across //= button_width(canvas, tr("Same deal again"))
        most = max(_MOST_IN_A_COLUMN, _BUTTON_LINES * across)
        most = _MOST_FOR_A_FINGER if canvas.finger[1] else most
        if len(rows) > most:
            way_out = [] if canvas.finger[1] else [rows.pop()]
            shown = most - 1 - len(way_out)
            more = ListMenu(self.app, tr("More"), rows[shown:], closes=True)
            rows = [*rows[:shown], Row("more", tr("More…"), partial(self.app.open, more)), *way_out]
        return as_buttons(rows)

    def _all_rows(self) -> list[Row]:
        app, match, rows = self.app, self.match, []
        if self._signed_as:  # it keeps its place, so that no button moves under the hand
            name = app.look.text.fit_name(self._signed_as, app.look.text.width("n" * 10))
            rows.append(Row("signed-name", f"{name} ✓", self._ask_name))
        elif self._waits_for_a_name:
            rows.append(Row("your-name", tr("Your name…"), self._ask_name))
        review = partial(open_review, app, self._game.kept) if match.game.moves else None
        sending = share_rows(app, self._game.kept, tr("Send back…") if self._duel else "")
        if self._duel or self._is_a_days_result:
            rows, sending = rows + sending, []  # it is what comes next
        if self._duel:
            rows.append(Row("compare", tr("Compare"), partial(open_comparison, app, self._duel)))
        rows += [*way_back_rows(app), *self._next_games]
        reviewing = [Row("review", tr("Review"), review)]
        rows += sending + reviewing if self._game.tournament else reviewing + sending
        if tournament := self._game.tournament:
            rows += invite_rows(app, tournament)
        has_own_way_on = self._mode_prompts.has_own_way_on
        if self._may_play_deal_again and not has_own_way_on:
            rows.append(
                Row("same-deal-again", tr("Same deal again"), partial(start_again, app), key="a")
            )
        if self._ordered:
            rows.append(
                Row("standings", tr("Standings"), partial(open_standings, app, self._ordered))
            )
        details = [Row("score-in-full", tr("Score details"), self.open_score)]
        if is_short(app.canvas) and app.canvas.finger[1]:  # that page may have no room for it
            details.append(Row("par", tr("Par"), self.open_par))
        if has_own_way_on:
            return [*rows, *(details if is_short(app.canvas) else ()), *link_rows(app, match)]
        if not match.mode.scores_apart:
            rows.append(Row("high-scores", tr("High scores"), partial(open_scores, app)))
        rows += [*statistics_rows(app), *details, *link_rows(app, match)]
        return [
            *rows,
            Row("see-the-board", tr("See the board"), self.close),
            Row("title-screen", tr("Title screen"), app.to_title),
        ]

    def pasted(self, text: str) -> None:
        take_pasted(self.app, text)

    def _ask_name(self) -> None:
        app, tables, kept = self.app, self.app.flow.tables, self._game.kept

        def sign(name: str) -> None:
            if name:
                tables.sign(kept, name)
                self._waits_for_a_name, self._signed_as = False, name
                self.move_to(1)

        suggestion = app.look.text.written(tables.suggested_name(kept))[:NAME_LIMIT]
        app.open(TextBox(app, tr("High score"), tr("Enter your name:"), sign, suggestion))
