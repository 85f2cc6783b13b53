from itertools import combinations_with_replacement
from random import Random

import pytest

from ishido_retro.engine import board
from ishido_retro.engine.scoring import Tally
from ishido_retro.play import SCORINGS, Game, IllegalMoveError, best_move
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index, stone_index
from tests.games import TWIN_FOUR_WAY, TWO_FOUR_WAYS, rigged, scripted
from tools import plain_rules

LEGAL = "C S T CS CT ST CCS CSS CCT SST CST CCSS CCST CSST"
NEIGHBOUR_OF_A1 = {"C": "A2", "S": "B1", "T": "A1", "X": "F6"}
COMPANIES = [
    "".join(company)
    for count in range(5)
    for company in combinations_with_replacement("CSTX", count)
    if company.count("T") < 2
]


def test_exactly_the_listed_companies_are_legal():
    def allows(company):
        cells = board.Board()
        for square, sort in zip(("f3", "g4", "f5", "e4"), company, strict=False):
            board.put(cells, square_index(square), stone_index(NEIGHBOUR_OF_A1[sort]))
        return board.fits(cells, square_index("f4"), stone_index("A1"))

    assert set(filter(allows, COMPANIES)) == {"".join(sorted(each)) for each in LEGAL.split()}


@pytest.mark.parametrize("scoring", SCORINGS)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in range(1, 8))]
)
def test_the_engine_agrees_with_the_plain_rules(seed, scoring):
    random = Random(f"{scoring} {seed}")
    game = Game(random.randrange(10**9), scoring)
    stones = dict(zip(plain_rules.OPENING_SQUARES, game.deal.opening, strict=True))
    score = four_ways = 0
    history = []
    for stone in game.deal.pouch:
        legal = plain_rules.legal_squares(stones, stone)
        assert (game.stone, game.legal_squares(), game.over) == (stone, legal, not legal)
        assert game.state.count_legal() == len(legal)
        assert (game.score, game.four_ways) == (score, four_ways) or game.over
        if not legal:
            break
        history.append((str(game), game.score, game.four_ways, legal))
        # The novice gets far enough to make 4-ways and earn the end bonus.
        square = random.choice(legal) if random.random() < 0.1 else best_move(game, "novice")
        ways = len(plain_rules.neighbours(stones, square))
        assert game.place(square) == ways
        score += plain_rules.points(scoring, square, ways, four_ways)
        four_ways += ways == 4
        stones[square] = stone
    assert game.over
    assert {square: game.stone_at(square) for square in stones} == stones
    assert game.score == score + plain_rules.end_bonus(scoring, 72 - len(stones))
    for before in reversed(history):
        game.undo()
        assert (str(game), game.score, game.four_ways, game.legal_squares()) == before


@pytest.mark.parametrize(
    ("script", "four_ways", "scores"),
    [(TWO_FOUR_WAYS, 2, [0, 99, 107, 380]), (TWIN_FOUR_WAY, 1, [0, 35, 35, 120])],
)
def test_worked_games(script, four_ways, scores):
    games = [scripted(script, Setup(scoring=each)).game for each in SCORING_BY_NAME.values()]
    assert [game.score for game in games] == scores
    assert {game.four_ways for game in games} == {four_ways}


@pytest.mark.parametrize("scoring", SCORINGS)
def test_a_score_climbs_past_the_end_of_its_list_and_never_wraps(scoring):
    tally, expected = Tally(), 0
    for earlier in range(30):
        for ways in (3, 4):
            tally.count_move(SCORINGS.index(scoring), ways, 1)
            expected += plain_rules.points(scoring, "f5", ways, earlier)
        assert sum(digit * 10**place for place, digit in enumerate(tally.digits)) == expected


@pytest.mark.parametrize(("left", "bonus"), [(0, "1000"), (1, "500"), (2, "100"), (3, "")])
def test_the_end_bonus(left, bonus):
    tally = Tally()
    tally.count_end(SCORINGS.index("modern"), left, 1)
    assert "".join(map(str, reversed(tally.digits))).lstrip("0") == bonus


def test_a_refusal_gives_the_rule_and_the_neighbours_at_fault():
    game = Game(rigged("A3"))
    assert game.why_not("g4") == (
        "2 neighbours: one must match the colour, the other the symbol",
        ("g5",),
    )
    assert game.why_not("f4").reason == "That square is taken"
    assert game.why_not("c3").reason.startswith("No neighbours")
    assert [square for square in SQUARE_NAMES if not game.why_not(square)] == game.legal_squares()
    with pytest.raises(IllegalMoveError, match="A3 cannot go on g4: 2 neighbours"):
        game.place("g4")
    assert game.moves == []
