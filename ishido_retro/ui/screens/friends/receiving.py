"""Takes a game code in, and opens what it holds."""

from collections.abc import Sequence
from functools import partial

from ishido_retro.flow.tournaments import NameRefusedError
from ishido_retro.language.messages import tr
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.duels import Duel
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.play.wrong_files import WrongFileError
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.render.columns import headings_height
from ishido_retro.ui.screens.friends import versus
from ishido_retro.ui.screens.friends.duel import DuelScreen
from ishido_retro.ui.screens.keeping.scores import ScoresScreen
from ishido_retro.ui.screens.keeping.standings import standings_cells
from ishido_retro.ui.screens.keeping.table_cells import place_columns, shortened_title
from ishido_retro.ui.screens.sharing import message
from ishido_retro.ui.screens.starting.opening import ask_next_player, open_record
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.dialog_layout import Figure, figure_gap, lines_figure, stacked
from ishido_retro.ui.widgets.rows import Row, as_buttons


def take_code(app: App, text: str) -> bool:
    """Open the game code in a text, or say why not and return false."""
    try:
        arrival = app.flow.friends.receive(text)
    except WrongFileError as error:
        refusal = error.advice
    except NameRefusedError:
        refusal = tr("That name already has a round in this tournament. Only the first counts.")
    except IshidoError as error:
        refusal = str(error)
    else:
        if isinstance(arrival, Duel):
            app.open(DuelScreen(app, arrival))
        elif isinstance(arrival, Tournament):
            app.open(TournamentInvitation(app, arrival))
        else:
            open_record(app, arrival)
        return True
    app.tell(refusal, tr("Game code"))
    return False


def take_pasted(app: App, text: str) -> None:
    if not app.flow.kiosk:
        take_code(app, text)


class TournamentInvitation(Dialog):
    """A tournament that a code has named, with the rounds that are known here."""

    def __init__(self, app: App, tournament: Tournament) -> None:
        super().__init__(app)
        self.title, self._tournament = shortened_title(app.canvas, tournament.name, ()), tournament
        self.look_again()

    def look_again(self) -> None:
        self._places = standings_cells(self.app, self._tournament)
        self.app.redraw()

    def figure(self, canvas: Canvas, width: int, spare: int) -> Figure:
        setup, gap = self._tournament.setup, figure_gap(canvas)
        lines = [message.rules_line(setup)]
        if not self._places:
            lines.append(
                tr("Everyone gets the same stones. Play your round, and then send it back.")
            )
        words = lines_figure(canvas, "\n".join(lines), width)
        room = spare - words.height - 2 * gap - headings_height(canvas)
        places = self._places[: max(0, room // canvas.look.text.height)]
        table = (
            [versus.table_figure(canvas, place_columns(setup.scoring), places)] if places else []
        )
        return stacked([words, *table], gap)

    def rows(self) -> Sequence[Row]:
        app, tournament, rows = self.app, self._tournament, []
        if not tournament.closed:
            ask = partial(ask_next_player, app, tournament, tr("Who plays?"), app.settings.name)
            rows.append(Row("play", tr("Play a round…"), ask))
        if rounds := app.flow.tournaments.standings(tournament):
            scores = partial(ScoresScreen, app, tournament.setup, rounds[0])
            rows.append(Row("standings", tr("Standings"), lambda: app.open(scores())))
        if any(map(app.flow.friends.is_own, rounds)):
            rows.reverse()
        return as_buttons([*rows, Row("close", tr("Close"), self.close)])
