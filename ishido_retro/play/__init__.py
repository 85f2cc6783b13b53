"""Games, matches, records and the computer player, with no screen, file or clock.

The names in `__all__` are the public API. Everything else in the package may change.
"""

from ishido_retro.play.coach.computer import best_move
from ishido_retro.play.errors import IllegalMoveError, IshidoError, RecordError
from ishido_retro.play.matches.levels import LEVEL_BY_NAME
from ishido_retro.play.records.recorded_game import game_from_record, record_of_game
from ishido_retro.play.rules.deals import Deal, daily_deal
from ishido_retro.play.rules.game import Game
from ishido_retro.play.rules.scorings import SCORING_BY_NAME

LEVELS = tuple(LEVEL_BY_NAME)
SCORINGS = tuple(SCORING_BY_NAME)

__all__ = [
    "LEVELS",
    "SCORINGS",
    "Deal",
    "Game",
    "IllegalMoveError",
    "IshidoError",
    "RecordError",
    "best_move",
    "daily_deal",
    "game_from_record",
    "record_of_game",
]
