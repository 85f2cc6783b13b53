"""An Ishuda tournament has one round in play, whatever copies of its rounds are opened."""

import pytest

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.marks import Mark
from tests.flow.household import SHORT_DEAL, THREE, begin, play, saved


def hand_on(flow, moves=66):
    flow.result_seen()
    flow.open(flow.next_round())
    return play(flow, moves)


def rounds_in_play(home):
    games = home.start().find.kept_games().values()
    return [game.title for game in games if game.setup.has_several_rounds]


@pytest.fixture
def ada(home):
    """Ada has saved early in her round, and again at its end."""
    flow = begin(home.start(), SHORT_DEAL, 3, THREE)
    flow.save_as("Early")
    play(flow).save_as("Ended")
    return flow


@pytest.mark.parametrize("name", ["Early", "Ended"])
def test_a_round_that_is_opened_after_the_next_began_is_a_game_by_itself(home, ada, name):
    flow = hand_on(hand_on(ada), 2)
    flow.open(saved(flow, name), going_back=True)
    assert rounds_in_play(home) == ["Cy's round"]
    play(flow).result_seen()
    assert (flow.match.player, len(flow.match.rounds), flow.next_round()) == ("Ada", 1, None)
    flow.open(flow.find.game_to_continue())
    assert (flow.match.player, len(flow.match.game.moves)) == ("Cy", 2)
    marks = [Mark.ASSISTED if name == "Early" else Mark.NONE, Mark.NONE]
    assert [played.marks for played in flow.match.earlier] == marks
    assert "Bo" in [entry.name for entry in home.table(THREE)]


def test_a_round_that_is_opened_before_the_next_began_takes_the_tournament_back(home, ada):
    flow = hand_on(ada, 0)
    flow.open(saved(flow, "Early"), going_back=True)
    assert rounds_in_play(home) == ["Ada's round"]
    flow.resign()
    assert hand_on(flow, 0).match.earlier[0].result.left == 63
    assert rounds_in_play(home) == ["Bo's round"]


def continued(home):
    flow = home.start()
    flow.open(flow.find.game_to_continue())
    return flow


def test_an_undo_in_a_window_that_was_left_behind_does_not_split_the_tournament(home, ada):
    ada.result_seen()
    play(continued(home), 2)
    ada.undo()
    assert rounds_in_play(home) == ["Bo's round"]


def test_a_round_stands_aside_when_the_next_begins_in_another_window(home, ada):
    ada.result_seen()
    bo = continued(home)
    ada.undo()
    play(bo, 2)
    assert play(ada).next_round() is None
    assert rounds_in_play(home) == ["Bo's round"]


def test_a_window_that_was_left_behind_goes_on_to_the_round_in_play(home, ada):
    ada.result_seen()
    other = play(continued(home), 1)
    other.save_as("Bo's")
    hand_on(play(other), 2)
    assert (ada.next_round().player, len(ada.next_round().game.moves)) == ("Cy", 2)
    play(other).result_seen()
    other.open(saved(other, "Bo's"), going_back=True)  # it is no longer a round
    with pytest.raises(IshidoError, match="has ended in another window"):
        ada.next_round()


def test_an_undo_in_another_window_reaches_the_standings(home, ada):
    ada.result_seen()
    bo = play(continued(home), 2)
    ada.undo()
    bo.resign()
    assert [played.marks for played in bo.match.rounds] == [Mark.ASSISTED, Mark.NONE]


@pytest.mark.parametrize("by_a_save", [False, True])
def test_a_round_that_waited_takes_the_new_score_of_the_one_before(home, ada, by_a_save):
    ada.result_seen()
    bo = continued(home)
    bo.save_as("Waiting")
    ada.undo()
    ada.resign()
    ada.result_seen()
    assert ada.match.result != bo.match.earlier[0].result
    if by_a_save:
        bo.open(saved(bo, "Waiting"))
    play(bo, 1)
    assert continued(home).match.earlier == ada.match.rounds
