"""A friend's game beside the player's own on the same deal: who won, and the count of wins."""

from collections.abc import Iterable
from typing import NamedTuple

from ishido_retro.play.keeping.kept_game import KeptGame
from ishido_retro.play.keeping.ranking import merit
from ishido_retro.play.matches.match import Match, Result
from ishido_retro.play.matches.setup import Seat, Setup


def rules_of(setup: Setup) -> Setup:
    """Give the set-up that answers a game: the same, with a person in it and no names."""
    seats = tuple(Seat(seat.level) for seat in setup.seats)
    return setup._replace(seats=seats if setup.has_person else (Seat(), *seats[1:]), tournament="")


def sender_of(game: KeptGame) -> str:
    """Name whoever played a game, without their computer partner. It may be empty."""
    if not game.setup.has_person:
        return game.setup.name_of(0)
    return " & ".join(seat.name for seat in game.setup.seats if seat.is_person and seat.name)


def results_by_move(game: KeptGame) -> list[Result]:
    """List the player's result before the first move, and after each."""
    match = game.replayed()
    replay, results = Match(match.setup, match.game.deal), []
    for square, replay.turn in zip(match.game.moves, match.turns, strict=True):
        results.append(replay.results[game.own_side])
        replay.place(square)
    return [*results, game.result]


class Duel(NamedTuple):
    theirs: KeptGame
    mine: KeptGame | None  # none until the player has begun one

    @property
    def is_settled(self) -> bool:
        return self.mine is not None and self.mine.over

    @property
    def outcome(self) -> int | None:
        """1 if the player won, -1 if they lost, and 0 for a draw. A void score wins nothing."""
        if not (self.mine and self.mine.over) or self.mine.is_void or self.theirs.is_void:
            return None
        scoring = self.theirs.setup.scoring
        mine, theirs = merit(scoring, self.mine.result), merit(scoring, self.theirs.result)
        return (mine > theirs) - (mine < theirs)

    @property
    def counts(self) -> bool:
        """Whether it is among the wins and losses, which are of ranked games."""
        return bool(self.mine and self.mine.over and self.mine.is_ranked and self.theirs.is_ranked)


class HeadToHead(NamedTuple):
    won: int
    lost: int
    drawn: int

    @classmethod
    def of(cls, duels: Iterable[Duel]) -> "HeadToHead":
        outcomes = [duel.outcome for duel in duels if duel.counts]
        return cls(outcomes.count(1), outcomes.count(-1), outcomes.count(0))
