import pytest

from ishido_retro.flow.flow import UNTIL_IT_ENDS, UNTIL_THE_LAST_ROUND, HiddenRoundError
from ishido_retro.flow.game_in_play import OpenElsewhereError
from ishido_retro.flow.tournaments import HAS_ENDED, NameRefusedError
from ishido_retro.play import IshidoError
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.rules.scorings import ANCIENT, MODERN
from tests.flow.household import CLUB, SHORT_DEAL, THREE, Household, begin, begin_round, play


def standings(home, name="Club"):
    flow = home.start()
    (tournament,) = (each for each in flow.tournaments.listing() if each.name == name)
    return [
        (game.name, game.over, game.is_ranked) for game in flow.tournaments.standings(tournament)
    ]


def next_round(flow, moves=66):
    flow.open(flow.game.next_round)
    return play(flow, moves)


def test_every_round_that_began_is_listed_and_an_unranked_one_is_last(home):
    flow = begin_round(home.start(), "Ada", 2)
    flow.game.pay_for(Help.HINT)
    play(flow)
    begin_round(flow, "Bo", 3)
    begin_round(flow, "Cy", 1).game.resign()
    begin_round(flow, "Di", 0)
    assert standings(home) == [("Cy", True, True), ("Bo", False, True), ("Ada", True, False)]


def test_a_round_whose_time_runs_out_before_a_move_is_listed(home):
    begin_round(home.start(), "Ada", 0).game.run_clock(60_000)
    assert (standings(home), home.games()) == ([("Ada", True, True)], [])


def test_a_first_round_counts_whatever_else_was_played_on_its_deal(home):
    flow = begin_round(begin(home.start(), SHORT_DEAL), "Ada")
    assert standings(home) == [("Ada", True, True)]
    flow.undo()
    play(flow)
    assert standings(home) == [("Ada", True, True)]


@pytest.mark.parametrize(("name", "has_a_round"), [("", False), ("ADA", False), ("bo", True)])
def test_a_round_needs_a_name_of_its_own(home, name, has_a_round):
    flow = begin_round(begin_round(home.start(), "Ada"), "Bo", 2)
    with pytest.raises(NameRefusedError) as refusal:
        begin_round(flow, name)
    assert bool(refusal.value.its_round) == has_a_round


def test_a_renamed_round_frees_its_name_and_a_removed_one_stays_out(home):
    flow = begin_round(home.start(), "Ada", 2)
    flow.tables.rename(flow.game.kept, "Bo")
    play(flow)
    begin_round(flow, "Ada", 3)
    with pytest.raises(NameRefusedError):
        flow.tables.rename(flow.game.kept, "BO")
    assert standings(home) == [("Bo", True, True), ("Ada", False, True)]
    flow.tables.remove(flow.game.kept)
    play(flow)
    assert standings(home) == [("Bo", True, True)]


def test_a_player_reviews_their_own_round_and_the_others_open_once_it_is_closed(home):
    flow = begin_round(home.start(), "Ada")
    adas = flow.game.kept
    flow.check_may_show(adas)
    assert not flow.game.may_play_deal_again
    begin_round(flow, "Bo")
    for deed in (flow.check_may_show, flow.open):
        with pytest.raises(HiddenRoundError, match=UNTIL_IT_ENDS):
            deed(adas)
    tournament = flow.game.tournament
    flow.tournaments.close(tournament)
    home.start().check_may_show(adas)
    assert flow.game.may_play_deal_again and not flow.game.wants_another_player
    with pytest.raises(IshidoError, match=HAS_ENDED):
        home.start().start_round(tournament, "Cy")


def test_a_name_leads_to_the_open_tournament_and_a_closed_ones_may_be_used_again(home):
    flow = begin_round(home.start(), "Ada")
    first = flow.game.tournament
    assert flow.tournament_for(CLUB._replace(tournament="CLUB")) == first
    assert flow.tournament_for(CLUB, 1).deal == 1
    flow.tournaments.close(first)
    assert flow.tournament_for(CLUB, SHORT_DEAL).identity != first.identity


def test_a_tournament_with_no_name_gets_a_free_one_and_goes_if_it_is_closed_unplayed(home):
    flow = begin_round(home.start(), "Ada", 1, CLUB._replace(tournament=""))
    begin_round(flow, "Bo", 0, CLUB._replace(tournament=""))
    assert [each.name for each in flow.tournaments.listing()] == ["Tournament 1", "Tournament 2"]
    flow.tournaments.close(flow.game.tournament)
    assert [each.name for each in flow.tournaments.listing()] == ["Tournament 1"]


