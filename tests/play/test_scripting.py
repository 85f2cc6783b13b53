"""What `ishido_retro.play` exports, as a script uses and misuses it."""

import copy
import itertools
import pickle
from datetime import date

import pytest

from ishido_retro.play import (
    Deal,
    Game,
    IshidoError,
    best_move,
    daily_deal,
    game_from_record,
    record_of_game,
)
from ishido_retro.play.matches.match import Round
from ishido_retro.play.matches.modes import COOPERATIVE, ISHUDA, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.conversion import from_record, to_record
from tests.games import TWO_FOUR_WAYS, played, scripted
from tests.play.test_records import eventful

DEAL = Deal.numbered(1990)
PAIR = (Seat(name="Ada"), Seat(name="Bo"))
CHALLENGE_RECORD = to_record(eventful()) | {"asker": 1}
RESIGNED = to_record(played(1, 5)) | {"stopped": "resigned"}


def second_round():
    match = played(1, 0, Setup(ISHUDA, seats=PAIR))
    match.earlier = (Round(played(1).result, identity="the first round"),)
    return match


def place_one(game):
    game.place(game.legal_squares()[0])


@pytest.mark.parametrize(
    "record",
    [
        CHALLENGE_RECORD,
        CHALLENGE_RECORD | {"stopped": "resigned", "resigner": 0},
        RESIGNED,
        to_record(played(1, 5, Setup(COOPERATIVE, seats=PAIR))),
        to_record(played(1, 5, Setup(TOURNAMENT, clock=60, tournament="Club")))
        | {"clock_ms": 0, "stopped": "time"},
        to_record(second_round()),
    ],
)
def test_a_record_comes_back_whole(record):
    game = game_from_record(record)
    assert (game.score, game.over) == (from_record(record).game.score, "stopped" in record)
    for each in (game, copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert record_of_game(each) == record


def test_rivals_go_on_by_turns_with_a_fresh_clock():
    game = game_from_record(CHALLENGE_RECORD)
    place_one(game)
    place_one(game)
    changes = {"moves": game.moves, "turns": [0, 1, 0, 0, 1, 0, 1], "clock_ms": 30_000}
    assert record_of_game(game) == CHALLENGE_RECORD | changes


def test_an_undo_gives_the_turn_back_to_whoever_placed():
    game = game_from_record(CHALLENGE_RECORD)
    game.undo()
    assert record_of_game(game)["turns"] == [0, 1, 0, 0]


def test_taking_back_a_resignation_is_help():
    game = game_from_record(RESIGNED)
    game.undo()
    place_one(game)
    assert record_of_game(game) == to_record(played(1, 5)) | {"assisted": True}


def test_only_undoing_a_recorded_move_is_help():
    record = to_record(played(1, 5))
    game = game_from_record(record)
    place_one(game)
    assert record_of_game(game) == to_record(played(1, 6))
    game.undo()
    assert record_of_game(game) == record
    game.undo()
    assert record_of_game(game) == to_record(played(1, 4)) | {"assisted": True}


@pytest.mark.parametrize("begin", [Game, lambda deal: game_from_record(record_of_game(Game(deal)))])
def test_a_game_in_which_seat_1_placed_keeps_both_scores(begin):
    alone = scripted(TWO_FOUR_WAYS).game
    game = begin(alone.deal)
    for move, square in enumerate(alone.moves):
        game.place(square, move % 2)
    again = game_from_record(record_of_game(game))
    assert (again.score_of(0), again.score_of(1)) == (game.score_of(0), game.score_of(1))
    assert again.score != alone.score


def test_a_date_may_be_text():
    assert daily_deal("2026-12-25") == daily_deal(date(2026, 12, 25)) == 20261225


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: daily_deal("25/12/2026"), '"25/12/2026" is not a date'),
        (lambda: best_move(None), "null is not a Game"),
        (lambda: record_of_game({}), "an object is not a Game"),
        (lambda: game_from_record(Game(1)), "a JSON object, not a value of type Game"),
        (lambda: game_from_record({1: 2}), "a key must be text, not 1"),
        (lambda: Game(1).score_of(-1), "-1 is not a seat"),
        (lambda: Deal(1990), "use Deal.numbered or Deal.of"),
        (lambda: Deal(bytes(72)), "must show every colour once"),
        (lambda: Deal(DEAL.stones, 7), "deal 7 does not give these stones"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(IshidoError, match=message):
        call()


ODD_ARGUMENTS = (
    None, True, -1, 2, 10**5000, 1.5, float("nan"), 1j, "", "x", "\ud800", b"h5", bytes(72),
    b"\xff" * 72, [], [None] * 72, ({(1,): 1},), {1: 2}, {"deal": {3}},
    {"deal": 1, "peeked": 10**5000}, set(), object(), Game, Game(1), DEAL, date.min,
)  # fmt: skip
CALLS = {
    "Game": (lambda *given: str(Game(*given)), 1990, "modern"),
    "Deal": (lambda *given: Game(Deal(*given)).deal.pouch, DEAL.stones, 1990),
    "numbered": (Deal.numbered, 1990),
    "of": (Deal.of, DEAL.opening, DEAL.pouch),
    "daily_deal": (daily_deal, date.max),
    "best_move": (best_move, Game(1990), "novice"),
    "game_from_record": (game_from_record, {"deal": 1}, "modern"),
    "record_of_game": (record_of_game, Game(1)),
    "place": (lambda *given: Game(1990).place(*given), "h5", 0),
    "stone_at": (Game(1).stone_at, "h5"),
    "why_not": (Game(1).why_not, "h5"),
    "score_of": (Game(1).score_of, 0),
    "four_ways_of": (Game(1).four_ways_of, 0),
}


@pytest.mark.parametrize("name", CALLS)
def test_any_argument_works_or_is_refused_in_one_line(name):
    call, *sound = CALLS[name]
    call(*sound)
    messages = []
    for arguments in itertools.product(*((each, *ODD_ARGUMENTS) for each in sound)):
        try:
            call(*arguments)
        except IshidoError as error:
            messages.append(str(error))
    assert len(messages) > len(ODD_ARGUMENTS) // 2
    assert all(map(str.isprintable, messages))
