"""Ishuda's players in their places."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.keeping.table_cells import place_cells, place_columns, unfinished_cells
from ishido_retro.ui.screens.review.screen import open_review
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import nothing
from ishido_retro.ui.widgets.rows import Row, button


def standings_cells(app: App, tournament: Tournament) -> list[tuple[str, ...]]:
    tournaments = app.flow.tournaments
    rounds = enumerate(tournaments.standings(tournament), 1)
    played = [place_cells(app.canvas, place, game) for place, game in rounds]
    to_play = tournaments.still_to_play(tournament)
    return played + [unfinished_cells(name, tr("to play")) for name in to_play]


def open_standings(app: App, tournament: Tournament) -> None:
    app.open(StandingsScreen(app, tournament))


class StandingsScreen(Dialog):
    """Lists the players, and opens the chosen round in the review."""

    def __init__(self, app: App, tournament: Tournament) -> None:
        super().__init__(app)
        self.title = tr("Standings")
        self._tournament, self.columns = tournament, place_columns(tournament.setup.scoring)
        self.look_again()
        if not self._laid_out(app.canvas)[0].scrolls:  # or the winner would be out of sight
            self.move_to(-1)

    def look_again(self) -> None:
        app, rounds = self.app, self.app.flow.tournaments.standings(self._tournament)
        reviews = [partial(open_review, app, it) if it.has_a_move else nothing for it in rounds]
        self._rows = [
            Row(
                f"place-{at + 1}",
                cells[1],
                reviews[at] if at < len(reviews) else nothing,
                cells=cells,
            )
            for at, cells in enumerate(standings_cells(app, self._tournament))
        ]
        app.redraw()

    def rows(self) -> Sequence[Row]:
        return [*self._rows, button("ok", tr("OK"), self.close)]
