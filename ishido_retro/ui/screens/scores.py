"""The tables of high scores. Choosing an entry replays it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.play.errors import RecordError
from ishido_retro.play.ranking import ScoreEntry, Table, Tournament
from ishido_retro.play.records import from_record
from ishido_retro.play.scorings import SCORING_BY_NAME, Scoring
from ishido_retro.play.setup import Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.review import ReviewScreen
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, choice, title_of


class _Page(NamedTuple):
    title: str
    cooperative: bool = False
    today: bool = False
    tournament: Tournament | None = None

    def table(self, scoring: Scoring) -> Table:
        if self.tournament:
            return Table.of(self.tournament.setup)
        return Table(scoring, self.cooperative)


class ScoresScreen(Dialog):
    title = "High scores"
    prompts = "◄► Change  A Replay  B Back"

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._pages = [
            _Page("All time"),
            _Page("Today", today=True),
            _Page("Co-op, all time", cooperative=True),
            _Page("Co-op, today", cooperative=True, today=True),
            *(_Page(each.name, tournament=each) for each in app.flow.tables.tournaments()),
        ]
        self._scoring = setup.scoring
        its_own = (page for page in self._pages if page.table(setup.scoring) == Table.of(setup))
        self._show(next(its_own, self._pages[0]))

    def _show(self, page: _Page) -> None:
        self._page, self._table = page, page.table(self._scoring)
        self.entries = self.app.flow.tables.best(self._table, page.today)

    def _set_scoring(self, scoring: Scoring) -> None:
        self._scoring = scoring
        self._show(self._page)

    def rows(self) -> Sequence[Row]:
        scoring = self._table.scoring
        scorings = [scoring] if self._table.tournament else list(SCORING_BY_NAME.values())
        return [
            choice("Table", self._page, self._pages, self._show, title_of),
            choice("Scoring", scoring, scorings, self._set_scoring, title_of),
            *self.entry_rows(),
        ]

    def entry_rows(self) -> list[Row]:
        rows = [self._row(place, entry) for place, entry in enumerate(self.entries, 1)]
        return rows or [Row("No scores yet")]

    def _row(self, place: int, entry: ScoreEntry) -> Row:
        score, four_ways, left = entry.result
        worth = str(score) if self._table.scoring.has_points else f"{left} left"
        label, value = f"{place}. {entry.name}", f"{worth} {FOUR_WAY}{four_ways}"
        return Row(label, partial(self._replay, entry), value, players_words=True)

    def _replay(self, entry: ScoreEntry) -> None:
        try:
            self.app.open(ReviewScreen(self.app, from_record(entry.record), playing=True))
        except RecordError as error:
            self.app.tell(f"This game cannot be replayed: {error}.")
