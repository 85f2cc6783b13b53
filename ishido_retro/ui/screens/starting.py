"""The ways into a game: each asks what it must, tells the flow, and shows the table."""

from collections.abc import Callable
from functools import partial

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.match import Match
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.widgets.questions import Question
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import DIGIT_KEYS, TextBox


def start_game(app: App, setup: Setup, deal: int | None = None) -> None:
    app.flow.start(setup, deal)
    app.to_game()


def start_again(app: App) -> None:
    app.flow.start_again()
    app.to_game()


def open_game(app: App, match: Match) -> None:
    app.flow.open(match)
    app.to_game()


def start_round(app: App, setup: Setup, player: str, deal: int | None = None) -> None:
    try:
        app.flow.start_round(setup, player, deal)
    except IshidoError as refusal:
        app.tell(str(refusal))
    else:
        app.to_game()


def ask_deal(app: App, chosen: Callable[[int], object]) -> None:
    def done(digits: str) -> None:
        if digits:
            chosen(int(digits))

    app.open(TextBox(app, "Deal by number", "0 to 999,999,999", done, limit=9, keys=DIGIT_KEYS))


def ask_ishudas_players(app: App, setup: Setup, deal: int | None = None) -> None:
    def start(names: tuple[str, ...]) -> None:
        seats = tuple(Seat(name=name) for name in names) or (Seat(),)
        start_game(app, setup._replace(seats=seats), deal)

    def ask_name(names: tuple[str, ...]) -> None:
        def named(name: str) -> None:
            if not name:
                start(names)
            elif len(names) + 1 == setup.mode.most_seats:
                start((*names, name))
            else:
                ask_name((*names, name))

        prompt = f"Name of player {len(names) + 1}?"
        if names:
            prompt += "\nLeave it empty to begin."
        app.open(TextBox(app, "Tournament", prompt, named))

    solitaire = Row("Solitaire", partial(start, ()), key="s")
    tournament = Row("Tournament", partial(ask_name, ()), key="t")
    app.open(Question(app, "Ishuda", "Solitaire or Tournament? (S/T)", solitaire, tournament))
