"""A finished game as the master sees it, worked out a step at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from ishido_retro.play.computer import Advice, Thought
from ishido_retro.play.game import Game
from ishido_retro.play.hints import Hint
from ishido_retro.play.levels import MASTER
from ishido_retro.play.match import Match
from ishido_retro.play.scorings import SCORING_BY_NAME
from ishido_retro.play.setup import Seat, Setup

MARKED = 3
_TRIFLE = 0.05  # in 4-ways


class Verdict(NamedTuple):
    cost: float  # in 4-ways, against the master's choice
    better: Hint


class Review:
    def __init__(self, game: Game) -> None:
        self.verdicts: list[Verdict] = []
        alone = Setup(scoring=SCORING_BY_NAME[game.scoring], seats=(Seat(MASTER),))
        self.masters_match = Match(alone, game.deal)
        self.master = self.masters_match.game
        self.judged = False
        self.done = False
        self._steps = self._work(game.moves)

    def step(self, times: int = 1) -> bool:
        """Do some bounded pieces of work. Answers whether there is more to show."""
        before = self._work_done, self.done
        for _ in range(times):
            next(self._steps, None)
        return (self._work_done, self.done) != before

    @property
    def _work_done(self) -> int:
        return len(self.verdicts) + self.judged + self.master.state.placed

    @property
    def costliest(self) -> list[int]:
        """The indexes of the moves that cost most, worst first."""
        costly = [move for move, verdict in enumerate(self.verdicts) if verdict.cost >= _TRIFLE]
        return sorted(costly, key=lambda move: -self.verdicts[move].cost)[:MARKED]

    def _work(self, moves: list[str]) -> Iterator[None]:
        game = Game(self.master.deal, self.master.scoring)
        for square in moves:
            advice = Advice(game)
            yield from _steps_of(advice)
            self.verdicts.append(Verdict(advice.cost_of(square), advice.hint(instead_of=square)))
            game.place(square)
        self.judged = True
        while not self.master.over:
            thought = Thought(self.master)
            yield from _steps_of(thought)
            self.master.place(thought.finish())
        self.done = True


def _steps_of(thought: Thought) -> Iterator[None]:
    yield
    while thought.step() is None:
        yield
