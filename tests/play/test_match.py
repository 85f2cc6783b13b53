import pytest

from ishido_retro.play import Deal, IshidoError
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.keeping.ranking import by_merit
from ishido_retro.play.matches.levels import MASTER, NOVICE
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Result, Stop
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, ISHUDA, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.rules.scorings import ANCIENT, DOUBLING, MODERN
from ishido_retro.play.text.numbers import roman
from tests.games import TWO_FOUR_WAYS, emptying_moves, played, scripted

PEOPLE = (Seat(name="Ada"), Seat(name="Bo"))


def test_rivals_climb_their_own_lists_and_double_their_own_points():
    game = scripted(TWO_FOUR_WAYS, Setup(CHALLENGE, DOUBLING, PEOPLE)).game
    assert (game.four_ways_of(0), game.four_ways_of(1)) == (1, 1)
    assert game.score == 99 - 50 + 25


def test_partners_share_one_list():
    match = scripted(TWO_FOUR_WAYS, Setup(COOPERATIVE, seats=PEOPLE))
    assert (match.game.score, match.turns) == (99, [0, 1] * 5)


def test_the_end_bonus_goes_to_whoever_placed_the_last_stone():
    match = Match(Setup(CHALLENGE, seats=PEOPLE), Deal.numbered(0))
    for square in emptying_moves()[:-1]:
        match.place(square)
    before = match.game.score_of(0), match.game.score_of(1)
    match.place(emptying_moves()[-1])
    assert match.game.score_of(0) == before[0]
    assert match.game.score_of(1) >= before[1] + 1000


def test_under_ancient_more_four_ways_win_and_equal_counts_draw():
    setup = Setup(CHALLENGE, ANCIENT, PEOPLE)
    assert scripted(TWO_FOUR_WAYS, setup).winner is None
    assert scripted(TWO_FOUR_WAYS, setup, short_by=1).winner == 0


def test_a_turn_clock_passes_the_same_stone():
    match = played(0, 0, Setup(CHALLENGE, seats=PEOPLE, clock=5))
    stone = match.game.stone
    assert not match.run_clock(4999)
    assert match.run_clock(1)
    assert (match.player, match.game.stone, match.clock_ms) == ("Bo", stone, 5000)


def test_a_game_clock_runs_across_moves_and_ends_the_round():
    match = played(0, 0, Setup(TOURNAMENT, clock=60))
    match.run_clock(59_000)
    match.place(match.game.legal_squares()[0])
    assert match.run_clock(1000)
    assert (match.game.over, match.stopped, match.can_undo) == (True, Stop.OUT_OF_TIME, False)


@pytest.mark.parametrize("short_by", [1, 2])
@pytest.mark.parametrize("seat", [0, 1])
def test_whoever_resigns_a_challenge_loses_it_on_either_turn(seat, short_by):
    match = scripted(TWO_FOUR_WAYS, Setup(CHALLENGE, seats=PEOPLE), short_by)
    match.resign(seat)
    assert match.winner == from_record(to_record(match)).winner == 1 - seat


def test_undo_takes_back_the_computers_answer_too_and_marks_the_game():
    match = played(0, 4, Setup.plain(COOPERATIVE))
    moves = match.game.moves
    match.undo()
    assert (match.game.moves, match.turn, match.marks) == (moves[:2], 0, Mark.ASSISTED)
    match.redo()
    assert (match.game.moves, match.marks) == (moves, Mark.ASSISTED)


def test_a_new_move_ends_redo():
    match = played(0, 4)
    match.undo()
    match.place(match.game.legal_squares()[-1])
    assert not match.can_redo


def test_a_peek_voids_the_score():
    match = scripted(TWO_FOUR_WAYS)
    match.marks = Mark.PEEKED
    assert match.result == (0, 2, 56)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (Setup(COOPERATIVE, seats=(Seat(NOVICE), Seat(MASTER))), "needs a person"),
        (Setup(CHALLENGE), "must list 2"),
        (Setup(ISHUDA, seats=(Seat(),) * 10), "1 to 9"),
        (Setup(CHALLENGE, seats=PEOPLE, clock=121), "5 to 120 seconds"),
        (Setup(TOURNAMENT, clock=59), "60 to 3600 seconds"),
        (Setup(clock=5), "must be 0"),
    ],
)
def test_an_impossible_setup_is_refused(setup, cause):
    with pytest.raises(IshidoError, match=cause):
        setup.checked()


def order(scoring, *results):
    game = KeptGame.of(played(5, setup=Setup(scoring=scoring)), "sample", Origin.FIRST)
    games = [game._replace(moment=at, results=(Result(*each),)) for at, each in enumerate(results)]
    return [each.moment for each in by_merit(scoring, games)]


def test_ancient_ranks_an_empty_pouch_first_then_four_ways_then_fewest_left():
    assert order(ANCIENT, (0, 9, 1), (0, 1, 0), (0, 2, 0), (0, 3, 9), (0, 3, 4)) == [
        2,
        1,
        0,
        4,
        3,
    ]


def test_in_a_tie_the_earlier_game_stays_ahead():
    assert order(MODERN, (5, 0, 9), (7, 0, 9), (5, 1, 0)) == [1, 0, 2]


def test_roman_numerals():
    assert list(map(roman, (0, 4, 1990, 3999, 4000, 12_345))) == (
        ["N", "IV", "MCMXC", "MMMCMXCIX", "(IV)", "(XII)CCCXLV"]
    )
