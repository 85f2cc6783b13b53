"""Every count that a reason gives is made again by the plain rules."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from ishido_retro.play import Deal, best_move
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.comparison import Count
from ishido_retro.play.coach.review import Review
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES
from tests.games import scripted
from tools import plain_rules
from tools.plain_rules import SQUARES, is_legal, legal_squares, neighbours

READY_SITE = "D1 f3 E1 g3 B5 h5 B6 h4"
RIVALS = Setup(CHALLENGE, seats=(Seat(), Seat()))


def is_inner(square):
    return square[0] not in "al" and square[1] not in "18"


@cache
def beside(square):
    return [other for other in SQUARES if neighbours({other: "A1"}, square)]


def finishers(board, site, to_come):
    def suits(stone):
        others = [other for other in neighbours(board, site) if other != stone]
        colours = sum(other[0] == stone[0] for other in others)
        symbols = sum(other[1] == stone[1] for other in others)
        return colours + symbols == len(others) and max(colours, symbols) <= 2

    return list(filter(suits, to_come)) if is_inner(site) and site not in board else []


def takers(board, square, to_come):
    return [stone for stone in to_come if is_legal(board, square, stone)]


def fillers(board, site, gap, to_come):
    return [
        stone
        for at, stone in enumerate(to_come)
        if is_legal(board, gap, stone)
        and finishers(board | {gap: stone}, site, to_come[:at] + to_come[at + 1 :])
    ]


def is_open(board, site, to_come):
    gaps = [gap for gap in beside(site) if gap not in board and neighbours(board, gap)]
    return finishers(board, site, to_come) and all(fillers(board, site, g, to_come) for g in gaps)


class After:
    """One of the two moves, with what the comparison says is counted after it."""

    def __init__(self, match, square, comparison, side):
        game = match.game
        self.match, self.square = match, square
        self.before = plain_rules.board_of(game.stone_at)
        self.board = self.before | {square: game.stone}
        self.to_come = list(Counter(game.to_come()).elements())
        self.site, self.gap = (
            SQUARE_NAMES[each[side]] if each else None
            for each in (comparison.sites, comparison.gaps)
        )
        self.stone = STONE_NAMES[comparison.stones[0]] if comparison.stones else None

    def four_ways(self):
        return len(neighbours(self.before, self.square)) == 4

    def sides(self):
        assert self.site not in self.board
        return len(neighbours(self.board, self.site))

    def finishers(self):
        return len(finishers(self.board, self.site, self.to_come))

    def fillers(self):
        assert self.gap in beside(self.site)
        return len(fillers(self.board, self.site, self.gap, self.to_come))

    def stuck(self):
        return sum(not legal_squares(self.board, stone) for stone in self.to_come)

    def squares(self):
        assert self.stone in self.to_come
        return len(legal_squares(self.board, self.stone))

    def safe_squares(self):
        board = self.board
        built = (at for at in SQUARES if len(neighbours(board, at)) > 1)
        sites = [at for at in built if is_open(board, at, self.to_come)]
        near = {*sites, *(at for site in sites for at in beside(site))}
        return len(set(legal_squares(board, self.stone)) - near)

    def _changed(self, fitted):
        gaps = (at for at in beside(self.square) if at not in self.board)
        return sum(
            [bool(takers(each, at, self.to_come)) for each in (self.before, self.board)] == fitted
            for at in gaps
        )

    def blocked(self):
        return self._changed([True, False])

    def opened(self):
        return self._changed([False, True])

    def started(self):
        new = (at for at in beside(self.square) if not neighbours(self.before, at))
        return sum(bool(is_open(self.board, at, self.to_come)) for at in new)

    def points(self):
        game, ways = self.match.game, len(neighbours(self.before, self.square))
        made = game.four_ways_of(self.match.turn)
        return plain_rules.points(game.scoring, self.square, ways, made)

    def gifts(self):
        closed = [at for at in SQUARES if len(neighbours(self.board, at)) == 4]
        return sum(any(is_legal(self.board, at, stone) for at in closed) for stone in self.to_come)


COUNTED_BY = {
    Count.FOUR_WAYS: After.four_ways,
    Count.SIDES: After.sides,
    Count.FINISHERS: After.finishers,
    Count.FILLERS: After.fillers,
    Count.STUCK: After.stuck,
    Count.SQUARES: After.squares,
    Count.SAFE_SQUARES: After.safe_squares,
    Count.BLOCKED: After.blocked,
    Count.STARTED: After.started,
    Count.OPENED: After.opened,
    Count.POINTS: After.points,
    Count.GIFTS: After.gifts,
    Count.RIVALS_SIDES: After.sides,
    Count.RIVALS_FINISHERS: After.finishers,
    Count.RIVALS_STUCK: After.stuck,
}
FEWER_IS_BETTER = {
    Count.STUCK,
    Count.BLOCKED,
    Count.GIFTS,
    Count.RIVALS_SIDES,
    Count.RIVALS_FINISHERS,
}


def assert_true_of(match, reason):
    comparison, squares = reason.comparison, (reason.played, reason.better)
    moves = [After(match, square, comparison, side) for side, square in enumerate(squares)]
    counted = tuple(map(COUNTED_BY[comparison.what], moves))
    assert counted == (comparison.played, comparison.better), (match.game.moves, reason)
    assert (counted[0] > counted[1]) == (comparison.what in FEWER_IS_BETTER)
    assert counted[0] != counted[1] and all(square in reason.fault for square in squares)
    said = set(map(int, re.findall(r"\b\d+\b(?!-)", reason.fault)))
    assert comparison.what is Count.FOUR_WAYS or set(counted) - {0} <= said, reason.fault
    is_passed_over = moves[1].four_ways() and not moves[0].four_ways()
    assert is_passed_over == (comparison.what is Count.FOUR_WAYS)
    assert reason.better in reason.merit and "None" not in reason.merit + reason.fault
    waits_for = takers(moves[1].board, reason.played, moves[1].to_come)
    is_waiting = moves[0].four_ways() and not match.mode.scores_apart
    assert len(reason.waits_for) == len(waits_for) * is_waiting


@pytest.mark.sweep
def test_every_kind_of_count_is_true_of_both_moves():
    checked = Counter()
    for deal in range(40):
        match, random = Match(RIVALS if deal % 2 else Setup(), Deal.numbered(deal)), Random(deal)
        while not match.game.over:
            advice = Advice.for_turn(match)
            best, other = advice.finish(), random.choice(advice.legal)
            reasons = [advice.reason(best, other)] * (other != best) + [advice.hint()] * (deal < 4)
            for reason in reasons:
                if (it := reason.comparison) and (deal < 2 or checked[it.what] < 25):
                    assert_true_of(match, reason)
                    checked[it.what] += 1
            match.place(other if random.random() < deal % 5 / 10 else best)
    assert set(checked) == set(Count)


def played_by(level, deal, moves=66):
    match = Match(Setup(), Deal.numbered(deal))
    while not match.game.over and len(match.game.moves) < moves:
        match.place(best_move(match.game, level))
    return match


@pytest.mark.parametrize(
    ("deal", "level", "move", "what", "about"),
    [
        (19, "novice", 44, Count.FILLERS, "c2"),
        (19, "novice", 46, Count.SQUARES, "[B3]"),
        (21, "novice", 46, Count.FILLERS, "c3"),
        (11, "adept", 49, Count.SIDES, "c3"),
        (26, "novice", 42, Count.FINISHERS, "h6"),
    ],
)
def test_a_reason_is_where_the_two_moves_differ(deal, level, move, what, about):
    match = played_by(level, deal, move - 1)
    advice = Advice(match.game)
    reason = advice.reason(advice.finish(), best_move(match.game, level))
    assert_true_of(match, reason)
    assert reason.comparison.what is what and about in reason.fault
    assert bool(reason.waits_for) == (level == "adept"), "its 4-way should have waited"


@pytest.mark.sweep
@pytest.mark.parametrize("level", ["novice", "adept"])
def test_nearly_every_mistake_has_a_count(level):
    reviews = [Review(played_by(level, deal)).finish() for deal in range(5)]
    counted = [it.reason_against(at).comparison for it in reviews for at in it.mistakes(0)]
    assert len(counted) > 50 and counted.count(None) < len(counted) / 10


def test_a_hint_closes_a_site_and_then_fills_it():
    closing = Advice(scripted(READY_SITE, short_by=1).game).hint()
    assert closing.better == "h4" and all(fact in closing.merit for fact in ("g4", "[B1]"))
    making = Advice(scripted(READY_SITE + " B1 g4", short_by=1).game).hint()
    assert (making.better, making.makes_a_four_way) == ("g4", True)


def test_a_rival_does_not_close_a_site_for_the_other_player():
    match = scripted(READY_SITE, RIVALS, short_by=1)
    advice = Advice.for_turn(match)
    assert advice.verdict("h4").is_costly and not Advice(match.game).verdict("h4").is_costly
    assert advice.reason(advice.finish(), "h4").comparison[:3] == (Count.GIFTS, 2, 0)
