"""The move at which two games on one deal parted most, worked out a step at a time."""

from collections.abc import Iterator
from itertools import pairwise

from ishido_retro.play.coach.review import Review, own_seat
from ishido_retro.play.matches.match import Match


def _standings(review: Review) -> list[float]:
    """List how well a game stood after each number of moves, down to what it came to.

    A resignation or a clock is no fault of the last move, so such a game's list stops before it.
    """
    if review.match.mode.scores_apart:
        return [scores[own_seat(review.match)] for scores in review.scores]
    return [*review.prospects[:-1], *([] if review.match.stopped else review.made[-1:])]


class Parting:
    """It is the move that most changed the gap in expected 4-ways, or in a Challenge, in score."""

    def __init__(self, first: Match, second: Match) -> None:
        self._reviews = Review(first), Review(second)
        self.move: int | None = None  # none if the games never parted
        self.gain = 0, 0.0  # which game gained by it, and how much
        self.done = False
        self.steps = self._work()

    def _work(self) -> Iterator[None]:
        for review in self._reviews:
            yield from review.steps
        first, second = map(_standings, self._reviews)
        gaps = [one - other for one, other in zip(first, second, strict=False)]
        for move, (before, after) in enumerate(pairwise(gaps)):
            if abs(after - before) > self.gain[1]:
                self.move, self.gain = move, (int(after < before), abs(after - before))
        self.done = True
