"""Ishuda's own prompts: S or T, the players' names, and ESC to play again."""

from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.play.match import Match
from ishido_retro.play.setup import ISHUDA_PLAYERS, PERSON, Seat, Setup
from ishido_retro.ui.render import table
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.widgets.dialog import Question, nothing
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import Entry

if TYPE_CHECKING:
    from ishido_retro.ui.app import App
    from ishido_retro.ui.screens.game import GameScreen

_LEGEND = "1:colour or design  2:one of each  3:two and one  4:two of each  ?:moves"


def draw_legend(canvas: Canvas) -> bool:
    """The matches along the bottom, on a machine with no room kept for them."""
    return table.draw_status(canvas, _LEGEND)


def ask_solitaire_or_tournament(app: "App", scoring: str, deal: int | None) -> None:
    def start(names: tuple[str, ...]) -> None:
        app.start(
            Setup("ishuda", scoring, tuple(Seat(PERSON, name) for name in names or ("",))), deal
        )

    def ask_name(names: tuple[str, ...]) -> None:
        def named(name: str) -> None:
            if name and len(names) + 1 < ISHUDA_PLAYERS:
                ask_name((*names, name))
            else:
                start((*names, name) if name else names)

        prompt = f"Name of player {len(names) + 1}?" + "\nLeave it empty to begin." * bool(names)
        app.open(Entry(app, "Tournament", prompt, named))

    solitaire = Row("Solitaire", partial(start, ()), key="s")
    tournament = Row("Tournament", partial(ask_name, ()), key="t")
    app.open(Question(app, "Ishuda", "Solitaire or Tournament? (S/T)", solitaire, tournament))


def escape(screen: "GameScreen") -> None:
    if screen.match.game.over:
        screen.show_result()
        return

    def give_up() -> None:
        screen.resign()
        screen.show_result()

    rows = Row("Yes, end the round", give_up, key="y"), Row("No, play on", nothing, key="n")
    screen.app.open(Question(screen.app, "Ishuda", "Play again? This round is not over.", *rows))


def again_rows(app: "App", match: Match) -> list[Row]:
    """The next player takes the same tiles; after the last, all play again with new ones."""
    following = match.next_round("")
    if following:
        yes = Row(
            f"Yes: {following.player} is up",
            partial(app.play, following),
            key="y",
            players_words=True,
        )
    else:
        yes = Row("Yes, play again", partial(app.start, match.setup), key="y")
    return [yes, Row("No", app.to_title, key="n")]
