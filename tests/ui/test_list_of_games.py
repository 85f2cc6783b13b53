"""The one list of games: its order, what it says of each, and what deleting one costs."""

import pytest
import pyxel

from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.matches.levels import NOVICE
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import DAILY, Deal
from ishido_retro.play.rules.scorings import ISHUDA_SCORING
from ishido_retro.play.text.names import NAME_LIMIT
from ishido_retro.ui.screens.keeping.games import GamesScreen
from tests.flow.household import SHORT_DEAL, THREE, begin, begin_round, play
from tests.games import played
from tests.ui.hands import HANDS, Keyboard, Mouse
from tests.ui.watching import lines_on, shown, staged

LONG_NAME = "Grandmother Wilhelmina II"[:NAME_LIMIT]
# On deal 0, the second seat makes seven of the eight 4-ways.
ONE_SIDED = (
    "a7 e4 g6 h5 b8 h6 c8 c7 f6 f7 e5 f3 g3 h4 d4 d8 f2 d3 k8 c6 i6 j6 d6 j5 e2 c5 l2 c3 e7 l3 "
    "c2 d7 i4 d2 f1 e3 l4 a2 h7 f8 j8 i3 i7 k7 k5 d5 h3 j4 i2 i5 h2 g7 h8 b3 g4 k3 d1 b1 b4 j7 "
    "e1 k4 i1 f5 e8 b6"
)


def in_the_list(driver, kind=Keyboard):
    hand = kind(driver)
    hand.choose("more", "your-games")
    return hand


def test_unfinished_games_and_saves_come_first_and_each_kind_looks_different(launch):
    flow = begin(launch().app.flow, 1, 3)
    flow.game.save_as("Deal 1")
    play(flow, 1)
    begin(flow, 1, 2)
    begin(flow, SHORT_DEAL)
    begin(flow, SHORT_DEAL)
    begin(flow, 2, 0)
    rows = in_the_list(launch()).app.top.rows()
    assert [(row.cells[0], *row.cells[3:5]) for row in rows] == [
        ("• Deal 1", "2", "unranked"),
        ("• Deal 1", "4", "ranked"),
        ('"Deal 1"', "3", "save"),
        ("Deal 5", "9", "unranked"),
        ("Deal 5", "9", "ranked"),
    ]


def test_the_game_on_the_board_is_said_to_be_open(launch):
    hand = Keyboard(launch(match=played(1, 3)))
    hand.menu("game", "your-games")
    assert [row.cells[4] for row in hand.app.top.rows()] == ["open now"]


def test_hundreds_of_games_turn_their_pages_to_the_earliest(launch, check):
    driver = launch("gameboy")
    game = KeptGame.of(played(SHORT_DEAL), "earliest", Origin.FIRST)._replace(day="2026-12-25")
    games = [game._replace(identity=str(at), moment=at) for at in range(2, 250)]
    unfinished = KeptGame.of(played(1, 3), "unfinished", Origin.FIRST)._replace(day="1998-01-01")
    driver.app.flow.games.take_in([unfinished, game._replace(day="1999-01-01", moment=1), *games])
    Keyboard(driver).choose("more", "your-record")
    check(driver.app)
    hand = Keyboard(driver)
    hand.choose("your-games")
    assert (hand.row("page").value, hand.ids()[1:]) == ("Unfinished", ["• Deal 1"])
    driver.press(pyxel.KEY_LEFT)
    check(driver.app)
    assert "1999-01-01 to 2026-12-25" in shown(driver)
    driver.press(pyxel.KEY_END)
    check(driver.app)
    assert hand.row("page").value == "Finished 201-249"
    assert "1999-01-01" in shown(driver)
    hand.go_on()
    hand.choose("delete", "yes")
    assert hand.row("page").value == "Finished 201-248"
    assert "1999-01-01" not in shown(driver)


@pytest.mark.parametrize("kind", HANDS)
def test_anything_can_be_deleted(launch, kind):
    flow = begin(launch().app.flow, SHORT_DEAL)
    begin_round(flow, "Ada", deal=2)
    begin(flow, 1, 3).game.save_as("Keep")
    hand = in_the_list(launch(), kind)
    left = ['"Keep"', "• Deal 1", "Ada's round", "Deal 5"]
    while left:
        assert sorted(hand.ids()) == sorted(left)
        hand.choose(left.pop(0), "delete", "yes")
    assert "Every game that you play is kept here." in shown(hand.driver)
    assert launch().app.flow.games.listing() == []


