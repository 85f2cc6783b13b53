"""The high scores and the tournaments' standings. An entry can be replayed, renamed or removed."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ishido_retro.flow.tournaments import NameRefusedError
from ishido_retro.language.messages import tr, tr_context, tr_noop
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.keeping.ranking import TABLE_SIZE, Table, Tournament
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import deal_title
from ishido_retro.play.rules.scorings import SCORING_BY_NAME, Scoring
from ishido_retro.play.text.names import NAME_LIMIT
from ishido_retro.ui.app import App
from ishido_retro.ui.render.calendar import date_text
from ishido_retro.ui.render.columns import Column
from ishido_retro.ui.render.spacing import has_tall_rows
from ishido_retro.ui.screens import phrases
from ishido_retro.ui.screens.board.wording import wording_of
from ishido_retro.ui.screens.keeping.table_cells import (
    date_column,
    place_cells,
    place_columns,
    player_of,
    shortened_title,
)
from ishido_retro.ui.screens.review.screen import open_review
from ishido_retro.ui.screens.sharing.screen import invite_rows
from ishido_retro.ui.screens.starting.opening import offer_to_close, tournament_label
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import Question, confirm
from ishido_retro.ui.widgets.rows import Row, as_buttons, button, choice, heading, stepped, title_of
from ishido_retro.ui.widgets.text_box import TextBox

_MORE = tr_noop("Select a score for more")  # where some columns have no room
_CHOICES = 2  # the most rows above the entries


class _Page(NamedTuple):
    title: str
    cooperative: bool = False
    today: bool = False
    tournament: Tournament | None = None

    @property
    def key(self) -> tuple[bool, bool, str]:
        return self.cooperative, self.today, self.tournament.identity if self.tournament else ""

    def is_for(self, setup: Setup, game: KeptGame | None) -> bool:
        if not (self.tournament and setup.mode.has_events):
            return not (self.tournament or setup.mode.has_events) and (
                self.cooperative == setup.mode.shares_a_score
            )
        if game:
            return self.tournament.identity == game.tournament
        return self.tournament.name == setup.tournament


class ScoresScreen(Dialog):
    most_rows = _CHOICES + TABLE_SIZE
    prompts = tr_noop("◄► Change  A Choose  B Back")

    def __init__(self, app: App, setup: Setup, game: KeptGame | None = None) -> None:
        """Open on the set-up's high scores, and at the game's entry if it has one."""
        super().__init__(app)
        self._scoring = setup.scoring
        self._list_pages()
        its_own = [page for page in self._pages if page.is_for(setup, game)]
        for page in its_own if game else ():
            self._show(page)
            for place, entry in enumerate(self.entries):
                if game and entry.is_same_copy(game):
                    self.move_to(len(self._choices()) + place)
                    return
        self._show((its_own or self._pages)[0])

    def _list_pages(self) -> None:
        """List the high scores, and each tournament but Ishuda's, whose result has its places."""
        events = [each for each in self.app.flow.tournaments.listing() if not each.players]
        self._pages = [
            _Page(tr("All time")),
            _Page(tr("Today"), today=True),
            _Page(tr("Co-op, all time"), cooperative=True),
            _Page(tr("Co-op, today"), cooperative=True, today=True),
            *(_Page(tournament_label(each, events), tournament=each) for each in events),
        ]

    def look_again(self) -> None:
        self._list_pages()
        same = (page for page in self._pages if page.key == self._page.key)
        self._show(next(same, self._pages[0]))
        self.app.redraw()

    def _show(self, page: _Page) -> None:
        self._page, flow = page, self.app.flow
        self.title = tr("Standings") if page.tournament else tr("High scores")
        self._may_close = page.tournament is not None and flow.tournaments.may_close(
            page.tournament
        )
        if page.tournament:
            self.entries = flow.tournaments.standings(page.tournament)
        else:
            self.entries = flow.tables.best(Table(self._scoring, page.cooperative), page.today)
        deal = Column(tr_context("column", "Deal"), spoken=tr("Deal {number}", number="{}"))
        self.columns = (*place_columns(self._its_scoring), date_column(), deal)

    @property
    def _its_scoring(self) -> Scoring:
        return self._page.tournament.setup.scoring if self._page.tournament else self._scoring

    def _set_scoring(self, scoring: Scoring) -> None:
        if not self._page.tournament:
            self._scoring = scoring
            self._show(self._page)

    def rows(self) -> Sequence[Row]:
        closing = [] if self._closes_from_an_entry else self._closing_rows()
        if self._page.tournament and self._page.tournament.closed and not self.app.canvas.finger[1]:
            closing = [heading(tr("Final standings"))]
        return [*self._choices(), *self.entry_rows(), *closing]

    @property
    def _closes_from_an_entry(self) -> bool:
        """Whether closing is offered with each entry. On a phone a button would hide two."""
        return bool(self.app.canvas.finger[1] and self.entries) and not self.app.flow.kiosk

    def _closing_rows(self) -> list[Row]:
        tournament = self._page.tournament
        if tournament is None or not self._may_close:
            return []
        return [
            *as_buttons(invite_rows(self.app, tournament)),
            button(
                "close-tournament",
                tr("End tournament…"),
                partial(offer_to_close, self.app, tournament),
            ),
        ]

    def _label_of(self, page: _Page) -> str:
        """Name a page. A tournament's name is shortened so that it differs from the others."""
        if not page.tournament:
            return page.title
        canvas, titles = self.app.canvas, (each.title for each in self._pages)
        return canvas.look.text.fit_name(page.title, self.width(canvas, ()) * 2 // 5, titles)

    def _choices(self) -> list[Row]:
        table = choice(
            "table", tr("Show"), self._page, self._pages, self._show, self._label_of, tr(_MORE)
        )
        if self._page.tournament and self.app.canvas.finger[1]:
            return [table]  # it has one scoring, and rows for a finger leave little room
        scorings = list(SCORING_BY_NAME.values())
        if has_tall_rows(self.app.canvas):  # the two share a line, so that scores are in view
            next_scoring = partial(self._set_scoring, stepped(scorings, self._scoring, 1))
            return [table._replace(label=f"{self._scoring.title} ►", run=next_scoring)]
        scoring = choice(
            "scoring",
            tr("Scoring"),
            self._its_scoring,
            scorings,
            self._set_scoring,
            title_of,
            tr(_MORE),
        )
        return [table, scoring]

    def entry_rows(self) -> list[Row]:
        rows = [self._row(place, entry) for place, entry in enumerate(self.entries, 1)]
        return rows or [Row("no-scores-yet", tr("No scores yet"))]

    def _row(self, place: int, entry: KeptGame) -> Row:
        choose = partial(self._replay if self.app.flow.kiosk else self._offer, entry)
        deal = "" if entry.deal_number is None else str(entry.deal_number)
        cells = (*place_cells(self.app.canvas, place, entry), date_text(entry.day), deal)
        return Row(f"place-{place}", f"{place}. {player_of(entry)}", choose, cells=cells)

    def _offer(self, entry: KeptGame) -> None:
        app = self.app
        name = shortened_title(app.canvas, player_of(entry), map(player_of, self.entries))
        text = tr("Remove this score for good? The game itself is kept.")
        remove = partial(
            confirm, app, name, text, tr("Remove"), partial(app.flow.tables.remove, entry)
        )
        rows = (
            Row("replay", tr("Replay"), partial(self._replay, entry)),
            Row("rename", tr("Rename…"), partial(self._ask_name, entry)),
            Row("remove", tr("Remove…"), remove),
            *(self._closing_rows() if self._closes_from_an_entry else ()),
        )
        text = f"{_account(entry)}\n{date_text(entry.day)} • {deal_title(entry.deal_number)}"
        app.open(Question(app, name, text, *rows))

    def _ask_name(self, entry: KeptGame, why_again: str = "") -> None:
        def rename(name: str) -> None:
            try:
                if name:
                    self.app.flow.tables.rename(entry, name)
            except NameRefusedError as refusal:
                self._ask_name(entry, str(refusal))

        prompt = "\n".join(filter(None, (why_again, tr("Enter a new name:"))))
        suggestion = self.app.look.text.written(entry.name)[:NAME_LIMIT]
        self.app.open(TextBox(self.app, tr("Rename"), prompt, rename, suggestion))

    def _replay(self, entry: KeptGame) -> None:
        if not entry.over:
            self.app.tell(tr("This round can be replayed once it has ended."))
        elif not entry.has_a_move:
            self.app.tell(tr("This round has no moves to replay."))
        else:
            open_review(self.app, entry, playing=True)


def _account(entry: KeptGame) -> str:
    score, four_ways, left = entry.result
    if not entry.over:
        return tr("Still playing")
    parts = [wording_of(entry.setup.mode).left(left), phrases.four_ways_made(four_ways)]
    if entry.setup.scoring.has_points and not entry.is_void:
        parts.insert(0, phrases.points(score))
    return " • ".join(parts)


def open_scores(app: App) -> None:
    """Open on the high scores of the game last played."""
    flow = app.flow
    game = flow.in_play.kept if flow.in_play else flow.games.latest()
    app.open(ScoresScreen(app, game.setup if game else flow.quick_setup(), game))
