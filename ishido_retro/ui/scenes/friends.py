"""The scenes of games that friends have sent."""

from ishido_retro.play.coach.par import par_of
from ishido_retro.play.coach.parting import Parting
from ishido_retro.play.keeping.duels import Duel
from ishido_retro.play.matches.levels import ADEPT, MASTER, NOVICE, Level
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.codes import code_of
from ishido_retro.play.rules.deals import Deal, daily_deal
from ishido_retro.ui.app import App
from ishido_retro.ui.scenes.modes import CLUB_NIGHT
from ishido_retro.ui.scenes.staging import Scene, open_as_own, opening, over_title
from ishido_retro.ui.screens.daily.day import DayScreen
from ishido_retro.ui.screens.daily.screen import DailyScreen
from ishido_retro.ui.screens.friends.code_box import CodeBox
from ishido_retro.ui.screens.friends.comparing import CompareScreen
from ishido_retro.ui.screens.friends.lists import FriendsGames, FriendsScreen
from ishido_retro.ui.screens.friends.receiving import take_code
from ishido_retro.ui.screens.result.screen import show_result
from ishido_retro.ui.screens.sharing.screen import GameSharing, TournamentSharing

_FRIENDS = {"Bo": NOVICE, "Maximilian": MASTER, "Ada": ADEPT}


def _todays_game(app: App, level: Level, setup: Setup, moves: int = 66) -> Match:
    """Play today's deal as a level would."""
    match = Match(setup, Deal.numbered(daily_deal(app.flow.world.today())))
    par = par_of(match.game.deal)
    par.finish()
    for square in par.moves[level][:moves]:
        match.place(square)
    return match


def _code_from(app: App, name: str, setup: Setup | None = None) -> str:
    named = (setup or Setup()).with_seat(0, Seat(name=name))
    return code_of(_todays_game(app, _FRIENDS[name], named))


def _play(app: App, moves: int = 66) -> None:
    """Take in three friends' games, and play their deal."""
    for name in _FRIENDS:
        app.flow.friends.receive(_code_from(app, name))
    open_as_own(app, _todays_game(app, MASTER, Setup(), moves))


def _after_playing(scene: Scene) -> Scene:
    def staged(app: App) -> None:
        _play(app)
        scene(app)

    return staged


def _duel(app: App) -> Duel:
    duel = app.flow.friends.duel_of(app.flow.game.kept)
    assert duel
    return duel


_partings: dict[str, Parting] = {}  # by the friend's game, as each takes a second


def _comparison(app: App) -> None:
    app.open(screen := CompareScreen(app, _duel(app)))
    screen.parting = _partings.setdefault(_duel(app).theirs.identity, screen.parting)
    for _ in screen.parting.steps:
        pass
    screen.go_to_parting()


def _result(app: App) -> None:
    show_result(app)
    app.top.skip_animation()


def _code(app: App) -> None:
    GameSharing(app, app.flow.game.kept).show_code()


def _typing(app: App) -> None:
    app.open(CodeBox(app))
    for letter in _code_from(app, "Ada")[:30]:
        app.top.typed(letter)


def _inviting(app: App) -> None:
    app.open(TournamentSharing(app, app.flow.tournament_for(CLUB_NIGHT)))


def _rounds(app: App) -> None:
    for name in _FRIENDS:
        take_code(app, _code_from(app, name, CLUB_NIGHT))


FRIENDS_SCENES: dict[str, Scene] = {
    "no-friends": over_title(opening(FriendsScreen)),
    "enter-code": over_title(_typing),
    "invitation": over_title(lambda app: take_code(app, _code_from(app, "Ada"))),
    "friends-pace": lambda app: _play(app, 48),
    "friends-result": _after_playing(_result),
    "friends-reply": _after_playing(over_title(lambda app: take_code(app, _code_from(app, "Bo")))),
    "compare": _after_playing(_comparison),
    "game-code": _after_playing(_code),
    "friends": _after_playing(over_title(opening(FriendsScreen))),
    "friends-games": _after_playing(over_title(opening(lambda app: FriendsGames(app, "ada")))),
    "daily-friends": _after_playing(over_title(opening(DailyScreen))),
    "days-table": _after_playing(over_title(opening(DayScreen))),
    "invite": over_title(_inviting),
    "friends-rounds": over_title(_rounds),
}
