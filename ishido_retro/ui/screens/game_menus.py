"""The menus of a game, with their shortcuts. The pull-downs and the Start menu share them."""

from functools import partial

from ishido_retro.play.deals import DAILY
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens.common_rows import (
    help_rows,
    journal_rows,
    option_rows,
    quit_rows,
    save_rows,
)
from ishido_retro.ui.screens.oracle import ask_oracle
from ishido_retro.ui.screens.play import PlayScreen
from ishido_retro.ui.screens.pouch import Tracker
from ishido_retro.ui.screens.saves import save_as
from ishido_retro.ui.screens.scores import ScoresScreen
from ishido_retro.ui.screens.setup import SetupScreen
from ishido_retro.ui.screens.starting import ask_deal, start_again, start_game
from ishido_retro.ui.widgets.menus import Menu
from ishido_retro.ui.widgets.questions import confirm
from ishido_retro.ui.widgets.rows import Row, ticked


def game_menus(screen: PlayScreen) -> list[Menu]:
    return [
        Menu("Game", partial(_game_rows, screen)),
        Menu("Move", partial(_move_rows, screen)),
        Menu("Oracle", partial(_oracle_rows, screen)),
        Menu("Options", partial(option_rows, screen.app)),
        Menu("Help", partial(help_rows, screen.app)),
    ]


def _game_rows(screen: PlayScreen) -> list[Row]:
    app, game = screen.app, screen.match.game
    start = partial(start_game, app, app.flow.setup_for_another())

    def leaving(run: Run) -> Run:
        if game.over or not game.moves:
            return run
        return partial(confirm, app, "New game", "Leave this game unfinished?", "Leave it", run)

    resign = partial(confirm, app, "Resign", "End the game here?", "Resign", screen.resign)
    saving = [] if app.flow.kiosk else [Row("Save as…", partial(save_as, app), key="s")]
    return [
        Row("New game", leaving(start), key="n"),
        Row("Same deal again", leaving(partial(start_again, app)), key="a"),
        Row("Deal by number…", leaving(partial(ask_deal, app, start))),
        Row("Deal of the day", leaving(partial(start, DAILY))),
        Row("Choose a mode…", lambda: app.open(SetupScreen(app))),
        *saving,
        *save_rows(app),
        Row("High scores", lambda: app.open(ScoresScreen(app, screen.match.setup))),
        Row("Result", screen.show_result) if game.over else Row("Resign", resign),
        Row("Title screen", app.to_title),
        *quit_rows(app),
    ]


def _move_rows(screen: PlayScreen) -> list[Row]:
    app, match = screen.app, screen.match
    return [
        Row("Undo", screen.undo if match.can_undo else None, key="u"),
        Row("Redo", screen.redo if match.can_redo else None, key="r"),
        Row("Count squares", screen.count_legal, key="?"),
        Row(ticked("Mark squares", screen.show_legal), screen.toggle_legal, key="m"),
        Row(ticked("Light matches", screen.show_kin), screen.toggle_kin, key="l"),
        Row("Stones to come", lambda: app.open(Tracker(app, match.game)), key="t"),
        Row("Hint", screen.hint if screen.persons_turn else None, key="h"),
        Row("Peek", None if match.game.over else screen.peek, key="p"),
    ]


def _oracle_rows(screen: PlayScreen) -> list[Row]:
    ask = None if screen.match.game.over else partial(ask_oracle, screen.app, screen.say)
    return [Row("Ask a question…", ask, key="o"), *journal_rows(screen.app)]
