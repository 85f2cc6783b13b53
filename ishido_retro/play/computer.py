"""The computer player's friendly face: a move, whole or a step at a time, and its reason."""

from array import array
from typing import NamedTuple

from ishido_retro.engine import weights
from ishido_retro.engine.appraisal import take_back, try_move
from ishido_retro.engine.fixed import ONE_FOUR_WAY, VALUE_BITS
from ishido_retro.engine.player import THINKING, Player
from ishido_retro.engine.squares import AROUND, WITHIN
from ishido_retro.play.errors import IllegalMoveError
from ishido_retro.play.game import Game
from ishido_retro.play.match import Match
from ishido_retro.play.notation import SQUARE_NAMES, STONE_NAMES, one_of, square_index
from ishido_retro.play.setup import LEVELS

_WORTH_A_MENTION = ONE_FOUR_WAY // 50
_MOST_STEPS_AT_ONCE = 8


class Hint(NamedTuple):
    square: str
    reason: str  # a stone is written as [C4]
    site: str | None = None  # the 4-way that it builds


class Thought:
    """The computer making up its mind about one position."""

    def __init__(self, game: Game, style: "array[int]" = weights.ALONE[-1]) -> None:
        if game.over:
            raise IllegalMoveError("the game is over")
        self._stone = game.state.stone()
        self._choices = game.state.count_legal()
        self._player = Player()
        self._player.begin(game.state, style)

    @classmethod
    def about(cls, match: Match, level: str) -> "Thought":
        """Think for the seat whose turn it is: alone, as a partner or as a rival."""
        rank, game, turn = LEVELS.index(level), match.game, match.turn
        if not match.is_challenge:
            styles = weights.PARTNER if match.setup.alternates else weights.ALONE
            return cls(game, styles[rank])
        if level != "master":
            return cls(game, weights.RIVAL[rank])
        if game.scoring == "ancient":
            ahead = game.four_ways_of(turn) > game.four_ways_of(1 - turn)
            return cls(game, weights.MASTER_RIVAL_ANCIENT[ahead])
        ahead = game.score_of(turn) > game.score_of(1 - turn)
        places_last = game.left % 2
        return cls(game, weights.MASTER_RIVAL[places_last * 2 + ahead])

    def step(self) -> str | None:
        """Do one bounded piece of work. Answers with the square once it is chosen."""
        square = self._player.think()
        return None if square == THINKING else SQUARE_NAMES[square]

    def step_for(self, elapsed_ms: int) -> str | None:
        """A step for each sixtieth of a second, so that slow frames do not make slow turns."""
        for _ in range(min(elapsed_ms // 16, _MOST_STEPS_AT_ONCE) - 1):
            self.step()
        return self.step()

    def finish(self) -> str:
        while (square := self.step()) is None:
            pass
        return square

    def cost_of(self, square: str) -> float:
        """How much worse than the best a legal square is, in 4-ways."""
        values, best = self._player.values, square_index(self.finish())
        return (values[best] - values[square_index(square)]) / (1 << VALUE_BITS)

    def hint(self) -> Hint:
        name, survey = self.finish(), self._player.survey
        square = square_index(name)
        if survey.board.neighbours[square] == 4:
            return Hint(name, "makes a 4-way")
        if self._choices == 1:
            return Hint(name, "is the only legal square")
        before = list(survey.chance)
        try_move(survey, square, self._stone)
        site = max(AROUND[square], key=lambda site: survey.chance[site] - before[site])
        builds = survey.chance[site] - before[site] >= _WORTH_A_MENTION
        wanted = survey.wanted[site] if builds else None
        take_back(survey, square)
        if wanted is not None:
            reason = f"builds a 4-way for [{STONE_NAMES[wanted]}], {survey.to_come[wanted]} to come"
            return Hint(name, reason, SQUARE_NAMES[site])
        if WITHIN[square]:
            return Hint(name, "keeps squares open for the stones to come")
        return Hint(name, "parks it in the Beyond, clear of your 4-ways")


def best_move(game: Game, level: str = "master") -> str:
    """The square that the computer would choose in Solitaire."""
    return Thought(game, weights.ALONE[LEVELS.index(one_of(level, LEVELS, "a level"))]).finish()


def play_out(match: Match, level: str) -> None:
    while not match.game.over:
        match.place(Thought.about(match, level).finish())
