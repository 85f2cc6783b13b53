"""The menus of a game, with their shortcuts. The pull-downs and the Start menu share them."""

from functools import partial

from ishido_retro.play.matches.marks import Help
from ishido_retro.ui.app import App
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens.board.pouch import Tracker
from ishido_retro.ui.screens.common_rows import (
    games_rows,
    help_rows,
    journal_rows,
    option_rows,
    quit_rows,
)
from ishido_retro.ui.screens.game.coached import CoachedScreen
from ishido_retro.ui.screens.keeping.daily import open_daily_deal
from ishido_retro.ui.screens.keeping.saves import save_as
from ishido_retro.ui.screens.keeping.scores import open_scores
from ishido_retro.ui.screens.links import link_rows
from ishido_retro.ui.screens.oracle.reading import ask_oracle
from ishido_retro.ui.screens.puzzles.screen import open_puzzles
from ishido_retro.ui.screens.starting.opening import ask_deal, start_again, start_game
from ishido_retro.ui.screens.starting.setup import SetupScreen
from ishido_retro.ui.widgets.menus import Menu
from ishido_retro.ui.widgets.questions import confirm
from ishido_retro.ui.widgets.rows import Row, heading, ticked


def game_menus(screen: CoachedScreen) -> list[Menu]:
    return [
        Menu("game", "Game", partial(_game_rows, screen)),
        Menu("move", "Move", partial(_move_rows, screen)),
        Menu("oracle", "Oracle", partial(_oracle_rows, screen)),
        Menu("options", "Options", partial(option_rows, screen.app)),
        Menu("help", "Help", partial(help_rows, screen.app)),
    ]


def _game_rows(screen: CoachedScreen) -> list[Row]:
    app, match = screen.app, screen.match
    start, leaving = partial(start_game, app, app.flow.setup_for_another()), partial(_leaving, app)
    again = (
        leaving(partial(start_again, app), "Same deal again")
        if screen.in_play.may_play_deal_again
        else None
    )
    daily = partial(open_daily_deal, app)
    saving = (
        []
        if app.flow.kiosk
        else [Row("save-as", "Save as…", partial(save_as, app, screen.say), key="s")]
    )
    return [
        Row("new-game", "New game", leaving(start), key="n"),
        Row("same-deal-again", "Same deal again", again, key="a"),
        Row("deal-by-number", "Deal by number…", leaving(partial(ask_deal, app, start))),
        Row("daily-deal", "Daily deal", leaving(daily) if app.flow.kiosk else daily),
        Row("puzzles", "Puzzles", partial(open_puzzles, app)),
        Row("choose-a-mode", "Choose a mode…", lambda: app.open(SetupScreen(app))),
        *saving,
        *games_rows(app),
        *link_rows(app, match),
        Row("high-scores", "High scores", partial(open_scores, app)),
        Row("result", "Result", screen.show_result)
        if match.game.over
        else Row("resign", "Resign", screen.offer_to_resign),
        Row("title-screen", "Title screen", app.to_title),
        *quit_rows(app),
    ]


def _leaving(app: App, run: Run, title: str = "New game") -> Run:
    """Ask first, as one stray key must not end a sitting."""
    game = app.flow.game
    if not game.is_worth_a_question_on_leaving:
        return run
    text = "Leave this tournament?" if game.tournament else "Leave this game unfinished?"
    if game.kept.has_a_move and not app.flow.kiosk:
        text += " It stays under Your games."
    return partial(confirm, app, title, text, "Leave it", run)


def _move_rows(screen: CoachedScreen) -> list[Row]:
    """List the free help under one heading, and the help that costs under another."""
    app, match, words = screen.app, screen.match, screen.words
    squares = [
        Row(
            "mark-squares", ticked(words.mark_row, screen.show_legal), screen.toggle_legal, key="m"
        ),
        Row(
            "what-fits",
            ticked("What fits", screen.shows_what_fits),
            screen.toggle_what_fits,
            key="w",
        ),
    ]
    are_free = screen.in_play.is_free(Help.LEGAL_SQUARES)
    sites = None if match.game.over else screen.toggle_sites
    return [
        heading("Free help"),
        Row("count-squares", words.count_row, screen.count_legal, key="?"),
        *(squares if are_free else ()),
        Row("light-matches", ticked("Light matches", screen.show_kin), screen.toggle_kin, key="l"),
        Row("to-come", words.to_come, lambda: app.open(Tracker(app, match)), key="t"),
        heading("Makes it unranked"),
        Row("undo", "Undo", screen.undo if screen.in_play.can_undo else None, key="u"),
        Row("redo", "Redo", screen.redo if match.can_redo else None, key="r"),
        *(() if are_free else squares),
        Row("4-way-sites", ticked("4-way sites", screen.show_sites), sites, key="f"),
        Row("hint", "Hint", screen.hint if screen.persons_turn else None, key="h"),
        Row("peek", "Peek", None if match.game.over else screen.peek, key="p"),
    ]


def _oracle_rows(screen: CoachedScreen) -> list[Row]:
    ask = None if screen.match.game.over else partial(ask_oracle, screen.app, screen.say)
    return [Row("ask-a-question", "Ask a question…", ask, key="o"), *journal_rows(screen.app)]
