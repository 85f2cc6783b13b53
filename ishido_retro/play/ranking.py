"""Tables of scores, and who stands above whom in them."""

from collections.abc import Iterable
from typing import NamedTuple

from ishido_retro.play.fields import Record
from ishido_retro.play.match import Result
from ishido_retro.play.scorings import Scoring
from ishido_retro.play.setup import Setup

TABLE_SIZE = 10


class Table(NamedTuple):
    scoring: Scoring
    cooperative: bool = False
    tournament: str = ""

    @classmethod
    def of(cls, setup: Setup) -> "Table":
        return cls(setup.scoring, setup.mode.shares_a_score, setup.tournament)


class Tournament(NamedTuple):
    setup: Setup
    deal: int

    @property
    def name(self) -> str:
        return self.setup.tournament


class ScoreEntry(NamedTuple):
    identity: str
    name: str
    day: str  # the player's own date, as 2026-12-25
    moment: int  # milliseconds since 1970, which settles a tie
    result: Result
    record: Record


def merit(scoring: Scoring, result: Result) -> tuple[int, ...]:
    """Greater is better."""
    if scoring.has_points:
        return (result.score,)
    return (result.left == 0, result.four_ways, -result.left)


def ranked(scoring: Scoring, entries: Iterable[ScoreEntry]) -> list[ScoreEntry]:
    earliest_first = sorted(entries, key=lambda entry: (entry.moment, entry.identity))
    return sorted(earliest_first, key=lambda entry: merit(scoring, entry.result), reverse=True)


def place_for(scoring: Scoring, result: Result, table: Iterable[ScoreEntry]) -> int:
    """Where a new result would stand, counted from 1."""
    return 1 + sum(merit(scoring, entry.result) >= merit(scoring, result) for entry in table)
