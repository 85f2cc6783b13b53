"""Ishuda's players in their places."""

from collections.abc import Sequence

from ishido_retro.play.match import Match
from ishido_retro.play.ranking import round_order
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.screens.table_cells import place_cells, place_columns, unfinished_cells
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.questions import nothing
from ishido_retro.ui.widgets.rows import Row, button


def standings_cells(canvas: Canvas, match: Match) -> list[tuple[str, ...]]:
    setup, rounds = match.setup, match.rounds
    played = [
        place_cells(canvas, setup.scoring, place, setup.name_of(seat), *rounds[seat][:2])
        for place, seat in enumerate(round_order(setup.scoring, rounds), 1)
    ]
    to_play = range(len(rounds), len(setup.seats))
    return played + [unfinished_cells(setup.name_of(seat), "to play") for seat in to_play]


class StandingsScreen(Dialog):
    title = "Standings"

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match, self.columns = match, place_columns(match.setup.scoring)
        self.move_to(-1)

    def rows(self) -> Sequence[Row]:
        places = standings_cells(self.app.canvas, self._match)
        return [
            *(Row(cells[1], nothing, cells=cells) for cells in places),
            button("OK", self.close),
        ]
