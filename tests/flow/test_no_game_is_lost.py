"""Every game is kept, finished or not, until its player deletes it."""

import json

import pytest

from ishido_retro.flow.flow import NOT_THE_KIOSKS
from ishido_retro.flow.game_in_play import OpenElsewhereError
from ishido_retro.flow.game_list import ListedGame
from ishido_retro.flow.notice_words import words_for
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.levels import ADEPT
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.modes import CHALLENGE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.play.records.conversion import to_record
from ishido_retro.play.rules.deals import DAILY
from ishido_retro.play.rules.scorings import MODERN
from ishido_retro.storage.trouble import Cause, Damaged, Unsaved
from tests.flow.household import CLUB, SHORT_DEAL, begin, begin_round, play, saved
from tests.games import played


def test_any_number_of_tries_from_a_review_cost_no_game(home):
    flow = begin(home.start(), DAILY, 30)
    for _ in range(25):
        flow.try_from(played(1), 5)
        play(flow, 1)
    assert home.kept() == [(1, 6)] * 25 + [(20261225, 30)]
    assert home.start().daily_deals.unfinished(flow.world.today()).is_ranked


def test_a_game_with_no_move_is_not_yet_a_game(home):
    flow = begin(home.start(), 1, 0)
    flow.game.pay_for(Help.HINT)
    flow.game.resign()
    flow.try_from(played(1), 5)
    assert home.disk.texts == {}


def test_a_game_is_stored_once_however_long_it_goes_on(home):
    flow = begin(home.start(), SHORT_DEAL, 4)
    flow.game.save_as("Early")
    flow.tables.sign(play(flow).game.kept, "Ada")
    assert "".join(home.disk.texts.values()).count(flow.game.kept.identity) == 1


def test_a_game_comes_back_with_its_turns_clock_and_moves_to_redo(home):
    flow = begin(home.start(), 1, 3, Setup(CHALLENGE, seats=(Seat(), Seat()), clock=5))
    flow.game.run_clock(5000)
    play(flow, 2).undo()
    flow.game.run_clock(2000)
    later = home.start()
    later.open(later.games.to_continue())
    assert to_record(later.match) == to_record(flow.match)
    assert (later.match.turns, later.match.clock_ms) == ([0, 1, 0, 0], 3000)
    later.game.redo()
    assert later.match.turns == [0, 1, 0, 0, 1]


def test_an_undo_takes_back_the_computers_answer_too_after_a_restart(home):
    begin(home.start(), 1, 4, Setup(CHALLENGE, seats=(Seat(), Seat(ADEPT)))).undo()
    assert home.kept() == [(1, 2)]


@pytest.mark.parametrize("year", [1970, 2030])
def test_a_wrong_date_does_not_change_which_game_save_or_answer_is_the_latest(home, year):
    for deal, when in enumerate((2026, year, 2026)):
        flow = begin(home.start(year=when), deal, 1)
        flow.game.save_as(f"Save {deal}")
        flow.oracle.add_answer(Answer(f"{deal}?", (7,) * 6))
    flow = home.start()
    listing = [(game.deal, save and save.name) for game, save in flow.games.listing()]
    assert [deal for deal, _ in listing] == [2, 1, 0, 2, 1, 0]
    assert [name for _, name in listing if name] == ["Save 2", "Save 1", "Save 0"]
    assert [page.answer.question for page in flow.oracle.answers().values()] == ["2?", "1?", "0?"]


def test_the_list_has_the_unfinished_first(home):
    flow = home.start()
    for deal, moves in ((1, 3), (SHORT_DEAL, 66), (2, 3), (143, 66)):
        begin(flow, deal, moves)
    assert [each.game.deal for each in flow.games.listing()] == [2, 1, 143, SHORT_DEAL]
    assert flow.games.to_continue().deal == 2


def test_deleting_a_save_keeps_its_game_and_deleting_the_game_keeps_the_others(home):
    flow = begin(home.start(), 1, 3)
    for name in ("One", "Two"):
        flow.game.save_as(name)
    flow.delete(saved(flow, "One"))
    play(flow, 1)
    assert [each.save.name for each in home.start().games.saves()] == ["Two"]
    begin(flow, 2, 3).delete(ListedGame(saved(flow, "Two").game))
    assert (home.kept(), home.start().games.saves()) == ([(2, 3)], [])


def test_a_save_replaces_only_its_own_games_save_of_that_name(home):
    flow = home.start()
    for deal in (1, 2):
        begin(flow, deal, 2).game.save_as("Mine")
    play(flow, 2).game.save_as("Mine")
    saves = [(game.deal, len(game.at(save).events)) for game, save in home.start().games.saves()]
    assert saves == [(2, 4), (1, 2)]


