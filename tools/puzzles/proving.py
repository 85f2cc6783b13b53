"""Plays every line of a stretch, and keeps it if it makes a sound and fair puzzle."""

from fractions import Fraction
from itertools import islice
from math import prod
from typing import NamedTuple

from ishido_retro.play.puzzles.lines_of_play import LineOfPlay, lines_of_play
from tools.puzzles.stretches import Stretch

MOST_LINES = 30_000  # so that a hint needs no wait
MOST_EXACT_MOVES = 3  # other than 4-ways; a person cannot hold more in mind
MOST_IDLE_STONES = 2
_EXACT = 2  # a stone with no more good squares than this must be placed exactly


class Proof(NamedTuple):
    stretch: Stretch
    goal: int
    lines: int
    solutions: tuple[LineOfPlay, ...]

    @property
    def share(self) -> Fraction:
        """Of all lines, those that reach the goal."""
        return Fraction(len(self.solutions), self.lines)

    @property
    def chance(self) -> Fraction:
        """That random legal moves solve it."""
        return sum((Fraction(1, line.odds) for line in self.solutions), Fraction())

    @property
    def yields_to_greed(self) -> bool:
        """Whether "most neighbours" solves it, with the luckiest of ties."""
        return any(line.is_greedy for line in self.solutions)


def prove(stretch: Stretch) -> Proof | None:
    board, stones = stretch.board, stretch.stones
    if prod(board.legal_counts[stone] or 1 for stone in stones) > MOST_LINES:
        return None
    lines = list(islice(lines_of_play(board, stones), MOST_LINES + 1))
    # A line that strands a stone counts too, so that no reading of the goal can be beaten.
    goal = max(len(line.four_ways) for line in lines)
    solutions = tuple(
        line for line in lines if len(line.squares) == len(stones) and len(line.four_ways) == goal
    )
    if len(lines) > MOST_LINES or not solutions or not _is_fair(stretch, solutions):
        return None
    return Proof(stretch, goal, len(lines), solutions)


def _is_fair(stretch: Stretch, solutions: tuple[LineOfPlay, ...]) -> bool:
    """The first stone and the last both matter, and there is not too much between."""
    good = [set(squares) for squares in zip(*(line.squares for line in solutions), strict=True)]
    sites = {site for line in solutions for site in line.four_ways}
    others = [squares for squares in good[:-1] if not squares <= sites]
    exact = sum(len(squares) <= _EXACT for squares in others)
    if exact > MOST_EXACT_MOVES or len(others) - exact > MOST_IDLE_STONES:
        return False
    first_matters = 2 * len(good[0]) <= stretch.board.legal_counts[stretch.stones[0]]
    last_matters = good[-1] <= sites if sites else stretch.stones[-1] in stretch.homeless
    return len(good) == 2 or (first_matters and last_matters)
