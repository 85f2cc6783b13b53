"""The games that can be taken up again: those that kept themselves, and those saved by name."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.flow.groups import Group
from ishido_retro.play.kept_game import KeptGame
from ishido_retro.play.match import Match
from ishido_retro.play.modes import Mode
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.screens.save_words import (
    GIVES_UP_THE_DAY,
    about_game,
    about_save,
    cost_of_deleting,
    suggested_name,
)
from ishido_retro.ui.screens.starting import open_game
from ishido_retro.ui.screens.table_cells import DATE, FOUR_WAYS, score_cell
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import rows_near
from ishido_retro.ui.widgets.questions import (
    Question,
    confirm_deletion,
    confirm_replacing,
    tell_unsaved,
)
from ishido_retro.ui.widgets.rows import Row, button
from ishido_retro.ui.widgets.text_box import TextBox


def save_as(app: App) -> None:
    def save(name: str) -> None:
        if failure := app.flow.save_as(name):
            tell_unsaved(app, failure.cause)
        else:
            app.tell(f'Saved as "{name}".', "Save")

    def named(name: str) -> None:
        if name and app.flow.saves.exists(name):
            confirm_replacing(app, name, partial(save, name))
        elif name:
            save(name)

    suggestion = suggested_name(app.flow.match)
    app.open(TextBox(app, "Save", "A name for this game:", named, suggestion))


class _Listed(NamedTuple):
    day: str
    touched: int
    name: str
    load: Callable[[], Match | None]
    offer: Run


class SavesScreen(Dialog):
    title = "Saved games"
    columns = (
        Column("Game", is_a_name=True, least=14),
        Column("Score"),
        FOUR_WAYS,
        Column("Moves"),
        DATE,
        Column("Mode", spoken="{}"),
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._list()

    def _list(self) -> None:
        flow, listed = self.app.flow, []
        for key, kept in flow.find.kept_games().items():
            if Group.of(kept) is not Group.BLANK:
                game = flow.ishuda_rounds.as_it_stands(kept)
                offer = partial(self._offer_kept, key, game)
                load = partial(flow.find.kept_game, key)
                listed.append(_Listed(game.day, game.touched, game.title, load, offer))
        for key, (name, day, mode, touched) in flow.saves.listing().items():
            offer = partial(self._offer_save, key, name, mode)
            listed.append(_Listed(day, touched, name, partial(flow.saves.load, key), offer))
        listed.sort(key=lambda each: (each.day, each.touched), reverse=True)
        self._unread = dict(enumerate(listed))
        self._rows = [
            Row(each.name, each.offer, cells=(each.name, "", "", "", each.day, ""))
            for each in listed
        ]
        self._read_those_in_view()

    def _read_those_in_view(self) -> None:
        """A game's score is found by playing it through."""
        near = rows_near(self.chosen(self._rows), self._rows) if self._rows else ()
        for index in self._unread.keys() & near:
            listed = self._unread.pop(index)
            if match := listed.load():
                self._rows[index] = self._rows[index]._replace(cells=self._cells(listed, match))
                self.app.redraw()

    def _cells(self, listed: _Listed, match: Match) -> tuple[str, ...]:
        game, scoring = match.game, match.setup.scoring
        written = partial(score_cell, self.app.canvas, scoring, marks=match.marks)
        score, four_ways = written(game.score), str(game.four_ways)
        if match.mode.scores_apart:  # the sum would be nobody's
            four_ways = f"{game.four_ways_of(0)}-{game.four_ways_of(1)}"
            if scoring.has_points and not match.is_void:
                score = f"{written(game.score_of(0))}-{written(game.score_of(1))}"
        moves = "ended" if game.over else str(game.board.move_count)
        return listed.name, score, four_ways, moves, listed.day, match.mode.title

    def tick(self, elapsed_ms: int) -> None:
        self._read_those_in_view()

    def text(self) -> str:
        return "" if self._rows else "No game is unfinished, or has been saved by name."

    def rows(self) -> Sequence[Row]:
        return self._rows or [button("OK", self.close)]

    def _offer_kept(self, key: str, game: KeptGame) -> None:
        flow = self.app.flow
        is_a_try = flow.daily_deals.is_unfinished_try(game.identity, game.deal)
        lines = [*about_game(game.setup, game.round, is_a_try), game.day]
        is_showing = flow.is_on_table(key) and self.app.screens.bottom.shows_board
        if is_showing:
            lines.append("An open game cannot be deleted.")
        load = partial(flow.find.kept_game, key)
        delete = None if is_showing else partial(flow.delete_kept_game, key)
        self._offer(game.title, lines, load, delete, cost_of_deleting(game, is_a_try))

    def _offer_save(self, key: str, name: str, mode: Mode) -> None:
        flow, lines, cost = self.app.flow, [mode.title], ""
        if match := flow.saves.load(key):
            is_a_try = flow.daily_deals.is_unfinished_try(match.identity, match.game.deal.number)
            lines = about_save(match, is_a_try)
            if is_a_try and not flow.find.game_with_identity(match.identity):
                cost = GIVES_UP_THE_DAY
        load, delete = partial(flow.saves.load, key), partial(flow.saves.delete, key)
        self._offer(name, lines, load, delete, cost)

    def _offer(
        self,
        name: str,
        lines: list[str],
        load: Callable[[], Match | None],
        delete: Run | None,
        cost: str = "",
    ) -> None:
        def play() -> None:
            if match := load():
                open_game(self.app, match)
            else:
                self._list()

        def remove() -> None:
            assert delete
            delete()
            self._list()

        text = "\n".join(filter(None, lines))
        ask = partial(confirm_deletion, self.app, f'"{name}"', remove, cost) if delete else None
        self.app.open(Question(self.app, name, text, Row("Play", play), Row("Delete…", ask)))
