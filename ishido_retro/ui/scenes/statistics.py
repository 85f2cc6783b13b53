"""The scenes of the daily deal and of the player's statistics."""

from datetime import date, timedelta
from functools import cache

from ishido_retro.play.coach.computer import Thought
from ishido_retro.play.coach.par import par_of
from ishido_retro.play.coach.review import Review
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.matches.levels import ADEPT
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal, daily_deal
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.scenes.staging import Scene, opening, over_title
from ishido_retro.ui.screens.daily.screen import DailyScreen
from ishido_retro.ui.screens.keeping.games import GamesScreen
from ishido_retro.ui.screens.sharing.screen import GameSharing
from ishido_retro.ui.screens.statistics.screen import StatisticsScreen

_DAYS_AGO = (9, 8, 7, 5, 4, 3, 2, 1, 0)
_MOVES = (20, 32, 28, 45, 40, 55, 50, 66, 66)  # a player who lasts longer and longer


@cache
def _sample_games(today: date) -> list[KeptGame]:
    games = []
    for moment, (days_ago, moves) in enumerate(zip(_DAYS_AGO, _MOVES, strict=True)):
        day = today - timedelta(days_ago)
        match = Match(Setup(), Deal.numbered(daily_deal(day)))
        while not match.game.over and match.game.board.move_count < moves:
            match.place(Thought.about(match, ADEPT).finish())
        match.resign(0)
        game = KeptGame.of(match, f"sample {moment}", Origin.FIRST)
        games.append(game._replace(moment=moment, day=str(day), day_begun=str(day)))
    return games


def _with_samples(scene: Scene) -> Scene:
    def staged(app: App) -> None:
        app.flow.games.take_in(_sample_games(app.flow.world.today()))
        app.to_title()
        scene(app)

    return staged


def _daily(app: App) -> None:
    """Open the calendar at the month before, which has more to show."""
    par_of(Deal.numbered(daily_deal(app.flow.world.today()))).finish()
    app.open(DailyScreen(app))
    for action in (Action.FIRST, Action.LEFT, Action.DOWN):
        app.top.act(action)


def _share(app: App) -> None:
    game = app.flow.games.finished()[-1]
    par_of(Deal.from_brief(game.deal)).finish()
    app.open(GameSharing(app, game))


@cache
def _accuracy_of(game: KeptGame) -> int | None:
    return Review(game.replayed()).finish().accuracy(0)


def _statistics(app: App) -> StatisticsScreen:
    for game in app.flow.games.finished():
        app.flow.ratings.keep_accuracy(game, _accuracy_of(game))
    app.open(statistics := StatisticsScreen(app))
    for _ in app.flow.games.finished():
        statistics.tick(0)
    return statistics


STATISTICS_SCENES: dict[str, Scene] = {
    "daily": _with_samples(_daily),
    "share": _with_samples(_share),
    "record": _with_samples(_statistics),
    "record-chart": _with_samples(lambda app: _statistics(app).open_chart()),
    "empty-record": over_title(opening(StatisticsScreen)),
    "past-games": _with_samples(opening(GamesScreen)),
}
