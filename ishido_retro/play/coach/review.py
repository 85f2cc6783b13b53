"""A finished game as the master sees it, worked out a step at a time."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from ishido_retro.play.coach.computer import Advice, Thought
from ishido_retro.play.coach.hints import Hint
from ishido_retro.play.coach.par import par_of
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.game import Game
from ishido_retro.play.rules.scorings import SCORING_BY_NAME

MARKED = 3
_TRIFLE = 0.1  # in 4-ways
_DEAD_END = 7  # in 4-ways, as the master was taught to weigh one


class Verdict(NamedTuple):
    """A move, against the master's choice."""

    cost: float  # in expected 4-ways
    risk: float  # the added chance that the next stone has no square
    better: Hint

    @property
    def is_risky(self) -> bool:
        return self.risk * _DEAD_END >= _TRIFLE

    @property
    def harm(self) -> float:
        return self.cost + self.risk * _DEAD_END


class Review:
    def __init__(self, game: Game) -> None:
        self.verdicts: list[Verdict] = []
        # After each number of moves: the 4-ways made, and those with the ones still expected.
        self.made = _four_ways_by_move(game)
        self.prospects: list[float] = []
        alone = Setup(scoring=SCORING_BY_NAME[game.scoring], seats=(Seat(MASTER),))
        self.masters_match = Match(alone, game.deal)
        self.master = self.masters_match.game
        self.judged = False
        self.done = False
        self._steps = self._work(game.moves)

    def step(self, times: int = 1) -> bool:
        """Do some bounded pieces of work. Return whether there is more to show."""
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
        costly = [
            move
            for move, verdict in enumerate(self.verdicts)
            if verdict.cost >= _TRIFLE or verdict.is_risky
        ]
        return sorted(costly, key=lambda move: -self.verdicts[move].harm)[:MARKED]

    def _work(self, moves: list[str]) -> Iterator[None]:
        game = Game(self.master.deal, self.master.scoring)
        for square in moves:
            advice = Advice(game)
            yield from _steps_of(advice)
            best, played = advice.outlook(advice.finish()), advice.outlook(square)
            cost, risk = best.four_ways - played.four_ways, played.dead_end - best.dead_end
            self.verdicts.append(
                Verdict(max(0, cost), max(0, risk), advice.hint(instead_of=square))
            )
            if not self.prospects:
                self.prospects.append(best.four_ways)
            made = game.four_ways
            game.place(square)
            self.prospects.append(game.four_ways if game.over else made + played.four_ways)
        self.judged = True
        par = par_of(self.master.deal)  # it has usually been worked out during the game
        while not self.master.over:
            yield
            par.step()
            for square in par.moves[MASTER][self.master.board.move_count :]:
                self.master.place(square)
        self.done = True


def _four_ways_by_move(game: Game) -> tuple[int, ...]:
    replay = Game(game.deal)
    return tuple(accumulate((replay.place(square) == 4 for square in game.moves), initial=0))


def _steps_of(thought: Thought) -> Iterator[None]:
    yield
    while thought.step() is None:
        yield


@lru_cache(maxsize=2)
def review_of(deal: Deal, scoring: str, moves: tuple[str, ...]) -> Review:
    """Return a game's review. It is cached, so that closing it loses none of the master's work."""
    game = Game(deal, scoring)
    for square in moves:
        game.place(square)
    return Review(game)
