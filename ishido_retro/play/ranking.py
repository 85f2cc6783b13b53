"""Who stands above whom in a table of scores."""

from collections.abc import Iterable
from typing import NamedTuple

from ishido_retro.play.match import Result
from ishido_retro.play.records import Record

TABLE_SIZE = 10


class Entry(NamedTuple):
    identity: str
    name: str
    day: str  # the player's own date, as 2026-12-25
    moment: int  # milliseconds since 1970, which settles a tie
    result: Result
    record: Record


def merit(scoring: str, result: Result) -> tuple[int, ...]:
    """Greater is better."""
    if scoring == "ancient":
        return (result.left == 0, result.four_ways, -result.left)
    return (result.score,)


def ranked(scoring: str, entries: Iterable[Entry]) -> list[Entry]:
    earliest_first = sorted(entries, key=lambda entry: (entry.moment, entry.identity))
    return sorted(earliest_first, key=lambda entry: merit(scoring, entry.result), reverse=True)


def place_for(scoring: str, result: Result, table: Iterable[Entry]) -> int:
    """Where a new result would stand, counted from 1."""
    return 1 + sum(merit(scoring, entry.result) >= merit(scoring, result) for entry in table)
