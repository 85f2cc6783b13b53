"""Everything that the menus offer, and its shortcut. The pull-downs and the Start menu share it."""

from functools import partial
from typing import TYPE_CHECKING

from ishido_retro.play.deals import daily_deal
from ishido_retro.play.setup import Setup
from ishido_retro.ui.editor.set_list import Stonesets
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens import files, oracle, saves
from ishido_retro.ui.screens.chooser import Chooser
from ishido_retro.ui.screens.guide import GUIDE
from ishido_retro.ui.screens.menus import Menu
from ishido_retro.ui.screens.pouch import Tracker
from ishido_retro.ui.screens.scores import Scores
from ishido_retro.ui.screens.settings import SettingsScreen
from ishido_retro.ui.screens.setup import SetupScreen
from ishido_retro.ui.screens.tutorial import Tutorial
from ishido_retro.ui.widgets.dialog import confirm
from ishido_retro.ui.widgets.pages import Pages
from ishido_retro.ui.widgets.rows import Row
from ishido_retro.ui.widgets.text_box import ask_deal

if TYPE_CHECKING:
    from ishido_retro.ui.app import App
    from ishido_retro.ui.screens.game import GameScreen


def menus_of(screen: "GameScreen") -> list[Menu]:
    return [
        Menu("Game", partial(_game_rows, screen)),
        Menu("Move", partial(_move_rows, screen)),
        Menu("Oracle", partial(_oracle_rows, screen)),
        Menu("Options", partial(option_rows, screen.app)),
        Menu("Help", partial(help_rows, screen.app)),
    ]


def _game_rows(screen: "GameScreen") -> list[Row]:
    app, match = screen.app, screen.match
    game = match.game
    # A tournament has its one deal, so any other deal is a game of Solitaire.
    setup = Setup(scoring=game.scoring) if match.setup.mode == "tournament" else match.setup

    def leaving(run: Run) -> Run:
        if game.over or not game.moves:
            return run
        return partial(confirm, app, "New game", "Leave this game unfinished?", "Leave it", run)

    resign = partial(confirm, app, "Resign", "End the game here?", "Resign", screen.resign)
    return [
        Row("New game", leaving(partial(app.start, setup)), key="n"),
        Row("Same deal again", leaving(partial(app.start, setup, game.deal)), key="a"),
        Row("Deal by number…", leaving(partial(ask_deal, app, partial(app.start, setup)))),
        Row("Deal of the day", leaving(lambda: app.start(setup, daily_deal(app.home.today())))),
        Row("Choose a mode…", lambda: app.open(SetupScreen(app))),
        *([] if app.home.kiosk else [Row("Save as…", partial(saves.save_as, app, match), key="s")]),
        *save_rows(app),
        Row("High scores", lambda: app.open(Scores(app, match.setup))),
        Row("Result", screen.show_result) if game.over else Row("Resign", resign),
        Row("Title screen", app.to_title),
        *quit_rows(app),
    ]


def _move_rows(screen: "GameScreen") -> list[Row]:
    app, match, going = screen.app, screen.match, not screen.match.game.over
    return [
        Row("Undo", screen.undo if match.can_undo else None, key="u"),
        Row("Redo", screen.redo if match.can_redo else None, key="r"),
        Row("Count squares", screen.count_legal, key="?"),
        Row("Mark squares" + " ✓" * screen.show_legal, screen.toggle_legal, key="m"),
        Row("Light matches" + " ✓" * screen.show_kin, screen.toggle_kin, key="l"),
        Row("Stones to come", lambda: app.open(Tracker(app, match.game)), key="t"),
        Row("Hint", screen.hint if screen.persons_turn else None, key="h"),
        Row("Peek", screen.peek if going else None, key="p"),
    ]


def _oracle_rows(screen: "GameScreen") -> list[Row]:
    app, match = screen.app, screen.match
    ask = None if match.game.over else partial(oracle.ask, app, match, screen.say)
    return [Row("Ask a question…", ask, key="o"), *journal_rows(app)]


def save_rows(app: "App") -> list[Row]:
    return [] if app.home.kiosk else [Row("Saved games…", lambda: app.open(saves.Saves(app)))]


def journal_rows(app: "App") -> list[Row]:
    return (
        [] if app.home.kiosk else [Row("Journal", lambda: app.open(oracle.Journal(app)), key="j")]
    )


def quit_rows(app: "App") -> list[Row]:
    return [Row("Quit", app.quit)] if app.home.can_quit else []


def option_rows(app: "App") -> list[Row]:
    rows = [Row("Display, stones…", lambda: app.open(Chooser(app)), key="d")]
    if app.home.kiosk:
        return rows
    return [
        *rows,
        Row("Settings…", lambda: app.open(SettingsScreen(app))),
        Row("Stone editor…", lambda: app.open(Stonesets(app))),
        Row("Your data…", partial(files.offer_backup, app)),
    ]


def help_rows(app: "App") -> list[Row]:
    def read(title: str) -> None:
        app.open(Pages(app, title, GUIDE[title]))

    pages = [Row(title, partial(read, title)) for title in GUIDE]
    return [Row("Tutorial", lambda: app.open(Tutorial(app))), *pages]
