"""What a player's finished games add up to: averages, bests, a trend and a rank."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.rules.scorings import Scoring

GAMES_THAT_RANK = 20
FEWEST_TO_RANK = 3  # one lucky game makes nobody a master


class Rank(NamedTuple):
    english_title: str
    four_ways: float  # the least average

    @property
    def title(self) -> str:
        return tr(self.english_title)


# Novice, Adept and Master are what the computer's levels make.
RANKS = (
    Rank(tr_noop("Beginner"), 0),
    Rank(tr_noop("Novice"), 1),
    Rank(tr_noop("Student"), 2.5),
    Rank(tr_noop("Adept"), 4),
    Rank(tr_noop("Expert"), 6),
    Rank(tr_noop("Master"), 8),
)


class Spread(NamedTuple):
    average: float
    best: int

    @classmethod
    def of(cls, values: Sequence[int]) -> "Spread":
        return cls(sum(values) / len(values), max(values)) if values else cls(0, 0)


class Form(NamedTuple):
    """How the last ranked games played alone have gone."""

    games: int
    four_ways: float  # on average

    @classmethod
    def of(cls, games: Sequence[KeptGame]) -> "Form":
        """Judge finished games, of which the earliest comes first."""
        last = list(islice(filter(counts_for_the_rank, reversed(games)), GAMES_THAT_RANK))
        return cls(len(last), four_ways_in(last).average)

    @property
    def rank(self) -> Rank:
        if self.games < FEWEST_TO_RANK:
            return RANKS[0]
        return [rank for rank in RANKS if rank.four_ways <= self.four_ways][-1]

    @property
    def next_rank(self) -> Rank | None:
        return next((rank for rank in RANKS if rank.four_ways > self.rank.four_ways), None)

    @property
    def shown_average(self) -> float:
        """The average to a tenth, but never rounded up to what the next rank needs."""
        average, rank = round(self.four_ways, 1), self.next_rank
        return min(average, rank.four_ways - 0.1) if rank else average


def counts_for_the_rank(game: KeptGame) -> bool:
    return game.is_alone and game.is_ranked and game.has_a_move


def four_ways_in(games: Sequence[KeptGame]) -> Spread:
    return Spread.of([game.result.four_ways for game in games])


def scores_in(games: Sequence[KeptGame], scoring: Scoring) -> Spread:
    """Sum up the scores of one scoring. A void score is left out, not counted as 0."""
    scored = [game for game in games if game.setup.scoring == scoring]
    return Spread.of([game.result.score for game in scored if not game.is_void])


def share_of_empty_pouches(games: Sequence[KeptGame]) -> float:
    return Spread.of([game.result.left == 0 for game in games]).average


def trend(figures: Sequence[int | None], most_points: int) -> list[float | None]:
    """Return each game's figure or, if there are too many, the average of each run of games."""
    points, count = min(most_points, len(figures)), len(figures)
    runs = (figures[at * count // points : (at + 1) * count // points] for at in range(points))
    known = ([figure for figure in run if figure is not None] for run in runs)
    return [Spread.of(run).average if run else None for run in known]
