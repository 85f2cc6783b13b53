"""Phrases about a game that several screens share."""

from collections.abc import Sequence

from ishido_retro.language.messages import tr, tr_plural
from ishido_retro.play.keeping.kept_game import Unranked
from ishido_retro.play.matches.setup import Setup


def player_names(setup: Setup) -> list[str]:
    return [setup.name_of(seat) for seat in range(len(setup.seats))]


def unranked(why: Unranked) -> str:
    return tr("Unranked: {reason}", reason=why.title)


def void() -> str:
    # Translators: it stands in place of a score that was lost by peeking. There is little room.
    return tr("void")


def verdict(names: Sequence[str], winner: int | None, is_void: bool = False) -> str:
    if is_void:
        return tr("No winner")
    return tr("A draw") if winner is None else tr("{name} wins", name=names[winner])


def streak_of(days: int) -> str:
    return tr_plural("Streak: {count} day", "Streak: {count} days", days)


def four_ways_made(count: int) -> str:
    return tr("4-ways: {number}", number=count)


def points(score: int) -> str:
    return tr_plural("{count} point", "{count} points", score)
