"""The ways into a game: each asks what it must, tells the flow, and shows the board."""

from collections.abc import Callable, Sequence
from functools import partial

from ishido_retro.flow.flow import HiddenRoundError
from ishido_retro.flow.tournaments import NameRefusedError
from ishido_retro.language.messages import tr
from ishido_retro.play.errors import IllegalMoveError, IshidoError, RecordError
from ishido_retro.play.keeping.duels import Duel
from ishido_retro.play.keeping.kept_game import KeptGame, Save
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import TURNS, Action
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.render.scoreboard import short_name
from ishido_retro.ui.widgets.questions import Question, confirm, nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import DIGIT_KEYS, TextBox


def unless_refused(app: App, run: Run) -> None:
    """Do something with a game, or say why not and what would help."""
    try:
        run()
    except HiddenRoundError as refusal:
        if not app.flow.tournaments.may_close(refusal.tournament):
            app.tell(str(refusal), tr("Tournament"))
            return
        close = partial(offer_to_close, app, refusal.tournament, partial(unless_refused, app, run))
        rows = Row("ok", tr("OK"), nothing), Row("close-it", tr("End it…"), close)
        app.open(Question(app, tr("Tournament"), str(refusal), *rows))
    except (IllegalMoveError, RecordError):
        app.tell(tr("This game cannot be opened: its stored moves are damaged."))
    except IshidoError as refusal:
        app.tell(str(refusal))


def offer_to_close(app: App, tournament: Tournament, then: Run = nothing) -> None:
    def close() -> None:
        app.flow.tournaments.close(tournament)
        then()

    text = tr("End the tournament? Nobody else can join, and every round can be reviewed.")
    if under_way := [it for it in app.flow.tournaments.standings(tournament) if not it.over]:
        text += "\n" + tr(
            "{name} is still playing.", name=short_name(app.canvas, under_way[0].name)
        )
    confirm(app, tr("Tournament"), text, tr("End it"), close)


def _show_after(app: App, take_up: Run) -> None:
    def show() -> None:
        take_up()
        app.to_game()

    unless_refused(app, show)


def start_game(app: App, setup: Setup, deal: int | None = None) -> None:
    _show_after(app, partial(app.flow.start, setup, deal))


def start_again(app: App) -> None:
    _show_after(app, app.flow.start_again)


def open_game(app: App, game: KeptGame, save: Save | None = None) -> None:
    _show_after(app, partial(app.flow.open, game, save))


def open_record(app: App, match: Match) -> None:
    _show_after(app, partial(app.flow.open_record, match))


def answer_friend(app: App, duel: Duel) -> None:
    _show_after(app, partial(app.flow.answer, duel))


class _OpenElsewhere(Question):
    def dismiss(self) -> None:
        self.app.to_title()

    def act(self, action: Action) -> None:
        """Ignore Tab, which with Enter places a stone unseen and so must not leave the game."""
        if action not in TURNS:
            super().act(action)


def ask_about_other_window(app: App, game: KeptGame) -> None:
    if game.over:
        text, label = tr("This game has ended in another window."), tr("See it here")
    else:
        text, label = tr("This game is open in another window."), tr("Play it here")
    rows = (
        Row("go-on", label, partial(open_game, app, game)),
        Row("title-screen", tr("Title screen"), app.to_title),
    )
    app.open(_OpenElsewhere(app, tr("Another window"), text, *rows))


def start_round(app: App, tournament: Tournament, player: str) -> None:
    try:
        app.flow.start_round(tournament, player)
    except NameRefusedError as refusal:
        ask_again = partial(ask_next_player, app, tournament, f"{refusal}\n" + tr("Who plays?"))
        if begun := refusal.its_round:
            text = tr("{name}'s round is not finished.", name=short_name(app.canvas, begun.name))
            go_on = Row("go-on-with-it", tr("Continue"), partial(open_game, app, begun))
            app.open(
                Question(
                    app,
                    tr("Tournament"),
                    text,
                    go_on,
                    Row("another-name", tr("Another name…"), ask_again),
                )
            )
        else:
            ask_again()
    except IshidoError as refusal:
        app.tell(str(refusal))
    else:
        app.to_game()


def ask_next_player(app: App, tournament: Tournament, prompt: str, name: str = "") -> None:
    start = partial(start_round, app, tournament)
    app.open(TextBox(app, tr("Tournament"), prompt, start, name))


def ask_deal(app: App, chosen: Callable[[int], object]) -> None:
    def done(digits: str) -> None:
        if digits:
            chosen(int(digits))

    app.open(
        TextBox(
            app,
            tr("Deal by number"),
            tr("Any number, up to 9 digits"),
            done,
            limit=9,
            keys=DIGIT_KEYS,
        )
    )


def tournament_label(tournament: Tournament | None, among: Sequence[Tournament]) -> str:
    """Give its name, and its deal too if another has that name."""
    if tournament is None:
        return tr("New")
    has_a_namesake = sum(each.name == tournament.name for each in among) > 1
    if has_a_namesake and isinstance(tournament.deal, int):
        return f"{tournament.name}, {tournament.deal}"
    return tournament.name
