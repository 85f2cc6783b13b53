"""High scores and tournaments, and who stands above whom in them."""

from collections.abc import Iterable
from typing import NamedTuple

from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.matches.match import Result
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.scorings import Scoring

TABLE_SIZE = 10


class Table(NamedTuple):
    """One list of high scores."""

    scoring: Scoring
    cooperative: bool = False

    @classmethod
    def of(cls, setup: Setup) -> "Table":
        return cls(setup.scoring, setup.mode.shares_a_score)


class Tournament(NamedTuple):
    """A deal and its rules. Its rounds are the games that name it."""

    identity: str
    setup: Setup  # a round's, with the tournament's name and an empty seat
    deal: int | bytes
    players: tuple[str, ...] = ()  # in order, if they were all named at the start, as Ishuda's are
    closed: bool = False

    @property
    def name(self) -> str:
        return self.setup.tournament


def name_to_store(setup: Setup, seat: int) -> str:
    """Return a player's name. A missing one is made up in English, as it will be stored."""
    return setup.seats[seat].name or (f"Player {seat + 1}" if len(setup.seats) > 1 else "Player")


def may_be_a_high_score(game: KeptGame) -> bool:
    """Tell whether a game will be among the high scores if it is good enough.

    A round that anyone may join is only in its standings, as it may have had a clock.
    """
    mode = game.setup.mode
    is_left_out = game.hidden or mode.scores_apart or mode.has_events
    return game.origin is Origin.FIRST and not is_left_out and game.is_ranked and game.has_a_move


def by_merit(scoring: Scoring, games: Iterable[KeptGame]) -> list[KeptGame]:
    """Put the best first. Games that tie keep their order, so the earlier should be given first."""
    return sorted(games, key=lambda game: merit(scoring, game.results[0]), reverse=True)


def merit(scoring: Scoring, result: Result) -> tuple[int, ...]:
    """Return what results are compared by. The greater is the better."""
    score, four_ways, left = result
    return (score,) if scoring.has_points else (left == 0, four_ways, -left)


def in_standing_order(scoring: Scoring, rounds: Iterable[KeptGame]) -> list[KeptGame]:
    """Put finished rounds first, then those under way, and unranked ones last."""
    return sorted(by_merit(scoring, rounds), key=lambda game: (not game.is_ranked, not game.over))
