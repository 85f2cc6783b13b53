"""A finished game as the master sees it, worked out a step at a time."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ishido_retro.play.coach.advice import TRIFLE, Advice, Verdict
from ishido_retro.play.coach.counts import Counts
from ishido_retro.play.coach.reasons import Reason
from ishido_retro.play.matches.match import Match

MARKED = 3
_FEWEST_CHOICES = 10  # a game that is given up at once must not count as perfect
_HALVED_BY = 0.05  # the harm, in 4-ways, that halves a move's accuracy


class JudgedMove(NamedTuple):
    seat: int
    square: str
    verdict: Verdict
    margin: float | None  # the harm of the best other square; None if there was no other
    is_a_four_way: bool


def own_seat(match: Match) -> int:
    """Give the seat that is reviewed unless another is chosen: the first person's."""
    return next(iter(match.people), 0) if match.mode.alternates else 0


class Review:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.moves: list[JudgedMove] = []
        # Each of these is for the position after so many moves.
        self.made = [0]  # 4-ways
        self.prospects: list[float] = []  # those, with the ones that are still expected
        self.scores = [(0, 0)]  # each rival's points, or 4-ways where there are no points
        self.done = False
        self.steps = self._work()

    def finish(self) -> "Review":
        for _ in self.steps:
            pass
        return self

    def _work(self) -> Iterator[None]:
        replay = self.match.after(0)
        game = replay.game
        for square, replay.turn in zip(self.match.game.moves, self.match.turns, strict=True):
            advice = Advice.for_turn(replay)
            yield
            while (best := advice.step()) is None:
                yield
            others, seat, made = advice.others(square), replay.turn, game.four_ways
            margin = advice.verdict(others[0]).harm if others else None
            is_a_four_way = replay.place(square) == 4
            self.moves.append(
                JudgedMove(seat, square, advice.verdict(square), margin, is_a_four_way)
            )
            self.made.append(game.four_ways)
            self.scores.append((replay.standing_of(0), replay.standing_of(1)))
            if not self.prospects:
                self.prospects.append(0 if advice.has_a_rival else advice.outlook(best).four_ways)
            is_settled = game.over or advice.has_a_rival
            self.prospects.append(
                game.four_ways if is_settled else made + advice.outlook(square).four_ways
            )
        self.done = True

    # One move

    def advice_on(self, move: int) -> Advice:
        return Advice.for_turn(self.match.after(move))

    def reason_against(self, move: int, better: str | None = None) -> Reason:
        """Compare a move with a better square, which unless it is given is the master's."""
        judged = self.moves[move]
        return self.advice_on(move).reason(better or judged.verdict.better, judged.square)

    def reason_for(self, move: int) -> Reason:
        return self.advice_on(move).hint(self.moves[move].square)

    # One player's game

    def _moves_of(self, seat: int) -> dict[int, JudgedMove]:
        return {at: move for at, move in enumerate(self.moves) if move.seat == seat}

    def accuracy(self, seat: int) -> int | None:
        """Rate a seat's play from 0 to 100, by the moves at which it had a choice."""
        chosen = [move for move in self._moves_of(seat).values() if move.margin is not None]
        rated = [math.exp2(-move.verdict.harm / _HALVED_BY) for move in chosen]
        return round(100 * sum(rated) / len(rated)) if len(rated) >= _FEWEST_CHOICES else None

    def mistakes(self, seat: int) -> list[int]:
        """List a seat's costly moves, the worst first."""
        costly = [at for at, move in self._moves_of(seat).items() if move.verdict.is_costly]
        return sorted(costly, key=lambda at: -self.moves[at].verdict.harm)

    def best_find(self, seat: int) -> int | None:
        """Find the move that beat all others by the most. A 4-way is too plain to be a find."""
        finds = {
            at: (not move.is_a_four_way, move.margin)
            for at, move in self._moves_of(seat).items()
            if move.square == move.verdict.better and (move.margin or 0) >= TRIFLE
        }
        return max(finds, key=finds.__getitem__, default=None)

    @property
    def ended_stuck(self) -> bool:
        """Whether a stone had no square. Against a rival that may be just what a player wants."""
        match = self.match
        is_stuck = match.game.over and match.game.left > 0 and not match.stopped
        return is_stuck and not match.mode.scores_apart

    def squares_for_stuck_stone(self, move: int) -> list[int]:
        """List where the stone that ended the game could have gone after the master's choice."""
        game, stone = self.match.after(move).game, self.match.game.state.stone()
        game.place(self.moves[move].verdict.better)
        return Counts(game.state.board, ()).squares_for(stone)

    @cached_property
    def cause_of_dead_end(self) -> int | None:
        """The move that led to a dead end, or None if the draw did, or there was none.

        It is the last, since the stone last had a square, at which the master's choice would
        have left it one, and left fewer stones with none.
        """
        stone = self.match.game.state.stone()
        for at in reversed(range(len(self.moves) if self.ended_stuck else 0)):
            if self.moves[at].verdict.risk and self.squares_for_stuck_stone(at):
                return at
            if self.match.after(at).game.state.board.legal_counts[stone]:
                return None
        return None
