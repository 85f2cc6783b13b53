"""What the list of saved games says of each, and what deleting one costs."""

import pytest

from ishido_retro.play.deals import DAILY, Deal
from ishido_retro.play.levels import NOVICE
from ishido_retro.play.match import Match
from ishido_retro.play.modes import CHALLENGE, TOURNAMENT
from ishido_retro.play.notation import NAME_LIMIT
from ishido_retro.play.scorings import ISHUDA_SCORING
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.ui.screens.saves import SavesScreen
from tests.flow.household import CLUB, SHORT_DEAL, THREE, begin, play
from tests.ui.hands import Keyboard
from tests.ui.watching import lines_on, staged
from tools.driver import seeded_flow

LONG_NAME = "Grandmother Wilhelmina II"[:NAME_LIMIT]
# On deal 0, the second seat makes seven of the eight 4-ways.
ONE_SIDED = (
    "a7 e4 g6 h5 b8 h6 c8 c7 f6 f7 e5 f3 g3 h4 d4 d8 f2 d3 k8 c6 i6 j6 d6 j5 e2 c5 l2 c3 e7 l3 "
    "c2 d7 i4 d2 f1 e3 l4 a2 h7 f8 j8 i3 i7 k7 k5 d5 h3 j4 i2 i5 h2 g7 h8 b3 g4 k3 d1 b1 b4 j7 "
    "e1 k4 i1 f5 e8 b6"
)


def test_saved_games_tell_the_days_try_from_a_watched_game_and_warn_before_it_is_lost(launch):
    flow = begin(launch().app.flow, DAILY, 3, Setup(seats=(Seat(NOVICE),)))
    begin(flow, DAILY, 3)
    hand = Keyboard(launch())
    hand.choose("More…", "Saved games…")
    assert [row.label for row in hand.app.top.rows()] == ["Practice", "Novice's game"]
    hand.choose("Practice")
    assert hand.app.top.text().startswith("The try at a daily deal")
    hand.choose("Delete…")
    assert (
        hand.app.top.text() == 'Delete "Practice" for good?\nIts day will not count for the streak.'
    )
    hand.choose("Cancel", "Novice's game", "Delete…")
    assert hand.app.top.text() == """Delete "Novice's game" for good?"""


def test_a_saved_game_for_two_names_its_players(launch):
    begin(launch().app.flow, 1, 3, Setup(CHALLENGE, seats=(Seat(name="Ann"), Seat(NOVICE))))
    hand = Keyboard(launch())
    hand.choose("More…", "Saved games…", "Deal 1")
    assert hand.app.top.text().startswith("Ann, Novice\nChallenge")


def test_a_challenge_lists_each_rivals_score(launch):
    game = begin(launch().app.flow, 1, 9, Setup(CHALLENGE, seats=(Seat(), Seat()))).match.game
    assert game.score_of(0) != game.score_of(1)
    hand = Keyboard(launch())
    hand.choose("More…", "Saved games…")
    assert hand.row("Deal 1").cells[1:3] == (f"{game.score_of(0)}-{game.score_of(1)}", "0-0")


def test_two_long_scores_fit_beside_a_name(display, check):
    match = Match(Setup(CHALLENGE, ISHUDA_SCORING, (Seat(), Seat())), Deal.numbered(0))
    for square in ONE_SIDED.split():
        match.place(square)
    app = staged(display, "game", match)
    app.flow.save_as("Sunday with Gran")
    app.open(SavesScreen(app))
    check(app)
    assert any(line.startswith("Sunday") and "360-14020" in line for line in lines_on(app))


def test_a_named_save_warns_once_it_is_the_last_copy_of_the_days_try(launch):
    begin(launch().app.flow, DAILY, 3).save_as("Keep")
    hand = Keyboard(launch())
    hand.choose("More…", "Saved games…", "Keep", "Delete…")
    assert hand.app.top.text() == 'Delete "Keep" for good?'
    hand.choose("Cancel", "Deal 19900801", "Delete…", "Delete", "Keep", "Delete…")
    assert hand.app.top.text() == 'Delete "Keep" for good?\nIts day will not count for the streak.'


def test_the_open_game_says_why_it_cannot_be_deleted(launch):
    hand = Keyboard(launch())
    begin(hand.app.flow, 1, 3)
    hand.app.to_game()
    hand.app.open(SavesScreen(hand.app))
    hand.choose("Deal 1")
    assert hand.app.top.text().endswith("An open game cannot be deleted.")


def test_deleting_a_round_of_ishuda_says_that_the_other_players_lose_theirs(launch):
    flow = begin(launch().app.flow, SHORT_DEAL, setup=THREE)
    flow.open(flow.next_round())
    hand = Keyboard(launch())
    hand.choose("More…", "Saved games…", "Bo's round")
    assert hand.app.top.text() == "Round 2 of 3\nIshuda\n1990-08-01"
    hand.choose("Delete…")
    assert hand.app.top.text().endswith("The other rounds and the standings go too.")


def test_a_named_save_of_a_round_names_its_player_and_its_tournament(launch):
    flow = launch().app.flow
    flow.start_round(CLUB, "Ada")
    flow.save_as("Keep")
    hand = Keyboard(launch())
    hand.choose("More…", "Saved games…", "Keep")
    assert hand.app.top.text() == "Ada's round\nClub\nTournament, Modern"


@pytest.mark.parametrize(
    "setup",
    [
        Setup(CHALLENGE, seats=(Seat(name=LONG_NAME),) * 2),
        Setup(TOURNAMENT, seats=(Seat(name=LONG_NAME),), tournament=LONG_NAME),
        THREE._replace(seats=(Seat(name=LONG_NAME),) * 9),
    ],
    ids=lambda setup: setup.mode.name,
)
def test_the_most_that_is_said_of_a_game_fits(launch, display, check, setup):
    flow = launch().app.flow
    if setup.tournament:
        flow.start_round(setup, LONG_NAME, DAILY)
    else:
        flow.start(setup, DAILY)
    play(flow, 3).save_as("Keep")
    hand = Keyboard(launch(display))
    hand.app.open(SavesScreen(hand.app))
    for row in hand.app.top.rows():
        hand.choose(row.label)
        check(hand.app)
        hand.choose("Delete…")
        check(hand.app)
        hand.choose("Cancel")


def test_a_round_that_its_tournament_has_left_behind_is_listed_as_a_game_by_itself(launch, store):
    ada, bo = begin(launch().app.flow, SHORT_DEAL, setup=THREE), seeded_flow(store, seed=9)
    ada.result_seen()
    bo.open(bo.find.game_to_continue())
    ada.undo()
    play(bo, 1)
    hand = Keyboard(launch())
    hand.choose("More…", "Saved games…")
    assert {row.label for row in hand.app.top.rows()} == {"Bo's round", "Deal 5"}
    hand.choose("Deal 5", "Delete…")
    assert hand.app.top.text() == 'Delete "Deal 5" for good?'
