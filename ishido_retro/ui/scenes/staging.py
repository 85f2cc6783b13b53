"""What scenes are staged with."""

import json
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from itertools import count

from ishido_retro.flow.world import World
from ishido_retro.play.coach.computer import play_out
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.matches.levels import ADEPT
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.text.fields import Record
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.screens.game.screen import GameScreen
from ishido_retro.ui.view import View

SAMPLE_DEAL = 1990

Scene = Callable[[App], object]


class StagedWorld(World):
    """The same day, times and deals on every run."""

    def __init__(self) -> None:
        self._moments, self._readings = count(1), count(0.0, 0.5)

    def today(self) -> date:
        return date(1990, 8, 1)

    def now_ms(self) -> int:
        return next(self._moments)

    def stopwatch_ms(self) -> float:
        return next(self._readings)

    def random_deal(self) -> int:
        return SAMPLE_DEAL


class StagedPlatform(Platform):
    can_quit = True


def game_screen(app: App) -> GameScreen:
    screen = app.screens.bottom
    assert isinstance(screen, GameScreen)
    return screen


def opening(make: Callable[[App], View]) -> Scene:
    return lambda app: app.open(make(app))


def over_title(scene: Scene) -> Scene:
    def staged(app: App) -> None:
        app.to_title()
        scene(app)

    return staged


@lru_cache(maxsize=4)
def _played_out(record: str) -> Record:
    """Several scenes finish the same game."""
    match = from_record(json.loads(record))
    play_out(match, ADEPT)
    return to_record(match)


def open_as_own(app: App, match: Match, identity: str = "") -> None:
    """Show a match as a game that the player has played so far, and not as a guest's."""
    game = KeptGame.of(match, identity or app.flow.world.new_identity(), Origin.FIRST)
    app.flow.open(game._replace(origin=Origin.REPEAT) if Mark.PRACTICE in match.marks else game)
    if game.has_a_move:
        app.flow.game.store()
    app.to_game()


def finish(app: App) -> Match:
    record = to_record(app.flow.match) | {"id": None}
    open_as_own(app, from_record(_played_out(json.dumps(record))), app.flow.game.kept.identity)
    return app.flow.match


def play_on(app: App, moves: int) -> None:
    """Play first legal squares."""
    for _ in range(moves):
        if not app.flow.match.game.over:
            app.flow.game.place(app.flow.match.game.legal_squares()[0])
