"""The result of the flow's game, and what can be done next."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.flow.tables import Standing
from ishido_retro.play.match import Match
from ishido_retro.ui.app import App
from ishido_retro.ui.render import prose
from ishido_retro.ui.render.canvas import CENTRE, Canvas
from ishido_retro.ui.screens.fireworks import Fireworks
from ishido_retro.ui.screens.links import link_rows
from ishido_retro.ui.screens.result_figure import (
    ending_figure,
    places_figure,
    places_height,
    stacked,
    sum_figure,
)
from ishido_retro.ui.screens.result_words import ResultWords
from ishido_retro.ui.screens.review import open_review
from ishido_retro.ui.screens.scores import open_scores
from ishido_retro.ui.screens.standings import StandingsScreen
from ishido_retro.ui.screens.starting import (
    ask_next_player,
    open_game,
    start_again,
    start_game,
)
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import Figure
from ishido_retro.ui.widgets.menus import ListMenu
from ishido_retro.ui.widgets.rows import Row, as_buttons
from ishido_retro.ui.widgets.text_box import TextBox

_PART_MS = 500  # to count each part of the score
COUNTED_MS = 3 * _PART_MS
_MOST_FOR_A_FINGER = 4  # taller buttons would not leave room for the sum


def show_result(app: App) -> None:
    flow = app.flow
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
        self._ms = 0 if app.settings.animation else COUNTED_MS

    @property
    def _has_standings(self) -> bool:
        return self.match.mode.has_rounds and len(self.match.setup.seats) > 1

    def tick(self, elapsed_ms: int) -> None:
        """It is on top, so the fireworks are behind the player."""
        if not self._waits_for_a_name:  # or else a reload should come back to ask for it
            self._note_seen()
        if self._ms < COUNTED_MS:
            self._ms += elapsed_ms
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
        if row.run != self._ask_name:
            self._note_seen()
        super().choose(row)

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        match, words = self.match, ResultWords(self.match, canvas, self.app.settings.roman)
        remarks = words.remarks(
            Standing() if self._has_standings else self._standing, self.app.flow.cannot_save
        )
        if match.mode.has_ishuda_prompts:
            remarks.append("Play again? (Y/N)" if self.app.device.has_letters else "Play again?")
        lines = prose.wrap(canvas, "\n".join(remarks), width)
        figures = [
            ending_figure(canvas, match, words),
            sum_figure(canvas, words, self._ms / _PART_MS),
            Figure(prose.height_of(lines), partial(prose.write, canvas, lines=lines, align=CENTRE)),
        ]
        gap = canvas.grid[1] * (canvas.look.text.height // 3 // canvas.grid[1] or 1)
        if self._has_standings:
            if stacked(figures, gap).height + gap + places_height(canvas, match) > spare:
                figures[1] = sum_figure(canvas, words, self._ms / _PART_MS, in_full=False)
            left = spare - stacked(figures, gap).height - gap
            figures.insert(2, places_figure(canvas, match, left))
        return stacked(figures, gap)

    def width(self, canvas: Canvas, rows: Sequence[Row]) -> int:
        return max(canvas.metrics.dialog, canvas.layout.squares.w)

    def rows(self) -> Sequence[Row]:
        rows = self._all_rows()
        if self.app.canvas.finger[1] and len(rows) > _MOST_FOR_A_FINGER:
            more = ListMenu(self.app, "More", rows[_MOST_FOR_A_FINGER - 1 :])
            more.closes_on_choice = True
            rows = [*rows[: _MOST_FOR_A_FINGER - 1], Row("More…", partial(self.app.open, more))]
        return as_buttons(rows)

    def _all_rows(self) -> list[Row]:
        app, match, rows = self.app, self.match, []
        if self._signed_as:  # it keeps its place, so that no button moves under the hand
            name = app.look.text.fit(self._signed_as, app.look.text.width("n" * 10))
            rows.append(Row(f"{name} ✓", self._ask_name))
        elif self._waits_for_a_name:
            rows.append(Row("Your name…", self._ask_name))
        review = partial(open_review, app, match) if match.game.moves else None
        rows += [*self._next_game_rows(), Row("Review", review), *link_rows(app, match)]
        if self._has_standings:
            rows.append(Row("Standings", lambda: app.open(StandingsScreen(app, match))))
        if match.mode.has_ishuda_prompts:
            return rows
        if not match.mode.scores_apart:
            rows.append(Row("High scores", partial(open_scores, app)))
        return [*rows, Row("See the board", self.close), Row("Title screen", app.to_title)]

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
        return [
            Row("New game", partial(start_game, app, app.flow.setup_for_another()), key="n"),
            Row("Same deal again", partial(start_again, app), key="a"),
        ]

    def _play_again(self) -> None:
        """The next player takes the same tiles; after the last, all play with new ones."""
        if following := self.app.flow.next_round():
            open_game(self.app, following)
        else:
            start_game(self.app, self.match.setup)