def test_a_round_from_a_file_is_a_guests_and_joins_no_standings(home):
    flow = begin_round(home.start(), "Ada")
    flow.open_record(from_record(to_record(flow.match) | {"players": ["Bo"]}))
    assert (standings(home), len(home.games())) == ([("Ada", True, True)], 2)


def test_one_players_rounds_on_two_devices_count_once(home):
    flow, away = begin_round(home.start(), "Ada"), Household(1).start()
    away.backups.restore(flow.backups.make().data)
    begin_round(flow, "Bo", 2)
    play(begin_round(away, "Bo", 0), pick=-1)
    flow.backups.restore(away.backups.make().data)
    assert sorted(standings(home))[1:] == [("Bo", False, False), ("Bo", True, True)]


def test_on_a_kiosk_a_round_waits_for_its_player_until_the_visit_ends(home):
    begin_round(home.start(kiosk=True), "Ada", 3)
    kiosk = home.start(kiosk=True)
    kiosk.open(kiosk.games.to_continue())
    assert kiosk.preferences.settings.setup.tournament == "Club"
    assert standings(home) == [("Ada", False, True)]
    kiosk.forget_visitor()
    begin_round(kiosk, "Bo")
    assert standings(home) == [("Bo", True, True), ("Ada", True, True)]


def test_a_kiosks_visitor_can_close_only_a_tournament_that_was_begun_there(home):
    owners = begin_round(home.start(), "Ada").game.tournament
    kiosk = begin_round(home.start(kiosk=True), "Bo")
    own = begin_round(kiosk, "Cy", setup=CLUB._replace(tournament="Visitors")).game.tournament
    assert [kiosk.tournaments.may_close(each) for each in (owners, own)] == [False, True]
    assert home.start().tournaments.may_close(owners)


def test_a_tournaments_scoring_is_not_that_of_the_next_new_game(flow):
    flow.preferences.remember_setup(CLUB._replace(scoring=ANCIENT))
    begin_round(flow, "Ada", setup=CLUB._replace(scoring=ANCIENT))
    assert flow.setup_for_another().scoring == flow.quick_setup().scoring == MODERN


# Ishuda's


def test_ishudas_players_follow_in_order_and_its_last_round_closes_it(home):
    flow = begin(home.start(), SHORT_DEAL, setup=THREE)
    adas = flow.game.kept
    assert next_round(flow).match.player == "Bo"
    with pytest.raises(HiddenRoundError, match=UNTIL_THE_LAST_ROUND):
        flow.check_may_show(adas)
    next_round(flow, 2).game.resign()
    flow.check_may_show(adas)
    assert (flow.game.next_round, home.start().games.to_continue()) == (None, None)
    assert standings(home, "Ada, Bo, Cy") == [(name, True, True) for name in ("Ada", "Bo", "Cy")]
    assert [entry.name for entry in home.table(THREE)] == ["Ada", "Bo", "Cy"]
    assert flow.setup_for_another() == THREE


def test_the_same_tiles_again_have_standings_and_enter_no_table(home):
    begin(home.start(), SHORT_DEAL)
    next_round(begin(home.start(), SHORT_DEAL, setup=THREE))
    assert standings(home, "Ada, Bo, Cy") == [("Ada", True, True), ("Bo", True, True)]
    assert home.table(THREE) == []


@pytest.mark.parametrize(("moves", "player"), [(0, "Ada"), (66, "Bo")])
def test_continue_leads_to_the_player_who_is_up(home, moves, player):
    begin(home.start(), SHORT_DEAL, moves, THREE)
    flow = home.start()
    assert flow.games.listing()[0].game == flow.games.to_continue()
    flow.open(flow.games.to_continue())
    assert (flow.match.player, flow.match.game.moves) == (player, [])


def test_an_undo_between_rounds_leaves_the_tournament_as_it_is(home):
    flow = begin(home.start(), SHORT_DEAL, setup=THREE)
    flow.undo()
    play(flow)
    assert standings(home, "Ada, Bo, Cy") == [("Ada", True, True)]
    assert (flow.game.tournament, flow.games.to_continue().name) == (None, "Bo")
    flow.open(flow.games.to_continue())
    play(flow)
    assert [entry.name for entry in home.table(THREE)] == ["Ada", "Bo"]


def test_two_windows_share_the_next_round(home):
    first, second = begin(home.start(), SHORT_DEAL, setup=THREE), home.start()
    second.open(second.games.to_continue())
    next_round(first, 1)
    with pytest.raises(OpenElsewhereError):
        play(second, 1)


def test_deleting_the_round_that_waits_ends_the_tournament(home):
    flow = begin(home.start(), SHORT_DEAL, setup=THREE)
    flow.delete(flow.games.listing()[0])
    assert (home.start().games.to_continue(), len(home.games())) == (None, 1)
