"""The list of finished games, the latest first. Any of them opens in the review."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.finished_game import FinishedGame
from ishido_retro.play.marks import Mark
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.screens.review import open_review
from ishido_retro.ui.screens.table_cells import FOUR_WAYS, score_cell
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, choice

_GAMES_A_PAGE = 100
_MORE = "Go to a game to see its deal"  # where some columns have no room
_MARK_WORDS = {Mark.PEEKED: "peeked", Mark.PRACTICE: "practice", Mark.ASSISTED: "assisted"}


def open_past_games(app: App, games: Sequence[FinishedGame]) -> None:
    app.open(PastGames(app, games))


def review_finished(app: App, game: FinishedGame) -> None:
    try:
        match = game.played_through()
    except IshidoError as error:
        app.tell(f"This game cannot be replayed: {error}.")
    else:
        open_review(app, match)


def _kind_of(canvas: Canvas, game: FinishedGame) -> str:
    mark = next((word for mark, word in _MARK_WORDS.items() if mark in game.marks), "")
    kind = "Daily" if game.is_daily else game.setup.mode.title
    if game.setup.is_in_rounds:
        kind = f"{short_name(canvas, game.setup.name_of(0))}'s round"
    return f"{kind}, {mark}" if mark else kind


class PastGames(Dialog):
    title = "Your games"
    prompts = "A Review  B Back"
    columns = (
        Column("Date", is_a_name=True, least=10),
        Column("Score"),
        FOUR_WAYS,
        Column("Left"),
        Column("Game", spoken="{}"),
        Column("Deal", spoken="Deal {}"),
    )

    def __init__(self, app: App, games: Sequence[FinishedGame]) -> None:
        super().__init__(app)
        self._games = games[::-1]
        self._firsts = range(0, len(games), _GAMES_A_PAGE)
        self.most_rows = min(len(games), _GAMES_A_PAGE) + (len(self._firsts) > 1)
        self._turn_to(0)

    def _turn_to(self, first: int) -> None:
        self._first = first
        self._rows = list(map(self._row, self._games[first : first + _GAMES_A_PAGE]))

    def _span(self, first: int) -> str:
        return f"{first + 1}-{min(first + _GAMES_A_PAGE, len(self._games))}"

    def rows(self) -> Sequence[Row]:
        if len(self._firsts) == 1:
            return self._rows
        pages = choice("Latest", self._first, self._firsts, self._turn_to, self._span, _MORE)
        return [pages, *self._rows]

    def _row(self, game: FinishedGame) -> Row:
        score, four_ways, left = game.result
        cells = (
            game.day,
            score_cell(self.app.canvas, game.setup.scoring, score, game.marks),
            str(four_ways),
            str(left),
            _kind_of(self.app.canvas, game),
            "" if game.deal_number is None else str(game.deal_number),
        )
        return Row(game.day, partial(review_finished, self.app, game), cells=cells)
