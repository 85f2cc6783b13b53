"""A finished game as the master sees it, worked out a step at a time."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from ishido_retro.engine.game import POUCH
from ishido_retro.play.computer import Hint, Thought
from ishido_retro.play.game import Game

MARKED = 3
_TRIFLE = 0.05  # in 4-ways


class Verdict(NamedTuple):
    cost: float  # in 4-ways, against the master's choice
    better: Hint


class Review:
    def __init__(self, game: Game) -> None:
        self.verdicts: list[Verdict] = []
        self.master = Game(game.deal, game.scoring)
        self.judged = False
        self.done = False
        self._moves = len(game.moves)
        self._steps = self._work(game.moves)

    def step(self) -> None:
        next(self._steps, None)

    @property
    def progress(self) -> int:
        """In per cent."""
        work = len(self.verdicts) + self.master.state.placed
        return 100 if self.done else 100 * work // (self._moves + POUCH + 1)

    @property
    def costliest(self) -> list[int]:
        """The indexes of the moves that cost most, worst first."""
        costly = [move for move, verdict in enumerate(self.verdicts) if verdict.cost >= _TRIFLE]
        return sorted(costly, key=lambda move: -self.verdicts[move].cost)[:MARKED]

    def _work(self, moves: list[str]) -> Iterator[None]:
        game = Game(self.master.deal, self.master.scoring)
        for square in moves:
            thought = yield from _think(game)
            self.verdicts.append(Verdict(thought.cost_of(square), thought.hint()))
            game.place(square)
        self.judged = True
        while not self.master.over:
            thought = yield from _think(self.master)
            self.master.place(thought.finish())
        self.done = True


def _think(game: Game) -> Generator[None, None, Thought]:
    thought = Thought(game)
    yield
    while thought.step() is None:
        yield
    return thought
