"""The scenes of games with several players, and of high scores and standings."""

from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.scenes.staging import Scene, game_screen, open_as_own, play_on
from ishido_retro.ui.screens.game.resigning import offer_to_resign
from ishido_retro.ui.screens.keeping.scores import ScoresScreen

NAMES = ("Zoë", "Aiko", "Bruno", "Carmen", "Dev", "Elif")
CLUB_NIGHT = Setup(TOURNAMENT, seats=(Seat(name="Zoë"),), clock=600, tournament="Club night")
RIVALS = Setup(CHALLENGE, seats=(Seat(name="Zoë"), Seat(MASTER)), clock=30)


def played_as(setup: Setup) -> Scene:
    def staged(app: App) -> None:
        game = app.flow.match.game
        match = Match(setup, game.deal)
        for square in game.moves:
            match.place(square)
        open_as_own(app, match)

    return staged


def high_scores(app: App) -> None:
    for number, name in enumerate(NAMES):
        match = Match(Setup(seats=(Seat(name=name),)), Deal.numbered(number))
        while not match.game.over:
            match.place(match.game.legal_squares()[0])
        open_as_own(app, match)
    app.open(ScoresScreen(app, Setup()))


def standings(app: App) -> None:
    """Show standings with a finished round, an unranked one, and one under way."""
    flow = app.flow
    tournament = flow.tournament_for(CLUB_NIGHT, 0)
    flow.start_round(tournament, "Zoë")
    play_on(app, 30)
    flow.game.resign()
    flow.start_round(tournament, "Aiko")
    flow.game.pay_for(Help.HINT)
    play_on(app, 66)
    flow.start_round(tournament, "Bruno")
    play_on(app, 5)
    app.to_game()
    app.open(ScoresScreen(app, CLUB_NIGHT))


def entry(app: App) -> None:
    standings(app)
    for action in (Action.DOWN, Action.DOWN, Action.CONFIRM):
        app.top.act(action)


def hidden_round(app: App) -> None:
    entry(app)
    app.top.act(Action.CONFIRM)


def resigning(app: App) -> None:
    played_as(RIVALS)(app)
    offer_to_resign(app, app.flow.match, game_screen(app).resign)
