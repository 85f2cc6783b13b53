import json

import pytest
from hypothesis import given, settings

from ishido_retro.play import Game, RecordError, game_from_record, record_of_game
from ishido_retro.play.matches.levels import NOVICE
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.modes import CHALLENGE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.rules.scorings import DOUBLING, ISHUDA_SCORING
from ishido_retro.play.text.fields import as_object
from tests.fuzz import mangled_json
from tests.games import played

DEAL = Game(1990).deal
SMALLEST = {"opening": DEAL.opening, "pouch": DEAL.pouch, "moves": played(1990, 3).game.moves}


def eventful():
    match = played(0, 3, Setup(CHALLENGE, DOUBLING, (Seat(name="石道"), Seat(NOVICE)), 30))
    match.run_clock(30_000)
    match.place(match.game.legal_squares()[0])
    match.run_clock(1234)
    match.marks, match.question = Mark.ASSISTED | Mark.PEEKED, "Why?"
    return match


def test_a_record_brings_back_the_whole_match():
    match = eventful()
    again = from_record(json.loads(json.dumps(to_record(match))))
    for name in (
        "setup",
        "identity",
        "turn",
        "turns",
        "clock_ms",
        "marks",
        "question",
    ):
        assert getattr(again, name) == getattr(match, name)
    assert again.turns == [0, 1, 0, 0]
    assert str(again.game) == str(match.game)


def test_a_game_survives_the_public_round_trip():
    game = played(2, setup=Setup(scoring=ISHUDA_SCORING)).game
    again = game_from_record(record_of_game(game))
    assert (again.moves, again.score, again.deal) == (game.moves, game.score, game.deal)


@pytest.mark.parametrize(
    "record",
    [
        {"deal": 1990, "moves": SMALLEST["moves"]},
        {"deal": " 1990 ", "moves": SMALLEST["moves"]},
        SMALLEST | {"Moves": SMALLEST["moves"]},
        {"Deal": 1990.0, " Moves": SMALLEST["moves"]},
        SMALLEST | {"moves": [f" {square.upper()} " for square in SMALLEST["moves"]]},
        SMALLEST | {"pouch": [f"{stone.lower()} " for stone in DEAL.pouch]},
        SMALLEST | {"deal": 1990, "comment": {"by": ["anyone"]}, "scoring": "Modern"},
    ],
)
def test_records_as_people_type_them(record):
    assert str(game_from_record(record)) == str(game_from_record(SMALLEST))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"moves": ["c3"]}, "move 1: D3 cannot go on c3: no neighbours"),
        ({"moves": ["m9"]}, 'move 1: "m9" is not a square'),
        ({"moves": "f3"}, '"moves" must be a list'),
        ({"pouch": DEAL.pouch[1:]}, '"pouch" must have 66 stones, not 65'),
        ({"pouch": ["A1", *DEAL.pouch[1:]]}, "two of each stone, not 3 of A1, 1 of D3"),
        ({"opening": ["A1"] * 6}, '"opening" must show every colour once'),
        ({"opening": ["G7"] * 6}, '"opening": "G7" is not a stone'),
        ({"pouch": None}, '"pouch" is missing'),
        ({"deal": 7}, '"deal" 7 does not give these stones'),
        ({"deal": "1,990"}, '"deal": "1,990" is not a deal number'),
        ({"scoring": "golf"}, "choose from ancient, modern, doubling, ishuda"),
        ({"Moves": ["h5"]}, '"moves" and "Moves" are the same key, with different values'),
        ({"Deal ": 1990, "DEAL": 7}, '"Deal " and "DEAL" are the same key'),
        ({"players": [{"name": "Ada", "Name": "Bo"}]}, '"players": "name" and "Name" are'),
        ({"version": 2}, "from a newer Ishido Retro"),
        ({"players": ["x" * 25]}, "a name may have 24 characters, not 25"),
        ({"question": "?" * 121}, "a question may have 120 characters"),
    ],
)
def test_a_fault_is_named(changes, message):
    with pytest.raises(RecordError, match=message):
        from_record(SMALLEST | changes)


def test_a_move_after_the_end_is_refused():
    record = to_record(played(5))
    with pytest.raises(RecordError, match=r"move 10: .* the game is over"):
        from_record(record | {"moves": [*record["moves"], "c3"]})


@pytest.mark.sweep
@settings(max_examples=300)
@given(mangled_json(to_record(eventful())))
def test_a_mangled_record_is_read_whole_or_refused_in_one_line(record):
    try:
        match = from_record(record)
    except RecordError as error:
        assert str(error).isprintable()
    else:
        assert to_record(from_record(to_record(match))) == to_record(match)


def test_a_key_is_found_by_its_plain_spelling_and_written_once_as_typed():
    document = dict(as_object({" Name": "Ada", "NAME": "Ada", "laterKey": 1}, "it"))
    assert document["name"] == "Ada"
    assert json.dumps(document | {"name": "Bo"}) == '{" Name": "Bo", "laterKey": 1}'
