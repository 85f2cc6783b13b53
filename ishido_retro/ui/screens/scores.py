"""The tables of high scores. An entry can be replayed, renamed or removed."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.flow.tables import NameTakenError
from ishido_retro.play.deals import deal_title
from ishido_retro.play.errors import RecordError
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Match
from ishido_retro.play.notation import counted
from ishido_retro.play.ranking import TABLE_SIZE, ScoreEntry, Table, Tournament
from ishido_retro.play.records import from_record
from ishido_retro.play.scorings import SCORING_BY_NAME, Scoring
from ishido_retro.play.setup import Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.screens.review import open_review
from ishido_retro.ui.screens.table_cells import DATE, place_cells, place_columns, unfinished_cells
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import Question, confirm_deletion
from ishido_retro.ui.widgets.rows import Row, choice, title_of
from ishido_retro.ui.widgets.text_box import TextBox

_MORE = "Go to an entry to see its deal"  # where some columns have no room
_CHOICES = 2  # the most rows above the entries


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
    most_rows = _CHOICES + TABLE_SIZE
    prompts = "◄► Change  A Choose  B Back"

    def __init__(self, app: App, setup: Setup, match: Match | None = None) -> None:
        """It opens on the setup's table, and at the match's entry if it has one."""
        super().__init__(app)
        self._pages = [
            _Page("All time"),
            _Page("Today", today=True),
            _Page("Co-op, all time", cooperative=True),
            _Page("Co-op, today", cooperative=True, today=True),
            *(_Page(each.name, tournament=each) for each in app.flow.tables.tournaments()),
        ]
        self._scoring = setup.scoring
        its_own = [page for page in self._pages if page.table(setup.scoring) == Table.of(setup)]
        for page in its_own if match else ():
            self._show(page)
            identities = [entry.identity for entry in self.entries]
            if match and match.identity in identities:
                self.move_to(len(self._choices()) + identities.index(match.identity))
                return
        self._show((its_own or self._pages)[0])

    def _show(self, page: _Page) -> None:
        self._page, self._table = page, page.table(self._scoring)
        self.entries = self.app.flow.tables.best(self._table, page.today)
        self.columns = (*place_columns(self._table.scoring), DATE, Column("Deal", spoken="Deal {}"))

    def _set_scoring(self, scoring: Scoring) -> None:
        self._scoring = scoring
        self._show(self._page)

    def rows(self) -> Sequence[Row]:
        return [*self._choices(), *self.entry_rows()]

    def _choices(self) -> list[Row]:
        table = choice("Table", self._page, self._pages, self._show, title_of, _MORE)
        if self._table.tournament and self.app.canvas.finger[1]:
            return [table]  # it has one scoring, and rows for a finger leave little room
        scoring = self._table.scoring
        scorings = [scoring] if self._table.tournament else list(SCORING_BY_NAME.values())
        return [table, choice("Scoring", scoring, scorings, self._set_scoring, title_of, _MORE)]

    def entry_rows(self) -> list[Row]:
        rows = [self._row(place, entry) for place, entry in enumerate(self.entries, 1)]
        return rows or [Row("No scores yet")]

    def _row(self, place: int, entry: ScoreEntry) -> Row:
        choose = partial(self._replay if self.app.flow.kiosk else self._offer, entry)
        return Row(f"{place}. {_name(entry)}", choose, cells=self._cells(place, entry))

    def _cells(self, place: int, entry: ScoreEntry) -> tuple[str, ...]:
        canvas, scoring, name = self.app.canvas, self._table.scoring, _name(entry)
        if entry.under_way:
            cells = unfinished_cells(name, "playing")
        else:
            cells = place_cells(canvas, scoring, place, name, entry.result, entry.marks)
        return (*cells, entry.day, "" if entry.deal is None else str(entry.deal))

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
        text = f"{self._account(entry)}\n{entry.day} • {deal_title(entry.deal)}"
        app.open(Question(app, name, text, *rows))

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


def open_scores(app: App) -> None:
    """On the table of the game last played."""
    match = app.flow.last_match
    app.open(ScoresScreen(app, match.setup if match else _setup_before_this_run(app), match))


def _setup_before_this_run(app: App) -> Setup:
    if app.settings.setup.tournament:
        return app.settings.setup
    finished = app.flow.logbook.games()
    return finished[-1].setup if finished else app.flow.quick_setup()


def _name(entry: ScoreEntry) -> str:
    return entry.name or "Player"
