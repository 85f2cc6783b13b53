"""What the review calls 4-ways are 4-ways."""

from statistics import mean

import pytest

from ishido_retro.play import Game
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.review import Review
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from tests.games import played, wandered
from tools import plain_rules


def judged(game):
    match = Match(Setup(), game.deal)
    for square in game.moves:
        match.place(square)
    return Review(match).finish()


@pytest.mark.sweep
def test_prospects_end_on_the_four_ways_made_and_are_never_below_them():
    game = Game(0)
    while not game.over:
        game.place(Advice(game).finish())
    review = judged(game)
    assert review.prospects[-1] == review.made[-1] == game.four_ways > 0
    assert all(
        all_told >= made for all_told, made in zip(review.prospects, review.made, strict=True)
    )
    assert review.mistakes(0) == []


@pytest.mark.sweep
def test_a_risk_is_the_added_share_of_stones_to_come_that_have_no_square():
    def stuck(replay, square):
        stones = plain_rules.board_of(replay.stone_at) | {square: replay.stone}
        pouch = replay.to_come()
        homeless = (stone for stone in pouch if not plain_rules.legal_squares(stones, stone))
        return sum(pouch[stone] for stone in homeless) / sum(pouch.values())

    game, replay, risky = played(0).game, Game(0), 0
    for _, square, verdict, *_ in judged(game).moves:
        added = stuck(replay, square) - stuck(replay, verdict.better)
        assert verdict.risk == max(0, added)
        risky += verdict.is_risky
        replay.place(square)
    assert risky


@pytest.mark.sweep
def test_prospects_are_what_the_first_opinion_goes_on_to_make():
    errors = {moves: [] for moves in (1, 15, 30)}
    for deal in range(12):
        for moves, its_errors in errors.items():
            game = wandered(deal, moves)
            expected = judged(game).prospects[-1]
            while not game.over:
                game.place(Advice(game).finish())
            its_errors.append(expected - game.four_ways)
    assert all(abs(mean(each)) < 0.8 for each in errors.values()), errors
    assert mean(abs(error) for each in errors.values() for error in each) < 1.2
