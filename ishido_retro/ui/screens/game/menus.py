"""The menus of a game, with their shortcuts. The pull-downs and the Start menu share them."""

from collections.abc import Callable
from functools import partial

from ishido_retro.language.messages import tr
from ishido_retro.play.matches.marks import Help
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens.board.pouch import Tracker
from ishido_retro.ui.screens.common_rows import (
    games_rows,
    help_rows,
    journal_rows,
    option_rows,
    quit_rows,
)
from ishido_retro.ui.screens.daily.screen import open_daily_deal
from ishido_retro.ui.screens.game.aids import Aids
from ishido_retro.ui.screens.game.coach import Coach
from ishido_retro.ui.screens.game.resigning import offer_to_resign
from ishido_retro.ui.screens.keeping.saves import save_as
from ishido_retro.ui.screens.keeping.scores import open_scores
from ishido_retro.ui.screens.links import link_rows, way_back_rows
from ishido_retro.ui.screens.oracle.asking import ask_oracle
from ishido_retro.ui.screens.puzzles.screen import open_puzzles
from ishido_retro.ui.screens.starting.opening import ask_deal, start_again, start_game
from ishido_retro.ui.screens.starting.setup import SetupScreen
from ishido_retro.ui.widgets.menus import Menu
from ishido_retro.ui.widgets.questions import confirm
from ishido_retro.ui.widgets.rows import Row, heading, ticked


class GameMenus:
    def __init__(
        self, aids: Aids, coach: Coach, resign: Callable[[int], object], show_result: Run
    ) -> None:
        self._aids, self._coach, self._resign, self._show_result = aids, coach, resign, show_result
        self._screen, self._app, self._game = aids.screen, aids.screen.app, aids.in_play
        self.menus = [
            Menu("game", tr("Game"), self._game_rows),
            Menu("move", tr("Move"), self._move_rows),
            Menu("oracle", tr("Oracle"), self._oracle_rows),
            Menu("options", tr("Options"), partial(option_rows, self._app)),
            Menu("help", tr("Help"), partial(help_rows, self._app)),
        ]

    def _game_rows(self) -> list[Row]:
        app, match, leaving = self._app, self._screen.match, self._leaving
        start, daily = (
            partial(start_game, app, app.flow.setup_for_another()),
            partial(open_daily_deal, app),
        )
        again = leaving(partial(start_again, app)) if self._game.may_play_deal_again else None
        save = Row("save-as", tr("Save as…"), partial(save_as, app, self._screen.say), key="s")
        resign = Row("resign", tr("Resign"), partial(offer_to_resign, app, match, self._resign))
        return [
            *way_back_rows(app),
            Row("new-game", tr("New game"), leaving(start), key="n"),
            Row("same-deal-again", tr("Same deal again"), again, key="a"),
            Row("deal-by-number", tr("Deal by number…"), leaving(partial(ask_deal, app, start))),
            Row("daily-deal", tr("Daily deal"), leaving(daily) if app.flow.kiosk else daily),
            Row("puzzles", tr("Puzzles"), partial(open_puzzles, app)),
            Row("modes", tr("Game modes…"), lambda: app.open(SetupScreen(app))),
            *([] if app.flow.kiosk else [save]),
            *games_rows(app),
            *link_rows(app, match),
            Row("high-scores", tr("High scores"), partial(open_scores, app)),
            Row("result", tr("Result"), self._show_result) if match.game.over else resign,
            Row("title-screen", tr("Title screen"), app.to_title),
            *quit_rows(app),
        ]

    def _leaving(self, run: Run) -> Run:
        """Ask before leaving the game, as one stray key must not end a sitting."""
        game = self._game
        if not game.is_worth_a_question_on_leaving:
            return run
        text = (
            tr("Leave this tournament?") if game.tournament else tr("Leave this game unfinished?")
        )
        if game.kept.has_a_move and not self._app.flow.kiosk:
            text += "\n" + tr("You can go back to it from Your games.")
        return partial(confirm, self._app, tr("New game"), text, tr("Leave"), run)

    def _move_rows(self) -> list[Row]:
        """List the free help under one heading, and the help that costs under another."""
        app, screen, aids, coach = self._app, self._screen, self._aids, self._coach
        match, words = screen.match, screen.words
        marking = ticked(tr(words.mark_row), screen.show_legal)
        fitting = ticked(tr("What fits"), coach.shows_what_fits)
        squares = [
            Row("mark-squares", marking, aids.toggle_legal, key="m"),
            Row("what-fits", fitting, coach.toggle_what_fits, key="w"),
        ]
        are_free = self._game.is_free(Help.LEGAL_SQUARES)
        matches = ticked(tr("Show matches"), screen.show_kin)
        sites = None if match.game.over else coach.toggle_sites
        return [
            heading(tr("Free help")),
            Row("count-squares", tr(words.count_row), aids.count_legal, key="?"),
            *(squares if are_free else ()),
            Row("show-matches", matches, screen.toggle_kin_marks, key="l"),
            Row("to-come", tr(words.to_come), lambda: app.open(Tracker(app, match)), key="t"),
            heading(tr("Makes it unranked")),
            Row("undo", tr("Undo"), aids.undo if self._game.can_undo else None, key="u"),
            Row("redo", tr("Redo"), aids.redo if match.can_redo else None, key="r"),
            *(() if are_free else squares),
            Row("4-way-sites", ticked(tr("4-way sites"), coach.show_sites), sites, key="f"),
            Row("hint", tr("Hint"), aids.hint if screen.persons_turn else None, key="h"),
            Row("peek", tr("Peek in the pouch"), None if match.game.over else aids.peek, key="p"),
        ]

    def _oracle_rows(self) -> list[Row]:
        app, screen = self._app, self._screen
        ask = None if screen.match.game.over else partial(ask_oracle, app, screen.say)
        return [Row("ask-a-question", tr("Ask a question…"), ask, key="o"), *journal_rows(app)]
