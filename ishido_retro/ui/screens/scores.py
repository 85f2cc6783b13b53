"""The tables of high scores. Choosing an entry replays it."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.play.errors import RecordError
from ishido_retro.play.game import SCORINGS
from ishido_retro.play.ranking import Entry
from ishido_retro.play.records import from_record
from ishido_retro.play.setup import Setup
from ishido_retro.storage.scores import Table
from ishido_retro.ui.screens.review import ReviewScreen
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, choice, titled

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


class _View(NamedTuple):
    name: str
    table: Table
    today: bool = False


class Scores(Dialog):
    title = "High scores"
    prompts = "◄► Change  A Replay  B Back"

    def __init__(self, app: "App", setup: Setup) -> None:
        super().__init__(app)
        alone, together = Table(""), Table("", cooperative=True)
        tournaments = (Table.of(each.setup) for each in app.library.scores.tournaments())
        self._views = [
            _View("All time", alone),
            _View("Today", alone, today=True),
            _View("Co-op, all time", together),
            _View("Co-op, today", together, today=True),
            *(_View(table.tournament, table) for table in tournaments),
        ]
        self._scoring = setup.scoring
        wanted = Table.of(setup)[1:]
        self._show(next((view for view in self._views if view.table[1:] == wanted), self._views[0]))

    def _show(self, view: _View) -> None:
        self._view = view
        self._table = view.table._replace(scoring=view.table.scoring or self._scoring)
        self.entries = self.app.library.scores.entries(
            self._table, self.app.today if view.today else None
        )

    def _set_scoring(self, scoring: str) -> None:
        self._scoring = scoring
        self._show(self._view)

    def rows(self) -> Sequence[Row]:
        scoring = self._table.scoring
        scorings = (scoring,) if self._table.tournament else SCORINGS
        return [
            choice("Table", self._view, self._views, self._show, lambda view: view.name),
            choice("Scoring", scoring, scorings, self._set_scoring, titled),
            *self.entry_rows(),
        ]

    def entry_rows(self) -> list[Row]:
        rows = []
        for place, entry in enumerate(self.entries, 1):
            score, four_ways, left = entry.result
            worth = f"{left} left" if self._table.scoring == "ancient" else str(score)
            value = f"{worth} {FOUR_WAY}{four_ways}"
            rows.append(
                Row(
                    f"{place}. {entry.name}",
                    partial(self._replay, entry),
                    value,
                    players_words=True,
                )
            )
        return rows or [Row("No scores yet")]

    def _replay(self, entry: Entry) -> None:
        try:
            self.app.open(ReviewScreen(self.app, from_record(entry.record), playing=True))
        except RecordError as error:
            self.app.tell(f"This game cannot be replayed: {error}.")
