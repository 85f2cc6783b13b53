"""What a move earned, what the next 4-way is worth, and a score in its parts."""

import pytest

from ishido_retro.play import Game
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.rules.earnings import last_move_earned, next_four_way, sum_of


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("scoring", "worths"),
    [
        ("ancient", [0, 0, 0]),
        ("modern", [33, 58, 108]),
        ("doubling", [33, 66, 132]),
        ("ishuda", [100, 200, 400]),
    ],
)
@pytest.mark.parametrize("seats", [1, 2])
def test_they_agree_with_the_score_as_it_grows(scoring, worths, seats):
    game, earned = (
        Game(1990, scoring),
        {(seat, four): [] for seat in (0, 1) for four in (False, True)},
    )
    while not game.over:
        seat = len(game.moves) % seats
        before, promised = game.score_of(seat), next_four_way(game, seat)
        is_four_way = game.place(Advice(game).finish(), seat) == 4
        earned[seat, is_four_way].append(last_move_earned(game))
        assert game.over or last_move_earned(game) == game.score_of(seat) - before
        assert not is_four_way or last_move_earned(game) == promised
    bonus = {0: 1000, 1: 500, 2: 100}.get(game.left, 0) if scoring != "ancient" else 0
    for each in (0, 1):
        parts = sum(earned[each, False]), sum(earned[each, True]), bonus * (each == seat)
        assert sum_of(game, each) == parts
    assert seats == 2 or earned[0, True][:3] == worths
