"""What a review makes of a whole game: accuracy, the best move, and a dead end's cause."""

from statistics import mean

import pytest

from ishido_retro.play import Deal
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.coach.review import Review, own_seat
from ishido_retro.play.matches.levels import ADEPT, MASTER, NOVICE
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE
from ishido_retro.play.matches.setup import Seat, Setup
from tests.games import TWO_FOUR_WAYS, played, scripted
from tests.play.test_reasons import played_by
from tools import plain_rules


@pytest.mark.sweep
@pytest.mark.parametrize(("level", "games"), [(NOVICE, 10), (ADEPT, 10), (MASTER, 1)])
def test_each_level_is_as_accurate_as_the_summary_says(level, games):
    reviews = (Review(played_by(level.name, deal)).finish() for deal in range(games))
    assert abs(mean(review.accuracy(0) for review in reviews) - level.accuracy) < 4


def test_each_seat_of_a_challenge_answers_for_its_own_moves():
    match = Match(Setup(CHALLENGE, seats=(Seat(NOVICE), Seat())), Deal.numbered(3))
    while not match.game.over:
        advice = Advice.for_turn(match)
        match.place(advice.finish() if match.turn else advice.others(advice.finish())[-1])
    review = Review(match).finish()
    assert (own_seat(match), review.accuracy(1), review.mistakes(1)) == (1, 100, [])
    assert review.accuracy(0) < 70 and {move % 2 for move in review.mistakes(0)} == {0}


def test_mistakes_are_listed_by_their_harm():
    match = scripted(TWO_FOUR_WAYS, short_by=2)
    while match.game.left > 50:
        match.place(match.game.legal_squares()[0])
    review = Review(match).finish()
    harms, worst = [move.verdict.harm for move in review.moves], review.mistakes(0)[:3]
    assert [harms[move] for move in worst] == sorted(harms, reverse=True)[:3]
    assert 8 in worst and review.moves[8].verdict.better == "g4", "it passed over a 4-way"


@pytest.mark.parametrize("moves", [0, 1, 9])
def test_a_game_of_a_few_moves_has_no_accuracy(moves):
    assert Review(played(0, moves)).finish().accuracy(0) is None


def test_the_best_find_beat_every_other_square_by_the_most():
    review = Review(played_by("adept", 1, 30)).finish()

    def lead(at):
        advice, square = review.advice_on(at), review.moves[at].square
        return min(advice.verdict(other).harm for other in advice.others(square))

    assert lead(review.best_find(0)) == pytest.approx(max(map(lead, range(30))), abs=0.02)
    assert review.moves[review.best_find(0)].verdict.harm == 0


@pytest.mark.sweep
def test_a_choice_is_blamed_for_a_dead_end_only_if_the_masters_would_have_left_a_square():
    causes = []
    for deal in range(10):
        match = played(deal)
        review, stone = Review(match).finish(), match.game.stone
        if not review.ended_stuck:
            continue
        causes.append(cause := review.cause_of_dead_end)
        at = len(review.moves) - 1 if cause is None else cause
        game, (_, square, verdict, *_) = match.after(at).game, review.moves[at]
        board = plain_rules.board_of(game.stone_at)
        after_played, after_better = (
            plain_rules.legal_squares(board | {each: game.stone}, stone)
            for each in (square, verdict.better)
        )
        assert not after_played and bool(after_better and verdict.risk) == (cause is not None)
    assert None in causes and any(causes)
