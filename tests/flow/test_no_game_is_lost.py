import json

import pytest

from ishido_retro.flow.results import Feat
from ishido_retro.play.marks import Help, Mark
from ishido_retro.play.records import to_record
from ishido_retro.play.setup import Setup
from tests.flow.household import SHORT_DEAL, THREE, begin, play, saved
from tests.games import played


def test_a_link_opened_twice_costs_no_game(home):
    begin(home.start(), 0, 10)
    begin(home.start(), 1990, 1)
    begin(home.start(), 1990, 0)
    assert home.kept() == [(1990, 0), (1990, 1), (0, 10)]


def test_undoing_in_a_finished_save_costs_no_other_game(home):
    flow = begin(home.start(), SHORT_DEAL)
    flow.result_seen()
    flow.save_as("Done")
    begin(flow, 0, 12).open(saved(flow, "Done"))
    flow.undo()
    assert home.kept() == [(SHORT_DEAL, 8), (0, 12)]


def test_the_latest_twenty_are_kept_and_games_with_no_move_take_no_place(home):
    flow = home.start()
    for deal in range(23):
        begin(flow, deal, 1)
        flow.start(Setup(), 100 + deal)
    assert home.kept() == [(122, 0), *((deal, 1) for deal in range(22, 2, -1))]


@pytest.mark.parametrize("year", [1970, 2030])
def test_a_wrong_date_does_not_change_which_game_is_the_latest(home, year):
    for deal, when in enumerate((2026, year, 2026)):
        begin(home.start(year=when), deal, 1)
    assert home.kept() == [(2, 1), (1, 1), (0, 1)]


@pytest.mark.parametrize("result_seen", [False, True])
def test_ishudas_names_and_standings_outlast_a_new_game_between_rounds(home, result_seen):
    flow = begin(home.start(), SHORT_DEAL, setup=THREE)
    if result_seen:
        flow.result_seen()
    begin(flow, 0, 3)
    later = home.start()
    later.open(later.find.kept_game(list(later.find.kept_games())[1]))
    match = later.match if result_seen else later.next_round()
    assert (match.player, match.setup, match.earlier[0].result.score) == ("Bo", THREE, 40)


def test_an_undo_between_rounds_takes_back_the_next_round_too(home):
    flow = begin(home.start(), SHORT_DEAL, setup=THREE)
    flow.result_seen()
    flow.undo()
    assert home.kept() == [(SHORT_DEAL, 8)]
    play(flow).result_seen()
    assert home.start().find.game_to_continue().earlier[0].marks == Mark.ASSISTED


def test_a_kiosk_leaves_the_players_games_alone(home):
    begin(home.start(), 0, 10).save_as("Mine")
    home.disk.texts["current"] = json.dumps(to_record(played(1, 3)))
    before = dict(home.disk.texts)
    kiosk = home.start(kiosk=True)
    assert kiosk.find.game_to_continue() is None
    begin(kiosk, 0, 12).pay_for(Help.PEEK)
    assert home.kept() == [(0, 10), (1, 3)]
    kiosk.forget_visitor()
    assert home.disk.texts == before


def test_one_copys_finished_game_does_not_delete_the_others(home):
    first, second = home.start(), home.start()
    begin(first, 0, 20)
    begin(second, SHORT_DEAL).result_seen()
    assert home.kept() == [(0, 20)]


def test_an_unseen_result_comes_back_and_asks_whose_it_is(home):
    flow = begin(home.start(), 1)
    flow.sign("Ada")
    flow.result_seen()
    begin(flow, 2)
    assert [entry.name for entry in home.table()] == ["", "Ada"]
    later = home.start()
    later.open(later.find.game_to_continue())
    assert (later.waits_for_a_name(), later.feat()) == (True, Feat.NEW_BEST)
    later.sign("Bo")
    later.result_seen()
    assert ([entry.name for entry in home.table()], home.kept()) == (["Bo", "Ada"], [])


def test_a_game_killed_between_its_last_move_and_its_entry_still_enters(home):
    begin(home.start(), SHORT_DEAL)
    home.disk.texts = {key: text for key, text in home.disk.texts.items() if "games/" in key}
    later = home.start()
    later.open(later.find.game_to_continue())
    assert len(home.table()) == 1


@pytest.mark.parametrize("then", ["a move", "waiting"])
def test_what_a_full_disk_refused_is_stored_once_there_is_room(home, then):
    flow = begin(home.start(), SHORT_DEAL, 3)
    home.disk.full = True
    play(flow).sign("Ada")
    flow.result_seen()
    begin(flow, 0, 2)
    assert (flow.cannot_save, home.table(), home.kept()) == (True, [], [(SHORT_DEAL, 3)])
    home.disk.full = False
    if then == "a move":
        play(flow, 1)
    else:
        flow.tick(1000)
    assert ([entry.name for entry in home.table()], flow.cannot_save) == (["Ada"], False)
    assert home.kept() == [(0, flow.match.game.board.move_count)]
    assert flow.notices.take() == ["Cannot save: No space left on device. You can play on."]


def test_a_late_write_does_not_replace_what_another_window_has_kept_since(home):
    first, second = begin(home.start(), 0, 5), home.start()
    second.open(second.find.game_to_continue())
    home.disk.full = True
    play(first, 2)
    home.disk.full = False
    play(second, 3, pick=-1)
    first.tick(1000)
    assert sorted(home.kept()) == [(0, 7), (0, 8)]


def test_version_1s_game_goes_on_and_is_gone_once_it_is_over(home):
    home.disk.texts["current"] = json.dumps(to_record(played(SHORT_DEAL, 3)))
    flow = home.start()
    flow.open(flow.find.game_to_continue())
    play(flow, 1)
    assert home.kept() == [(SHORT_DEAL, 4)]
    play(flow).result_seen()
    assert (home.kept(), len(home.table())) == ([], 1)
