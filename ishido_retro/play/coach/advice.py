"""The master's first opinion of a position: what each square costs, and why."""

from array import array
from itertools import chain
from typing import NamedTuple

from ishido_retro.engine.computer import weights
from ishido_retro.engine.computer.features import FORESIGHT, FOUR_WAY
from ishido_retro.engine.fixed import VALUE_BITS
from ishido_retro.play.coach.comparison import Comparer, Placing
from ishido_retro.play.coach.computer import Thought, style_for
from ishido_retro.play.coach.counts import Counts
from ishido_retro.play.coach.parts import parts_of
from ishido_retro.play.coach.prospects import Outlook, outlook_for
from ishido_retro.play.coach.reasons import Reason
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.match import Match
from ishido_retro.play.rules.board_view import is_within
from ishido_retro.play.rules.earnings import move_worth
from ishido_retro.play.rules.game import Game
from ishido_retro.play.text.notation import square_index

TRIFLE = 0.1  # in 4-ways
_DEAD_END = 7  # in 4-ways, as the master was taught to weigh one
_MOST_COMPARED = 3  # for one hint, as each takes part of a frame


class Verdict(NamedTuple):
    """A move, against the master's choice."""

    cost: float  # in 4-ways
    risk: float  # the added chance that the next stone has no square
    better: str

    @property
    def is_risky(self) -> bool:
        return self.risk * _DEAD_END >= TRIFLE

    @property
    def is_costly(self) -> bool:
        return self.cost >= TRIFLE or self.is_risky

    @property
    def harm(self) -> float:
        return self.cost + self.risk * _DEAD_END


class Advice(Thought):
    """It does not look past the move, so it is quick, and its values can be taken apart."""

    def __init__(self, game: Game, as_a_rival: Match | None = None) -> None:
        """Judge for a player alone or with a partner, or for the one to move in a Challenge."""
        style = style_for(as_a_rival, MASTER) if as_a_rival else weights.ALONE[MASTER.rank]
        at_a_glance = array("h", style)
        at_a_glance[FORESIGHT] = 0
        super().__init__(game, at_a_glance)
        self.has_a_rival, self.legal = as_a_rival is not None, game.legal_squares()
        self._stone, self._to_come = game.state.stone(), game.board.pouch_order
        self._scoring = game.scoring
        self._four_ways = game.four_ways_of(as_a_rival.turn if as_a_rival else 0)

    @classmethod
    def for_turn(cls, match: Match) -> "Advice":
        return cls(match.game, match if match.mode.scores_apart else None)

    def _value(self, square: str) -> int:
        self.finish()
        return self._player.values[square_index(square)]

    def outlook(self, square: str) -> Outlook:
        """Return what a move to this legal square leads to. It does not hold against a rival."""
        value = self._value(square) / (1 << VALUE_BITS)
        return outlook_for(self._player.survey, self._stone, square_index(square), value)

    def verdict(self, square: str) -> Verdict:
        best = self.finish()
        if square == best:
            return Verdict(0, 0, best)
        if self.has_a_rival:  # its values are scaled so that making a 4-way is worth 1
            lost = self._value(best) - self._value(square)
            return Verdict(lost / self._player.survey.style[FOUR_WAY], 0, best)
        hoped, got = self.outlook(best), self.outlook(square)
        cost, risk = hoped.four_ways - got.four_ways, got.dead_end - hoped.dead_end
        return Verdict(max(0, cost), max(0, risk), best)

    def others(self, square: str) -> list[str]:
        """List the other legal squares, the best first."""
        return sorted((at for at in self.legal if at != square), key=self._value, reverse=True)

    def reason(self, better: str, played: str | None) -> Reason:
        """Say why one square beats another, or with no other, what is plain about it."""
        self.finish()
        before = Counts(self._player.survey.board, self._to_come)
        best = self._move(before, better)
        reason = Reason(better, played, before.sides(best.square) == 4, not self._to_come)
        if played is None:
            return reason
        worse = self._move(before, played)
        comparison = Comparer(before, worse, best, self.has_a_rival).compare()
        could_wait = before.sides(worse.square) == 4 and not self.has_a_rival
        waits_for = best.counts.takers(worse.square) if could_wait else ()
        return reason._replace(comparison=comparison, waits_for=tuple(waits_for))

    def hint(self, square: str | None = None) -> Reason:
        """Say why a square, or else the best, beats the most tempting one that is plainly worse."""
        square = square or self.finish()
        others = self.others(square)
        if not (others and self._to_come) or self._sides_of(square) == 4:
            return self.reason(square, None)
        enough = self.verdict(square).harm + TRIFLE
        worse = [other for other in others if self.verdict(other).harm >= enough] or others[-1:]
        reasons = (self.reason(square, other) for other in worse[:_MOST_COMPARED])
        first = next(reasons)
        return next((reason for reason in chain([first], reasons) if reason.comparison), first)

    def _sides_of(self, square: str) -> int:
        return self._player.survey.board.neighbours[square_index(square)]

    def _move(self, before: Counts, name: str) -> Placing:
        square = square_index(name)
        points = move_worth(self._scoring, before.sides(square), self._four_ways)
        parts = parts_of(self._player.survey, self._stone, square)
        return Placing(square, before.after(square, self._stone), parts, points * is_within(square))
