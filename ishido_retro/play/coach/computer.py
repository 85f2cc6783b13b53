"""Asks the computer player for a move, whole or a step at a time, and for its reason."""

from array import array
from typing import Self

from ishido_retro.engine.computer import weights
from ishido_retro.engine.computer.features import CLOSING, FORESIGHT
from ishido_retro.engine.computer.player import THINKING, Player
from ishido_retro.engine.fixed import VALUE_BITS
from ishido_retro.play.coach.hints import Hint, hint_for
from ishido_retro.play.coach.prospects import Outlook, outlook_for
from ishido_retro.play.errors import IllegalMoveError
from ishido_retro.play.matches.levels import LEVEL_BY_NAME, MASTER, Level
from ishido_retro.play.matches.match import Match
from ishido_retro.play.rules.game import Game, as_game
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index
from ishido_retro.play.text.values import named

_MASTER = weights.ALONE[MASTER.rank]


class Thought:
    """The computer making up its mind about one position."""

    def __init__(self, game: Game, style: "array[int]" = _MASTER) -> None:
        if game.over:
            raise IllegalMoveError("the game is over")
        self._player = Player()
        self._player.begin(game.state, style)

    @classmethod
    def about(cls, match: Match, level: Level) -> Self:
        """Think for the seat whose turn it is: alone, as a partner or as a rival."""
        return cls(match.game, _style(match, level))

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


class Advice(Thought):
    """The master's first opinion, with no look past the move: it is quick, and has reasons."""

    def __init__(self, game: Game, style: "array[int]" = _MASTER) -> None:
        at_a_glance = array("h", style)
        at_a_glance[FORESIGHT] = 0
        super().__init__(game, at_a_glance)
        self._stone = game.state.stone()
        self._legal = list(map(square_index, game.legal_squares()))

    def outlook(self, square: str) -> Outlook:
        """Return what a move to this legal square leads to."""
        self.finish()
        index = square_index(square)
        value = self._player.values[index] / (1 << VALUE_BITS)
        return outlook_for(self._player.survey, self._stone, index, value)

    def hint(self, instead_of: str | None = None) -> Hint:
        """Give the best square, and why it beats the one that was played, or else all others."""
        square = square_index(self.finish())
        played = square_index(instead_of) if instead_of else square
        compared = self._legal if played == square else [square, played]
        return hint_for(self._player.survey, self._stone, square, compared)


def _style(match: Match, level: Level) -> "array[int]":
    if match.mode.shares_a_score:
        return weights.PARTNER[level.rank]
    if not match.mode.scores_apart:
        return weights.ALONE[level.rank]
    if not level.minds_the_score:
        return weights.RIVAL[level.rank]
    if match.setup.scoring.has_points:
        places_last = match.game.left % 2 == 1
        behind, ahead = weights.MASTER_RIVAL[2:] if places_last else weights.MASTER_RIVAL[:2]
    else:
        behind, ahead = weights.MASTER_RIVAL_ANCIENT
    defends_a_lead = match.game.left <= CLOSING and match.lead_of(match.turn) > 0
    return ahead if defends_a_lead else behind


def best_move(game: Game, level: str = "master") -> str:
    """Return the square that the computer would choose in Solitaire."""
    style = weights.ALONE[named(level, LEVEL_BY_NAME, "a level").rank]
    return Thought(as_game(game), style).finish()


def play_out(match: Match, level: Level | None = None) -> None:
    """Let the computer finish a match, at this level or else at each seat's own."""
    while not match.game.over:
        match.place(Thought.about(match, level or match.seat.level or MASTER).finish())
