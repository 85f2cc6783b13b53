"""Every reason that a hint gives is checked against the plain rules."""

from collections import Counter
from random import Random

import pytest

from ishido_retro.play import Game
from ishido_retro.play.coach.computer import Advice
from ishido_retro.play.coach.hints import Hint, HintKind
from ishido_retro.play.coach.review import Review
from tests.games import scripted, wandered
from tools import plain_rules

READY_SITE = "D1 f3 E1 g3 B5 h5 B6 h4"


def is_within(square):
    return square[0] not in "al" and square[1] not in "18"


def suits(stones, site, stone):
    """Whether its neighbours so far could be part of a 4-way with this stone."""
    others = [other for other in plain_rules.neighbours(stones, site) if other != stone]
    colours = sum(other[0] == stone[0] for other in others)
    symbols = sum(other[1] == stone[1] for other in others)
    return colours + symbols == len(others) and max(colours, symbols) <= 2


class Position:
    def __init__(self, game):
        self.stones, self.stone = plain_rules.board_of(game.stone_at), game.stone
        self.to_come = {stone for stone, copies in game.to_come().items() if copies}
        self.legal = game.legal_squares()

    def after(self, square):
        return self.stones | {square: self.stone}

    def sites(self, stones):
        return {
            site
            for site in filter(is_within, plain_rules.SQUARES)
            if site not in stones
            and len(plain_rules.neighbours(stones, site)) >= 2
            and any(suits(stones, site, stone) for stone in self.to_come)
        }

    def spoilt_by(self, square):
        lost = self.sites(self.stones) - self.sites(self.after(square))
        return {
            site
            for site in lost
            if not any(self.is_dead_gap(site, gap) for gap in plain_rules.SQUARES)
        }

    def is_dead_gap(self, site, gap):
        is_beside = plain_rules.neighbours({gap: self.stone}, site)
        is_touched = gap not in self.stones and plain_rules.neighbours(self.stones, gap)
        return (
            is_beside
            and is_touched
            and not any(plain_rules.is_legal(self.stones, gap, stone) for stone in self.to_come)
        )

    def homeless(self, stones):
        return {stone for stone in self.to_come if not plain_rules.legal_squares(stones, stone)}

    def builds(self, hint, counts):
        square, _, site, stone = hint
        before, after = (
            plain_rules.neighbours(each, site) for each in (self.stones, self.after(square))
        )
        is_added = len(after) == len(before) + 1 and len(after) in counts
        return (
            is_added
            and is_within(site)
            and stone in self.to_come
            and suits(self.after(square), site, stone)
        )

    def others(self, square):
        return [other for other in self.legal if other != square]


CLAIMS = {
    HintKind.FOUR_WAY: lambda at, hint: len(plain_rules.neighbours(at.stones, hint.square)) == 4,
    HintKind.LAST_STONE: lambda at, hint: not at.to_come,
    HintKind.ONLY_SQUARE: lambda at, hint: at.legal == [hint.square],
    HintKind.READIES_SITE: lambda at, hint: at.builds(hint, {4}),
    HintKind.BUILDS_SITE: lambda at, hint: at.builds(hint, {2, 3}),
    HintKind.MAKES_ROOM: lambda at, hint: (
        hint.stone in at.homeless(at.stones) - at.homeless(at.after(hint.square))
    ),
    HintKind.SPARES_SITE: lambda at, hint: (
        hint.site in at.sites(at.after(hint.square))
        and any(hint.site in at.spoilt_by(other) for other in at.others(hint.square))
    ),
    HintKind.ROOM_FOR_ALL: lambda at, hint: not at.homeless(at.after(hint.square)),
    HintKind.ROOM_FOR_MORE: lambda at, hint: all(
        len(at.homeless(at.after(hint.square))) < len(at.homeless(at.after(other)))
        for other in at.others(hint.square)
    ),
    HintKind.GIVES_UP_SITE: lambda at, hint: hint.site in at.spoilt_by(hint.square),
    HintKind.HARMLESS_INSIDE: lambda at, hint: (
        is_within(hint.square) and not at.spoilt_by(hint.square)
    ),
    HintKind.HARMLESS_ON_EDGE: lambda at, hint: (
        not is_within(hint.square) and not at.spoilt_by(hint.square)
    ),
}


@pytest.mark.sweep
def test_every_reason_is_true_of_its_move():
    given = Counter()
    for deal in range(60):
        if deal > 4 and len(given) == len(CLAIMS):
            break
        game, random = Game(deal), Random(deal)
        while not game.over:
            hint = Advice(game).hint()
            is_checked = deal < 3 or given[hint.kind] < 20  # later deals are for the rare reasons
            assert not is_checked or CLAIMS[hint.kind](Position(game), hint), (game.moves, hint)
            facts = [hint.square, hint.site, hint.stone and f"[{hint.stone}]"]
            assert all(fact in hint.sentence for fact in facts if fact)
            assert "None" not in hint.sentence
            assert f"{hint.square} {hint.reason}" == hint.sentence.replace("[", "").replace("]", "")
            given[hint.kind] += 1
            is_careless = random.random() < deal % 6 / 10
            game.place(random.choice(game.legal_squares()) if is_careless else hint.square)
    assert set(given) == set(HintKind)


@pytest.mark.sweep
def test_a_verdict_blames_a_move_only_for_a_site_that_it_spoilt():
    blamed = 0
    for deal in range(4):
        game, replay = wandered(deal, 50), Game(deal)
        review = Review(game)
        while not review.judged:
            review.step()
        for square, (cost, _, better) in zip(game.moves, review.verdicts, strict=True):
            if cost and better.kind is HintKind.SPARES_SITE:
                assert better.site in Position(replay).spoilt_by(square)
                blamed += 1
            replay.place(square)
    assert blamed


def test_a_hint_closes_a_site_and_then_fills_it():
    closing = Advice(scripted(READY_SITE, short_by=1).game).hint()
    assert closing == Hint("h4", HintKind.READIES_SITE, "g4", "B1")
    making = Advice(scripted(READY_SITE + " B1 g4", short_by=1).game).hint()
    assert making == Hint("g4", HintKind.FOUR_WAY)
