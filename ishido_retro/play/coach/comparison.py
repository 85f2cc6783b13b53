"""Why one square is better than another: a count on which they differ.

The engine says where its two values part most, and `Counts` what there is to see there.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from ishido_retro.play.coach.counts import Counts
from ishido_retro.play.coach.parts import Parts

_LEAST_SHARE = 1 / 5  # of the whole difference; a lesser part explains nothing
_FEW_SQUARES = 2


class Count(StrEnum):
    """What is counted after each move. The values are what the command line prints."""

    FOUR_WAYS = "4-ways made"
    SIDES = "sides of the site"
    FINISHERS = "stones that can finish the site"
    FILLERS = "stones that can fill the gap"
    STUCK = "stones with no square"
    SQUARES = "squares for the stone"
    SAFE_SQUARES = "safe squares for the stone"
    BLOCKED = "squares blocked"
    STARTED = "4-ways started"
    OPENED = "squares opened"
    POINTS = "points earned"
    GIFTS = "stones that give the rival a 4-way"
    RIVALS_SIDES = "sides of a site that the rival may finish"
    RIVALS_FINISHERS = "stones with which the rival may finish the site"
    RIVALS_STUCK = "stones that would end the game"


class Comparison(NamedTuple):
    what: Count
    played: int
    better: int
    # Of each of these there are two or none: the one counted after each move, in the same order.
    sites: tuple[int, ...] = ()
    gaps: tuple[int, ...] = ()
    stones: tuple[int, ...] = ()  # those that it is about
    squares: tuple[int, ...] = ()  # those that make the difference


class Placing(NamedTuple):
    square: int
    counts: Counts  # of the board after it
    parts: Parts
    points: int


def _greatest(counted: Iterable[Comparison]) -> Comparison | None:
    """Choose the count of which the played move has the least share."""
    short = (each for each in counted if each.played < each.better)
    return min(short, key=lambda each: each.played / each.better, default=None)


class Comparer:
    def __init__(self, before: Counts, played: Placing, better: Placing, has_a_rival: bool) -> None:
        self._before, self._played, self._better = before, played, better
        self._has_a_rival = has_a_rival

    def compare(self) -> Comparison | None:
        """Find a count for the greatest part that has one, or None for a matter of judgement."""
        if passed_over := self._of_four_way():  # whatever else it did, a player must hear of this
            return passed_over
        played, better = self._played.parts, self._better.parts
        of_site = self._of_rivals_site if self._has_a_rival else self._of_site
        parts: list[tuple[int, Callable[[], Comparison | None]]] = [
            (better.sites.get(site, 0) - played.sites.get(site, 0), partial(of_site, site))
            for site in sorted({*played.sites, *better.sites})
        ]
        parts.append((better.stones - played.stones, self._of_stones))
        parts.append((better.points - played.points, self._of_points))
        if not self._has_a_rival:
            parts.append((better.ground - played.ground, self._of_ground))
        least = (better.total - played.total) * _LEAST_SHARE
        for difference, count in sorted(parts, key=lambda part: -part[0]):
            if difference > least and (comparison := count()):
                return comparison
        # These are worth something for certain, however the engine shares the credit out.
        return self._of_points() if self._has_a_rival else self._of_stuck_stones()

    # Sites

    def _of_four_way(self) -> Comparison | None:
        made = (self._before.sides(move.square) == 4 for move in (self._played, self._better))
        return Comparison(Count.FOUR_WAYS, 0, 1) if tuple(made) == (False, True) else None

    def _of_site(self, site: int) -> Comparison | None:
        played, better = self._played.counts, self._better.counts
        if not better.is_open(site) or (site == self._played.square and played.sides(site) == 4):
            return None
        if not played.finishers(site):
            return self._of_finishers(site, site)
        if better.sides(site) > played.sides(site):
            return self._of_two_sites(site) or self._of_sides(site)
        return _greatest([self._of_finishers(site, site), *self._of_gaps(site)])

    def _of_sides(self, site: int) -> Comparison:
        played, better = self._played.counts, self._better.counts
        stones = tuple(stone for stone, _ in Counter(better.finishers(site)).most_common())
        sides = played.sides(site), better.sides(site)
        return Comparison(Count.SIDES, *sides, (site, site), (), stones)

    def _of_two_sites(self, site: int) -> Comparison | None:
        """If the played move built another site just as far, count why that one is the worse."""
        played, better = self._played.counts, self._better.counts
        alike = [at for at in self._beside(self._played) if played.sides(at) == better.sides(site)]
        own = max(alike, key=lambda at: self._played.parts.sites.get(at, 0), default=None)
        if own is None or not played.finishers(own):
            return None
        counted = [self._of_finishers(own, site)]
        if len(played.gaps(own)) == 1:
            counted.append(self._of_fillers((own, site), (*played.gaps(own), *better.gaps(site))))
        return _greatest(counted)

    def _of_finishers(self, own: int, site: int) -> Comparison:
        ours, theirs = self._played.counts.finishers(own), self._better.counts.finishers(site)
        return Comparison(Count.FINISHERS, len(ours), len(theirs), (own, site), (), tuple(theirs))

    def _of_gaps(self, site: int) -> Iterator[Comparison]:
        """Count each gap's fillers. If each move fills a gap, each leaves the other's."""
        played, better = self._played, self._better
        for gap in played.counts.gaps(site):
            other = played.square if gap == better.square else gap
            if other in better.counts.gaps(site):
                yield self._of_fillers((site, site), (gap, other))

    def _of_fillers(self, sites: tuple[int, ...], gaps: tuple[int, ...]) -> Comparison:
        ours = self._played.counts.fillers(sites[0], gaps[0])
        theirs = self._better.counts.fillers(sites[1], gaps[1])
        return Comparison(Count.FILLERS, len(ours), len(theirs), sites, gaps, tuple(theirs))

    def _of_rivals_site(self, site: int) -> Comparison | None:
        """Count what a site offers the other player, who draws next."""
        played, better = self._played.counts, self._better.counts
        if played.sides(site) < 2 or not played.is_open(site):
            return None
        both, ours, theirs = (site, site), played.four_way_stones, better.four_way_stones
        if played.sides(site) == 4 and len(ours) > len(theirs):
            return Comparison(Count.GIFTS, len(ours), len(theirs), both, (), tuple(ours))
        if played.sides(site) > better.sides(site):
            return Comparison(Count.RIVALS_SIDES, played.sides(site), better.sides(site), both)
        if not better.finishers(site):
            return Comparison(Count.RIVALS_FINISHERS, len(played.finishers(site)), 0, both)
        return None

    # Stones

    def _of_stuck_stones(self) -> Comparison | None:
        ours, theirs = self._played.counts.stuck, self._better.counts.stuck
        if len(ours) > len(theirs):
            return Comparison(Count.STUCK, len(ours), len(theirs), stones=tuple(ours))
        return None

    def _of_stones(self) -> Comparison | None:
        ours, theirs = self._played.counts.stuck, self._better.counts.stuck
        if self._has_a_rival and len(ours) < len(theirs):  # a leader wants the game to end
            return Comparison(Count.RIVALS_STUCK, len(ours), len(theirs), stones=tuple(theirs))
        if self._has_a_rival:
            return self._of_stuck_stones()
        return (
            self._of_stuck_stones()
            or self._of_scarcest(Count.SQUARES, Counts.squares_for)
            or self._of_scarcest(Count.SAFE_SQUARES, Counts.safe_squares_for)
        )

    def _of_scarcest(
        self, what: Count, squares_for: Callable[[Counts, int], list[int]]
    ) -> Comparison | None:
        """Find the stone that is left shortest of squares."""
        counted = []
        for stone, _ in Counter(self._before.to_come).most_common():
            ours, theirs = (squares_for(it.counts, stone) for it in (self._played, self._better))
            if len(ours) <= _FEW_SQUARES:
                lost = tuple(square for square in theirs if square not in ours)
                counted.append(Comparison(what, len(ours), len(theirs), (), (), (stone,), lost))
        return _greatest(counted)

    def _of_points(self) -> Comparison | None:
        played, better = self._played.points, self._better.points
        return Comparison(Count.POINTS, played, better) if played < better else None

    # The empty squares

    def _of_ground(self) -> Comparison | None:
        ours, theirs = map(self._blocked_by, (self._played, self._better))
        if len(ours) > len(theirs):
            return Comparison(Count.BLOCKED, len(ours), len(theirs), squares=ours)
        for what, made_by in ((Count.STARTED, self._started_by), (Count.OPENED, self._opened_by)):
            ours, theirs = map(made_by, (self._played, self._better))
            if len(ours) < len(theirs):
                return Comparison(what, len(ours), len(theirs), squares=theirs)
        return None

    def _beside(self, move: Placing) -> list[int]:
        return move.counts.gaps(move.square)

    def _blocked_by(self, move: Placing) -> tuple[int, ...]:
        """List the squares that a stone to come fitted before the move, and none fits after."""
        takers = self._before.takers
        return tuple(at for at in self._beside(move) if takers(at) and not move.counts.takers(at))

    def _opened_by(self, move: Placing) -> tuple[int, ...]:
        takers = self._before.takers
        return tuple(at for at in self._beside(move) if move.counts.takers(at) and not takers(at))

    def _started_by(self, move: Placing) -> tuple[int, ...]:
        """List the squares that get their first side of a 4-way."""
        counts = move.counts
        return tuple(
            at for at in self._beside(move) if counts.sides(at) == 1 and counts.is_open(at)
        )
