"""Asks the computer player for a move, whole or a step at a time."""

from array import array

from ishido_retro.engine.computer import styles, weights
from ishido_retro.engine.computer.player import THINKING, Player
from ishido_retro.play.errors import IllegalMoveError
from ishido_retro.play.matches.levels import LEVEL_BY_NAME, MASTER, Level
from ishido_retro.play.matches.match import Match
from ishido_retro.play.rules.game import Game, as_game
from ishido_retro.play.text.notation import SQUARE_NAMES
from ishido_retro.play.text.values import named


class Thought:
    """The computer making up its mind about one position."""

    def __init__(self, game: Game, style: "array[int]" = weights.ALONE[MASTER.rank]) -> None:
        if game.over:
            raise IllegalMoveError("the game is over")
        self._player = Player()
        self._player.begin(game.state, style)

    @staticmethod
    def about(match: Match, level: Level) -> "Thought":
        return Thought(match.game, style_for(match, level))

    def step(self, times: int = 1) -> str | None:
        """Do some bounded pieces of work. Return the square once it is chosen."""
        square = THINKING
        for _ in range(times):
            square = self._player.think()
        return None if square == THINKING else SQUARE_NAMES[square]

    def finish(self) -> str:
        while (square := self.step()) is None:
            pass
        return square


def style_for(match: Match, level: Level) -> "array[int]":
    """Choose how the seat whose turn it is should play: alone, as a partner or as a rival."""
    role = styles.PARTNER if match.mode.shares_a_score else styles.ALONE
    role = styles.RIVAL if match.mode.scores_apart else role
    return styles.STYLES[styles.style_for(match.game.state, level.rank, role, match.turn)]


def best_move(game: Game, level: str = "master") -> str:
    """Return the square that the computer would choose in Solitaire."""
    style = weights.ALONE[named(level, LEVEL_BY_NAME, "a level").rank]
    return Thought(as_game(game), style).finish()


def play_out(match: Match, level: Level | None = None) -> None:
    """Let the computer finish a match, at this level or else at each seat's own."""
    while not match.game.over:
        match.place(Thought.about(match, level or match.seat.level or MASTER).finish())