def test_the_days_game_is_told_from_a_watched_one_and_says_what_deleting_it_costs(launch):
    flow = begin(launch().app.flow, DAILY)
    begin(flow, DAILY, 3, Setup(seats=(Seat(NOVICE),)))
    hand = in_the_list(launch())
    assert hand.ids() == ["• Novice's game", "Daily 08-01"]
    hand.choose("game-50a1cd02a165c77b", "delete")
    costs = "Your streak may lose that day. Any high score that it has goes too."
    assert hand.app.top.text() == f"Delete this game for good?\n{costs}"
    hand.choose("cancel", "game-718db0becd32829c", "delete")
    assert hand.app.top.text() == "Delete this game for good?"


def test_a_game_for_two_names_its_players(launch):
    begin(launch().app.flow, 1, 3, Setup(CHALLENGE, seats=(Seat(name="Ann"), Seat(NOVICE))))
    hand = Keyboard(launch())
    hand.choose("more", "your-games", "game-50a1cd02a165c77b")
    assert hand.app.top.text().startswith("Ann against Novice\nChallenge")


def test_a_challenge_lists_each_rivals_score(launch):
    game = begin(launch().app.flow, 1, 9, Setup(CHALLENGE, seats=(Seat(), Seat()))).match.game
    assert game.score_of(0) != game.score_of(1)
    hand = Keyboard(launch())
    hand.choose("more", "your-games")
    assert hand.row("game-50a1cd02a165c77b").cells[1:3] == (
        f"{game.score_of(0)}-{game.score_of(1)}",
        "0-0",
    )


def test_two_long_scores_fit_beside_a_name(display, check):
    match = Match(Setup(CHALLENGE, ISHUDA_SCORING, (Seat(), Seat())), Deal.numbered(0))
    for square in ONE_SIDED.split():
        match.place(square)
    app = staged(display, "game", match)
    app.flow.game.save_as("Sunday with Gran")
    app.open(GamesScreen(app))
    check(app)
    assert any(line.startswith('"Sunday') and "360-14020" in line for line in lines_on(app))


def test_a_save_goes_with_its_game_but_not_the_game_with_its_save(launch):
    begin(launch().app.flow, 1, 3).game.save_as("Keep")
    hand = in_the_list(launch())
    hand.choose('"Keep"', "delete")
    assert hand.app.top.text() == 'Delete the save "Keep" for good?\nIts game is kept.'
    hand.choose("cancel", "game-50a1cd02a165c77b", "delete")
    assert hand.app.top.text() == "Delete this game for good?\nIts save goes too."
    hand.choose("yes")
    assert hand.ids() == ["OK"]


@pytest.mark.parametrize(("moves", "label"), [(3, "• Deal 5"), (66, "Deal 5")])
def test_the_open_game_can_be_deleted_and_leaves_the_board(launch, moves, label):
    hand = Mouse(launch(match=played(SHORT_DEAL, moves)))
    hand.menu("game", "your-games", label, "delete", "yes", "ok")
    hand.driver.wait(1000)
    assert (hand.driver.screen, hand.ids()[0]) == ("TitleScreen", "New game")
    assert launch().app.flow.games.listing() == []


def test_deleting_ishudas_next_round_ends_the_tournament_and_keeps_the_rounds_played(launch):
    begin(launch().app.flow, SHORT_DEAL, setup=THREE)
    hand = in_the_list(launch())
    hand.choose("game-fcd5abe453ae706a")
    assert hand.app.top.text().startswith("Ada, Bo, Cy\nIshuda\n")
    hand.choose("delete")
    assert hand.app.top.text().endswith("That ends the tournament.")
    hand.choose("yes")
    assert hand.ids() == ["Ada's round"]


def test_a_named_save_of_a_round_names_its_player_and_its_tournament(launch):
    begin_round(launch().app.flow, "Ada", 2).game.save_as("Keep")
    hand = in_the_list(launch())
    hand.choose('"Keep"')
    assert hand.app.top.text().startswith("Ada's round\nClub\nTournament, Modern")


@pytest.mark.parametrize(
    "setup",
    [
        Setup(CHALLENGE, seats=(Seat(name=LONG_NAME),) * 2),
        Setup(TOURNAMENT, seats=(Seat(name=LONG_NAME),), tournament=LONG_NAME),
        THREE._replace(seats=tuple(Seat(name=f"{LONG_NAME[:-1]}{at}") for at in range(9))),
    ],
    ids=lambda setup: setup.mode.name,
)
def test_the_most_that_is_said_of_a_game_fits(launch, display, check, setup):
    flow = launch().app.flow
    begin(flow, DAILY, 3, setup).game.save_as(LONG_NAME)
    play(flow).game.save_as("Keep")
    hand = Keyboard(launch(display))
    hand.app.open(GamesScreen(hand.app))
    for row in hand.app.top.rows():
        hand.choose(row.label)
        check(hand.app)
        hand.choose("delete")
        check(hand.app)
        hand.choose("cancel")
