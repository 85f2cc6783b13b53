"""The scenes of a game's end."""

from ishido_retro.flow.tables import Feat, Standing
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.par import par_of
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import ISHUDA
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.ui.app import App
from ishido_retro.ui.scenes.modes import NAMES, RIVALS, played_as
from ishido_retro.ui.scenes.staging import finish, open_as_own, play_on
from ishido_retro.ui.screens.result.fireworks import STILL_AT_MS, Fireworks
from ishido_retro.ui.screens.result.screen import COUNTED_MS, ResultScreen
from ishido_retro.ui.screens.starting.opening import open_game, start_game


def _show_result(app: App, match: Match) -> None:
    par_of(match.game.deal).finish()
    game = app.flow.game
    if not game.kept.name:
        app.flow.tables.rename(game.kept, NAMES[0])
        game.check_still_here()
    app.open(ResultScreen(app, Standing(2, 1)))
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


def fireworks(app: App) -> None:
    app.open(Fireworks(app, Feat.NEW_BEST))
    app.top.tick(STILL_AT_MS)
