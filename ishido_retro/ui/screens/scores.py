"""The tables of high scores. An entry can be replayed, renamed or removed."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.flow.tables import NameTakenError
from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.play.errors import RecordError
from ishido_retro.play.marks import Mark
from ishido_retro.play.notation import counted
from ishido_retro.play.ranking import TABLE_SIZE, ScoreEntry, Table, Tournament
from ishido_retro.play.records import from_record
from ishido_retro.play.scorings import SCORING_BY_NAME, Scoring
from ishido_retro.play.setup import Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.review import open_review
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import Question, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, choice, title_of
from ishido_retro.ui.widgets.text_box import TextBox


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
    most_rows = 2 + TABLE_SIZE
    prompts = "◄► Change  A Choose  B Back"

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
        choose = partial(self._replay if self.app.flow.kiosk else self._offer, entry)
        return Row(f"{place}. {_name(entry)}", choose, self._worth(entry), players_words=True)

    def _worth(self, entry: ScoreEntry) -> str:
        score, four_ways, left = entry.result
        worth = str(score) if self._table.scoring.has_points else f"{left} left"
        if entry.under_way:
            return "playing"
        if Mark.PEEKED in entry.marks:
            return "void"
        return f"{worth} assisted" if entry.marks else f"{worth} {FOUR_WAY}{four_ways}"

    def _account(self, entry: ScoreEntry) -> str:
        score, four_ways, left = entry.result
        if entry.under_way:
            return "The round is under way"
        parts = [counted(four_ways, "four-way"), f"{left} left"]
        if self._table.scoring.has_points and Mark.PEEKED not in entry.marks:
            parts.insert(0, counted(score, "point"))
        return ", ".join(parts)

    def _offer(self, entry: ScoreEntry) -> None:
        app, name = self.app, _name(entry)
        remove = partial(self._remove, entry)
        rows = (
            Row("Replay", partial(self._replay, entry)),
            Row("Rename…", partial(self._ask_name, entry, "The name for this entry:")),
            Row("Remove…", partial(confirm_deletion, app, f'the entry of "{name}"', remove)),
        )
        app.open(Question(app, name, f"{self._account(entry)}\n{entry.day}", *rows))

    def _ask_name(self, entry: ScoreEntry, prompt: str) -> None:
        def rename(name: str) -> None:
            try:
                self.app.flow.rename_entry(self._table, entry.identity, name or entry.name)
            except NameTakenError as taken:
                self._ask_name(entry, f"{taken} Another name:")
            self._show(self._page)

        self.app.open(TextBox(self.app, "Rename", prompt, rename, entry.name))

    def _remove(self, entry: ScoreEntry) -> None:
        self.app.flow.tables.remove(self._table, entry.identity)
        self._show(self._page)

    def _replay(self, entry: ScoreEntry) -> None:
        if entry.under_way:
            self.app.tell("This round is still being played.")
            return
        try:
            match = from_record(entry.record)
        except RecordError as error:
            self.app.tell(f"This game cannot be replayed: {error}.")
        else:
            open_review(self.app, match, playing=True)


def _name(entry: ScoreEntry) -> str:
    return entry.name or "Player"
