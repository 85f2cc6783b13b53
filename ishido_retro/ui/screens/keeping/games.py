"""The one list of games: unfinished ones first, then saves, and then finished ones."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ishido_retro.flow.game_list import ListedGame
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.play.errors import IshidoError
from ishido_retro.ui.app import App
from ishido_retro.ui.render.calendar import date_text
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.screens.keeping import game_words as words
from ishido_retro.ui.screens.keeping.table_cells import (
    date_column,
    four_ways_cell,
    four_ways_column,
    score_cell,
    shortened_title,
)
from ishido_retro.ui.screens.phrases import player_names
from ishido_retro.ui.screens.review.screen import open_review
from ishido_retro.ui.screens.sharing.screen import share_rows
from ishido_retro.ui.screens.starting.opening import open_game
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import Question, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, button, choice

NO_GAMES = tr_noop("Every game that you play is kept here.")
_ROWS_A_PAGE = 50


class _Page(NamedTuple):
    title: str
    games: list[ListedGame]

    @property
    def dates(self) -> str:
        days = sorted({day for game, save in self.games if (day := (save or game).day)})
        days = list(map(date_text, days))
        if len(days) < 2:
            return "".join(days)
        # Translators: two dates.
        return tr("{first} to {last}", first=days[0], last=days[-1])


class _Part(Enum):
    UNFINISHED = auto()
    SAVES = auto()
    FINISHED = auto()


_PART_TITLES = {
    _Part.UNFINISHED: tr_noop("Unfinished"),
    _Part.SAVES: tr_noop("Saves"),
    _Part.FINISHED: tr_noop("Finished"),
}


def _part_of(listed: ListedGame) -> _Part:
    return _Part.SAVES if listed.save else _Part.FINISHED if listed.game.over else _Part.UNFINISHED


def _pages_of(listing: list[ListedGame]) -> list[_Page]:
    """Split a long list into pages of unfinished games, of saves and of finished games."""
    if len(listing) <= _ROWS_A_PAGE:
        return [_Page("", listing)]
    pages = []
    for kind, group in groupby(listing, _part_of):
        title, part = tr(_PART_TITLES[kind]), list(group)
        for first in range(0, len(part), _ROWS_A_PAGE):
            games = part[first : first + _ROWS_A_PAGE]
            span = f" {first + 1}-{first + len(games)}" if len(part) > _ROWS_A_PAGE else ""
            pages.append(_Page(title + span, games))
    return pages


class GamesScreen(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = tr("Your games")
        self.columns = (
            Column(tr("Game"), is_a_name=True, least=14, keeps_apart=True),
            Column(tr("Score")),
            four_ways_column(),
            Column(tr_context("column", "Moves")),
            Column(tr("Status"), spoken="{}"),
            date_column(),
        )
        self._number, self._is_over_a_game = 0, app.is_in_a_game
        self.look_again()

    def look_again(self) -> None:
        self._pages = _pages_of(self.app.flow.games.listing())
        self.most_rows = max(len(page.games) for page in self._pages) + (len(self._pages) > 1)
        self._turn_to(min(self._number, len(self._pages) - 1))
        self.app.redraw()

    def _turn_to(self, number: int) -> None:
        games = self._pages[number].games
        names = {name for game, _ in games for name in (game.name, *player_names(game.setup))}
        self._names = [*names, *{words.event_of(game) for game, _ in games if game.tournament}]
        self._number, self._rows = number, list(map(self._row, games))

    def text(self) -> str:
        return "" if self._rows else tr(NO_GAMES)

    def rows(self) -> Sequence[Row]:
        pages = self._pages
        if len(pages) == 1:
            return self._rows or [button("ok", tr("OK"), self.close)]
        numbers, dates = range(len(pages)), pages[self._number].dates
        turn = choice(
            "page",
            tr("Page"),
            self._number,
            numbers,
            self._turn_to,
            lambda n: pages[n].title,
            dates,
        )
        return [turn, *self._rows]

    def _row(self, listed: ListedGame) -> Row:
        canvas, (game, save) = self.app.canvas, listed
        with suppress(IshidoError):  # opening it will say that it is damaged
            game = game.at(save) if save else game
        name, in_play = words.label_of(canvas.look.text, listed, self._names), self.app.flow.in_play
        is_open = bool(self._is_over_a_game and in_play and in_play.kept.is_same_copy(listed.game))
        cells = (
            name,
            score_cell(canvas, game),
            four_ways_cell(game),
            str(words.moves_in(game)),
            words.status_of(listed, is_open),
            date_text((save or game).day),
        )
        return Row(
            f"save-{save.name}" if save else f"game-{game.identity}",
            name,
            partial(self._offer, listed),
            cells=cells,
        )

    def _offer(self, listed: ListedGame) -> None:
        app, (game, save) = self.app, listed
        play = partial(open_game, app, game, save)
        if save and not game.stands_at(save):
            rows = [
                Row("start-it", tr("Start"), play),
                Row("open-its-game", tr("Go to latest move"), partial(open_game, app, game)),
            ]
        elif game.over:
            review = partial(open_review, app, game) if game.has_a_move else None
            rows = [Row("review", tr("Review"), review), Row("open", tr("Open"), play)]
            rows += share_rows(app, game)
        else:
            rows = [Row("play", tr("Play"), play)]
        rows.append(Row("delete", tr("Delete…"), partial(self._ask_to_delete, listed)))
        title = words.title_of(app.canvas, game, self._names)
        if save:
            title = shortened_title(app.canvas, save.name, (each.name for each in game.saves))
        app.open(Question(app, title, words.about(app.canvas, listed, self._names), *rows))

    def _ask_to_delete(self, listed: ListedGame) -> None:
        flow, game = self.app.flow, listed.game
        is_a_days_result = flow.daily_deals.day_won_by(game) is not None
        text = words.before_deleting(listed, is_a_days_result, flow.games.is_only_waiting(game))
        confirm_deletion(self.app, text, partial(self._delete, listed))

    def _delete(self, listed: ListedGame) -> None:
        app = self.app
        app.flow.delete(listed)
        self.look_again()
        if app.is_in_a_game and app.flow.in_play is None:  # it was the game on the board
            app.to_title()
            app.open(self)
