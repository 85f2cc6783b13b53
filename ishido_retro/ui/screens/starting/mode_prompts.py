"""How a mode asks its players to begin and to go on. This is Ishido's way; Ishuda has its own."""

from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.matches.setup import Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens.starting.opening import ask_next_player, start_game
from ishido_retro.ui.widgets.rows import Row


class ModePrompts:
    asks_who_plays = False  # as it starts, so the set-up need not
    shows_high_score = False
    has_own_way_on = False  # from a result, in place of the usual buttons
    keys = ""  # for the status line, which translates it
    legend = ""  # for the status line, on a machine that draws none

    def start(self, app: App, setup: Setup, deal: int | None = None) -> None:
        start_game(app, setup, deal)

    def go_back(self, app: App, resign: Run, show_result: Run) -> bool:
        """Answer Esc on the board. False leaves it to open the menus."""
        return False

    def question(self, app: App) -> str:
        """Give what a result asks, if anything."""
        return ""

    def next_game_rows(self, app: App) -> list[Row]:
        game = app.flow.game
        if game.tournament and game.wants_another_player:
            ask = partial(ask_next_player, app, game.tournament, tr("Who plays next?"))
            return [Row("next-player", tr("Next player…"), ask)]
        return [
            Row(
                "new-game",
                tr("New game"),
                partial(start_game, app, app.flow.setup_for_another()),
                key="n",
            )
        ]
