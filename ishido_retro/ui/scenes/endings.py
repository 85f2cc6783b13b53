"""The scenes of a game's great moments, and of its end."""

from collections.abc import Callable
from functools import cache

from ishido_retro.flow.tables import Standing
from ishido_retro.language.messages import tr
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.par import par_of
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import ISHUDA
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.game import Game
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.app import App
from ishido_retro.ui.scenes.modes import NAMES, RIVALS, played_as
from ishido_retro.ui.scenes.staging import finish, game_screen, open_as_own, play_on
from ishido_retro.ui.screens.board.finale import Finale
from ishido_retro.ui.screens.game.screen import GameScreen
from ishido_retro.ui.screens.result.screen import COUNTED_MS, ResultScreen
from ishido_retro.ui.screens.starting.opening import open_game, start_game
from ishido_retro.ui.widgets.questions import nothing

_GREAT_DEAL = 0
_RUNNER_UP = Standing(2, 1)


def _show_result(app: App, match: Match, standing: Standing = _RUNNER_UP) -> None:
    par_of(match.game.deal).finish()
    game = app.flow.game
    if not game.kept.name:
        app.flow.tables.rename(game.kept, NAMES[0])
        game.check_still_here()
    app.open(ResultScreen(app, standing))
    app.top.tick(COUNTED_MS)


def result(app: App) -> None:
    """Finish the game by the master's quick advice, which nearly always empties the pouch."""
    match = from_record(to_record(app.flow.match))
    while not match.game.over:
        match.place(Advice(match.game).finish())
    open_as_own(app, match, app.flow.game.kept.identity)
    _show_result(app, match)


def score_in_full(app: App) -> None:
    result(app)
    assert isinstance(app.top, ResultScreen)
    app.top.open_score()


def dead_end(app: App) -> None:
    start_game(app, Setup(), 0)
    play_on(app, 66)
    _show_result(app, app.flow.match)


def duel(app: App) -> None:
    played_as(RIVALS)(app)
    _show_result(app, finish(app))


def places(app: App) -> None:
    """Show Ishuda's result after three of its four players have had their rounds."""
    start_game(app, Setup.plain(ISHUDA)._replace(seats=tuple(Seat(name=n) for n in NAMES[:4])), 0)
    for moves in (20, 66, 30):
        if app.flow.match.game.over and (following := app.flow.game.next_round):
            open_game(app, following)
        play_on(app, moves)
        app.flow.game.resign()
    _show_result(app, app.flow.match)


@cache
def _masters_game() -> tuple[str, ...]:
    par = par_of(Deal.numbered(_GREAT_DEAL))
    par.finish()
    return tuple(par.moves[MASTER])


def _played_until(app: App, is_far_enough: Callable[[Game], bool]) -> GameScreen:
    """Play as the master did, and make the last of those moves on the screen."""
    match, moves = Match(Setup(), Deal.numbered(_GREAT_DEAL)), iter(_masters_game())
    while not is_far_enough(match.game):
        match.place(next(moves))
    *earlier, last = match.game.moves
    match = Match(Setup(), match.game.deal)
    for square in earlier:
        match.place(square)
    open_as_own(app, match)
    game_screen(app).place(square_index(last))
    return game_screen(app)


def four_way(app: App) -> None:
    _played_until(app, lambda game: game.four_ways == 6).tick(1000)


def last_stones(app: App) -> None:
    _played_until(app, lambda game: game.left == 7).skip_animation()


def finale(app: App) -> None:
    app.open(Finale(app, tr("The pouch is empty!"), "", False, nothing))
    app.top.tick(app.look.choreography("finale").still_ms)


def fireworks(app: App) -> None:
    _played_until(app, lambda game: game.over).show_result()
    app.top.tick(app.look.choreography("finale").still_ms)


def triumph(app: App) -> None:
    """Show the result of a third game, which is a best and brings a rank."""
    for deal in (1, 2):
        start_game(app, Setup(), deal)
        play_on(app, 66)
    _played_until(app, lambda game: game.over)
    _show_result(app, app.flow.match, Standing(1, 1))
