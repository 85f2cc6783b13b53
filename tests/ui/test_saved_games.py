"""What the list of saved games says of each, and what deleting one costs."""

from ishido_retro.play.deals import DAILY
from ishido_retro.play.levels import NOVICE
from ishido_retro.play.modes import CHALLENGE
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.ui.screens.saves import SavesScreen
from tests.flow.household import begin
from tests.ui.hands import Keyboard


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
