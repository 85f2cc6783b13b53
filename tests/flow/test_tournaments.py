import pytest

from ishido_retro.flow.tables import NameTakenError
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.marks import Help, Mark
from ishido_retro.play.ranking import Table
from ishido_retro.play.records import from_record
from ishido_retro.play.scorings import DOUBLING, MODERN
from tests.flow.household import CLUB, Household, begin, play, saved
from tests.games import played


def standings(home):
    return [(entry.name, entry.under_way, entry.marks) for entry in home.table(CLUB)]


def round_of(flow, player, moves=66, pick=0):
    flow.start_round(CLUB, player, 0)
    return play(flow, moves, pick)


def test_every_round_that_began_is_listed_and_an_assisted_one_is_last(home):
    flow = round_of(home.start(), "Helped", 0)
    flow.pay_for(Help.HINT)
    play(flow)
    round_of(flow, "Idle", 0).run_clock(60_000)
    round_of(flow, "Honest", 20).resign()
    round_of(flow, "Gone", 3)
    assert standings(home) == [
        ("Honest", False, Mark.NONE),
        ("Idle", False, Mark.NONE),
        ("Gone", True, Mark.NONE),
        ("Helped", False, Mark.ASSISTED),
    ]


def test_an_undo_after_a_rounds_end_marks_its_one_entry(home):
    flow = round_of(home.start(), "Ada")
    flow.undo()
    assert standings(home) == [("Ada", True, Mark.ASSISTED)]
    play(flow)
    assert standings(home) == [("Ada", False, Mark.ASSISTED)]


@pytest.mark.parametrize("kiosk", [False, True])
def test_a_round_that_is_given_up_stands_as_far_as_it_got(home, kiosk):
    flow = round_of(home.start(kiosk), "Ada", 20)
    result = flow.match.result
    if kiosk:
        flow.forget_visitor()
    else:
        flow.delete_kept_game(*flow.find.kept_games())
    (entry,) = home.table(CLUB)
    assert (entry.under_way, entry.result) == (False, result)


def test_no_other_round_can_be_seen_while_one_is_under_way(home):
    flow = round_of(home.start(), "Ada")
    flow.result_seen()
    flow.save_as("Ada's")
    adas = from_record(home.table(CLUB)[0].record)
    round_of(flow, "Bo", 0)
    for copy in (flow, home.start(), home.start(kiosk=True)):
        with pytest.raises(IshidoError, match="Bo's round is under way"):
            copy.check_may_replay(adas)
    with pytest.raises(IshidoError, match="Bo's round is under way"):
        flow.open(saved(flow, "Ada's"))
    assert not flow.may_start_again
    play(flow).check_may_replay(adas)


def test_a_name_has_one_round(home):
    flow = round_of(home.start(), "Player 2")
    with pytest.raises(NameTakenError):
        flow.start_round(CLUB, "PLAYER 2")
    round_of(flow, "")
    with pytest.raises(NameTakenError):
        flow.tables.rename(Table.of(CLUB), flow.match.identity, "player 2")
    assert [entry.name for entry in home.table(CLUB)] == ["Player 2", "Player 3"]


def test_a_renamed_round_keeps_its_name_to_the_end_and_a_removed_one_stays_out(home):
    flow = round_of(home.start(), "Adda", 3)
    home.start().tables.rename(Table.of(CLUB), flow.match.identity, "Ada")
    play(flow)
    round_of(flow, "Bo", 3)
    home.start().tables.remove(Table.of(CLUB), flow.match.identity)
    play(flow)
    assert standings(home) == [("Ada", False, Mark.NONE)]


def test_a_round_from_elsewhere_on_another_deal_enters_no_tournament_of_its_name(home):
    flow = round_of(home.start(), "Ada")
    flow.open(played(7, 2, CLUB))
    assert "so this round is practice" in flow.notices.take()[0]
    assert (play(flow).match.marks, len(standings(home))) == (Mark.PRACTICE, 1)


def test_a_round_that_shows_an_unfinished_games_stones_marks_it_and_no_other_round(home):
    flow = begin(home.start(), 0, 2)
    round_of(flow, "Ada", 2)
    assert [game.marks for game in flow.games_put_at_risk()] == [Mark.NONE]
    round_of(flow, "Bo", 3)
    marks = {game.title: game.marks for game in flow.find.kept_games().values()}
    assert marks == {"Deal 0": Mark.ASSISTED, "Ada's round": Mark.NONE, "Bo's round": Mark.NONE}


def test_a_round_under_way_takes_its_new_name(home):
    flow = round_of(home.start(), "Bob", 2)
    flow.rename_entry(Table.of(CLUB), flow.match.identity, "Rob")
    assert (flow.match.player, home.start().find.game_to_continue().player) == ("Rob", "Rob")


def test_a_round_that_ended_another_way_elsewhere_is_not_under_way(home):
    here, there = round_of(home.start(), "Ada", 1), Household(1).start()
    there.backups.restore(here.backups.make().data)
    there.open(there.find.game_to_continue())
    play(here, 1, pick=-1)
    assert here.find.round_under_way("Club", "ada").identity == here.match.identity
    here.backups.restore(play(there).backups.make().data)
    assert [game.over for game in here.find.kept_games().values()].count(False) == 1
    assert here.find.round_under_way("Club", "ada") is None


def test_after_a_power_cut_a_kiosk_offers_the_tournament_to_the_next_player(home):
    round_of(home.start(kiosk=True), "Gran", 5)
    kiosk = home.start(kiosk=True)
    kiosk.open(kiosk.find.round_under_way("Club", "Gran"))
    assert kiosk.preferences.settings.setup == CLUB
    kiosk.forget_visitor()
    for flow in (kiosk, home.start()):
        assert not flow.preferences.settings.setup.tournament


def test_on_a_kiosk_a_round_waits_for_its_player_until_the_visit_ends(home):
    kiosk = round_of(home.start(kiosk=True), "Gran", 5)
    begin(round_of(kiosk, "Kid"), 1, 2)
    assert len(kiosk.find.round_under_way("Club", "gran").game.moves) == 5
    assert len(kiosk.find.kept_games()) == 2, "the Solitaire, and not the round that ended"
    kiosk.forget_visitor()
    assert standings(home) == [("Kid", False, Mark.NONE), ("Gran", False, Mark.NONE)]
    assert home.table(CLUB)[1].result.left == 61


def test_a_visitors_round_that_came_without_its_game_ends_with_the_visit(home):
    backup = round_of(Household(1).start(kiosk=True), "Eve", 5).backups.make().data
    home.start().backups.restore(backup)
    round_of(home.start(), "Owner", 5)
    home.start(kiosk=True).forget_visitor()
    assert standings(home) == [("Eve", False, Mark.NONE), ("Owner", True, Mark.NONE)]


def test_a_refused_replay_says_where_the_round_in_its_way_is(home):
    flow = round_of(round_of(home.start(), "Gone", 3), "Ada")
    with pytest.raises(IshidoError, match="under Saved games"):
        flow.check_may_replay(flow.match)
    home.disk.texts = {key: text for key, text in home.disk.texts.items() if "games/" not in key}
    with pytest.raises(IshidoError, match="remove it in High scores"):
        flow.check_may_replay(flow.match)


def test_a_tournaments_scoring_is_not_that_of_the_next_new_game(home):
    home.start().preferences.remember_setup(CLUB._replace(scoring=DOUBLING))
    assert home.start().quick_setup().scoring is MODERN
    flow = home.start()
    flow.start_round(CLUB._replace(scoring=DOUBLING), "Ada", 0)
    assert flow.setup_for_another().scoring is MODERN