def test_a_position_with_no_move_can_be_saved_and_is_still_no_game(home):
    begin(home.start(), SHORT_DEAL, 0).game.save_as("Later")
    flow = home.start()
    assert (home.games(), flow.games.to_continue()) == ([], None)
    flow.open(*saved(flow, "Later"))
    play(flow)
    assert [game.is_ranked for game in home.games()] == [True]


def test_two_windows_keep_each_others_games_as_the_pages_are_bound(home):
    windows = home.start(), home.start()
    begin(windows[0], 999, 1)
    for deal in range(30):
        begin(windows[1], deal, 1).game.resign()
        if deal % 5 == 0:
            play(windows[0], 1)
    assert (len(home.games()), home.kept()) == (31, [(999, 7)])
    assert len(home.disk.texts) <= 12


@pytest.mark.parametrize("moves", [1, 66])
def test_one_window_plays_a_game_at_a_time_and_changing_costs_nothing(home, moves):
    first, second = begin(home.start(), SHORT_DEAL, 3), home.start()
    second.open(second.games.to_continue())
    play(second, moves)
    with pytest.raises(OpenElsewhereError) as refusal:
        play(first, 1, pick=-1)
    first.open(refusal.value.game)
    assert first.match.game.moves == second.match.game.moves
    play(first)
    assert [(game.over, game.is_ranked) for game in home.games()] == [(True, True)]


def test_opening_a_game_takes_it_from_the_window_that_had_it(home):
    first, second = begin(home.start(), 1, 3), home.start()
    second.open(second.games.to_continue())
    with pytest.raises(OpenElsewhereError):
        first.game.check_still_here()
    second.game.check_still_here()


def test_a_kiosk_neither_opens_nor_changes_the_players_games(home):
    begin(begin(home.start(), SHORT_DEAL), 0, 10).game.save_as("Mine")
    before, kiosk = dict(home.disk.texts), home.start(kiosk=True)
    assert (kiosk.games.listing(), kiosk.is_new_player()) == ([], True)
    with pytest.raises(ValueError, match=NOT_THE_KIOSKS):
        kiosk.check_may_show(kiosk.tables.best(Table(MODERN))[0])
    assert begin(kiosk, 0).game.kept.is_ranked
    kiosk.forget_visitor()
    assert (kiosk.games.listing(), len(home.table()), len(home.games())) == ([], 2, 2)
    kiosk.clear_kiosks_scores()
    assert home.disk.texts == before


@pytest.mark.parametrize("then", ["a move", "waiting"])
def test_what_a_full_disk_refused_is_stored_once_there_is_room(home, then):
    flow = begin(home.start(), SHORT_DEAL, 3)
    home.disk.full = True
    flow.tables.sign(play(flow).game.kept, "Ada")
    begin(flow, 0, 2)
    assert (flow.cannot_save, home.table(), home.kept()) == (True, [], [(SHORT_DEAL, 3)])
    home.disk.full = False
    if then == "a move":
        play(flow, 1)
    else:
        flow.tick(1000)
    assert ([entry.name for entry in home.table()], flow.cannot_save) == (["Ada"], False)
    assert home.kept() == [(0, flow.match.game.board.move_count)]
    assert flow.notices.take() == [words_for(Unsaved(Cause.DISK_FULL))]


def test_a_late_write_does_not_replace_what_another_window_has_kept_since(home):
    first, second = begin(home.start(), 0, 5), home.start()
    home.disk.full = True
    play(first, 2)
    home.disk.full = False
    second.open(second.games.to_continue())
    play(second, 3, pick=-1)
    first.tick(1000)
    assert sorted(home.kept()) == [(0, 7), (0, 8)]


def test_a_damaged_game_costs_only_itself_and_its_page_is_set_aside(home):
    flow = home.start()
    for name in "ABCDEFGHIJKL":
        begin_round(flow, name, 1, CLUB)
    key = max(home.disk.texts, key=lambda key: len(home.disk.texts[key]))
    page = json.loads(home.disk.texts[key])
    page["games"][0][8] = "?"
    home.disk.texts[key] = json.dumps(page)
    flow = home.start()
    assert (len(flow.games.every_game()), home.disk.damaged) == (11, [json.dumps(page)])
    assert words_for(Damaged(key, "", "", games_lost=1)) in flow.notices.take()[0]
    assert len(home.start().tournaments.standings(flow.tournaments.named_in(CLUB))) == 11
