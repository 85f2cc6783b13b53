"""The one list of games: unfinished ones and saves first, and then finished ones."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from ishido_retro.flow.game_list import ListedGame
from ishido_retro.play.errors import IshidoError
from ishido_retro.ui.app import App
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.screens import game_words as words
from ishido_retro.ui.screens.review import open_review
from ishido_retro.ui.screens.starting import open_game
from ishido_retro.ui.screens.table_cells import DATE, FOUR_WAYS, four_ways_cell, score_cell
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import Question, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, button, choice

_ROWS_A_PAGE = 50


class GamesScreen(Dialog):
    title = "Your games"
    columns = (
        Column("Game", is_a_name=True, least=14),
        Column("Score"),
        FOUR_WAYS,
        Column("Moves"),
        Column("State", spoken="{}"),
        DATE,
        Column("Mode", spoken="{}"),
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._first = 0
        self.look_again()

    def look_again(self) -> None:
        self._listing = self.app.flow.games.listing()
        self._firsts = range(0, len(self._listing), _ROWS_A_PAGE)
        self.most_rows = min(len(self._listing), _ROWS_A_PAGE) + (len(self._firsts) > 1)
        self._turn_to(self._first if self._first in self._firsts else max(self._firsts, default=0))
        self.app.redraw()

    def _turn_to(self, first: int) -> None:
        self._first = first
        self._rows = list(map(self._row, self._listing[first : first + _ROWS_A_PAGE]))

    def _span(self, first: int) -> str:
        count = len(self._listing)
        return f"{first + 1}-{min(first + _ROWS_A_PAGE, count)} of {count}"

    def text(self) -> str:
        return "" if self._rows else "Every game that you play is kept here."

    def rows(self) -> Sequence[Row]:
        if len(self._firsts) <= 1:
            return self._rows or [button("OK", self.close)]
        return [choice("Page", self._first, self._firsts, self._turn_to, self._span), *self._rows]

    def _row(self, listed: ListedGame) -> Row:
        canvas, (game, save) = self.app.canvas, listed
        with suppress(IshidoError):  # opening it will say that it is damaged
            game = game.at(save) if save else game
        name = words.name_of(canvas, listed)
        cells = (
            name,
            score_cell(canvas, game),
            four_ways_cell(game),
            str(words.moves_in(game)),
            words.state_of(listed),
            (save or game).day,
            game.setup.mode.title,
        )
        return Row(name, partial(self._offer, listed), cells=cells)

    def _offer(self, listed: ListedGame) -> None:
        app, (game, save) = self.app, listed
        play = partial(open_game, app, game, save)
        if save and not game.stands_at(save):
            rows = [Row("Start it", play), Row("Open its game", partial(open_game, app, game))]
        elif game.over:
            review = partial(open_review, app, game) if game.has_a_move else None
            rows = [Row("Review", review), Row("Open", play)]
        else:
            rows = [Row("Play", play)]
        name = save.name if save else game.title
        rows.append(Row("Delete…", partial(self._ask_to_delete, listed, name)))
        app.open(Question(app, name, words.about(app.canvas, listed), *rows))

    def _ask_to_delete(self, listed: ListedGame, name: str) -> None:
        flow, game = self.app.flow, listed.game
        is_a_days_result = flow.daily_deals.day_won_by(game) is not None
        cost = words.cost_of_deleting(listed, is_a_days_result, flow.games.is_only_waiting(game))
        what = f'the save "{name}"' if listed.save else "this game"
        confirm_deletion(self.app, what, partial(self._delete, listed), cost)

    def _delete(self, listed: ListedGame) -> None:
        app = self.app
        app.flow.delete(listed)
        self.look_again()
        if app.is_at_the_table and app.flow.in_play is None:  # it was the game on the board
            app.to_title()
            app.open(self)
