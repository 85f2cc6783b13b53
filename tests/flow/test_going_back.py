"""Going back is an undo however it is done, and a mark belongs to every copy of a game."""

from functools import partial

import pytest

from ishido_retro.flow.flow import Flow
from ishido_retro.flow.keeper import GoingBackError
from ishido_retro.play.deals import DAILY
from ishido_retro.play.marks import Help, Mark
from ishido_retro.play.match import Stop
from ishido_retro.play.modes import CHALLENGE
from ishido_retro.play.records import from_record, to_record
from ishido_retro.play.setup import Seat, Setup
from tests.flow.household import CLUB, SHORT_DEAL, THREE, begin, play, saved
from tests.games import played

DEAL_143 = "b1 f3 f2 c1 d1 e1 a2 k1 e4 g2 g1 d4 d2"


def test_an_undo_after_the_end_withdraws_the_entry(home):
    flow = begin(home.start(), 143, 0)
    for square in DEAL_143.split():
        flow.place(square)
    assert len(home.table()) == 1
    flow.undo()
    assert (home.table(), home.disk.keys("scores")) == ([], [])
    flow.redo()
    assert (flow.match.game.over, home.table()) == (True, [])


def test_the_same_deal_again_is_practice(home):
    flow = begin(home.start(), SHORT_DEAL)
    flow.start_again()
    assert (play(flow).match.marks, len(home.table())) == (Mark.PRACTICE, 1)
    flow.start(Setup(), SHORT_DEAL)
    assert flow.match.marks == Mark.PRACTICE


def test_it_is_practice_even_before_the_first_move(home):
    flow = begin(home.start(), SHORT_DEAL, 0)
    flow.start_again()
    assert flow.match.marks == Mark.PRACTICE


def test_going_back_in_an_earlier_ishuda_round_marks_it_in_the_standings(home):
    flow = begin(home.start(), SHORT_DEAL, 3, THREE)
    flow.save_as("Early")
    play(flow).result_seen()
    flow.open(flow.next_round())
    second = to_record(play(flow, 2).match)
    flow.open(saved(flow, "Early"), going_back=True)
    flow.open(from_record(second))
    assert [played.marks for played in flow.match.rounds] == [Mark.ASSISTED, Mark.NONE]


def test_a_pouch_that_was_peeked_into_is_practice_ever_after(home):
    begin(home.start(), SHORT_DEAL, 0).pay_for(Help.PEEK)
    assert begin(home.start(), SHORT_DEAL).match.marks == Mark.PRACTICE
    assert home.table() == []


def test_practice_that_goes_past_an_unfinished_game_marks_it(home):
    flow = begin(home.start(), 0, 4)
    flow.start_again()
    play(flow, 4)
    assert [game.marks for game in flow.find.kept_games().values()] == [Mark.PRACTICE, Mark.NONE]
    play(flow, 1)
    assert [game.marks for game in flow.find.kept_games().values()] == [
        Mark.PRACTICE,
        Mark.ASSISTED,
    ]
    assert len(flow.notices.take()) == 1


@pytest.mark.parametrize("wanted", Help)
def test_a_backup_clears_no_mark(home, wanted):
    flow = begin(home.start(), SHORT_DEAL, 3)
    flow.save_as("Clean")
    before = flow.backups.make().data
    flow.pay_for(wanted)
    for key in [*home.disk.keys("games"), *home.disk.keys("saves")]:
        home.disk.delete(key)
    flow.backups.restore(before)
    assert [flow.find.game_to_continue().marks, saved(flow, "Clean").marks] == [wanted.cost] * 2


def test_a_mark_reaches_a_copy_that_was_out_of_the_folder(home):
    flow = begin(home.start(), SHORT_DEAL, 3)
    record = to_record(flow.match)
    flow.pay_for(Help.PEEK)
    flow.delete_kept_game(*flow.find.kept_games())
    flow.open(from_record(record))
    assert flow.match.marks == Mark.PEEKED


@pytest.mark.parametrize("ending", ["unfinished", "finished", "deleted", "version 1"])
def test_an_earlier_save_opens_only_as_an_undo(home, ending):
    flow = begin(home.start(), SHORT_DEAL, 3)
    flow.save_as("Early")
    play(flow, 66 if ending in ("finished", "version 1") else 2).result_seen()
    if ending == "deleted":
        flow.delete_kept_game(*flow.find.kept_games())
    if ending == "version 1":  # which left only the entry to tell by
        home.disk.delete(*home.disk.keys("logbook"))
    later, before = home.start(), dict(home.disk.texts)
    with pytest.raises(GoingBackError):
        later.open(saved(later, "Early"))
    assert home.disk.texts == before
    later.open(saved(later, "Early"), going_back=True)
    assert ((SHORT_DEAL, 5) in home.kept()) == (ending == "unfinished")
    assert (play(later).match.marks, home.table()) == (Mark.ASSISTED, [])


def test_the_latest_save_and_a_finished_one_open_at_no_cost(home):
    flow = begin(home.start(), SHORT_DEAL, 3)
    flow.save_as("Latest")
    flow.open(saved(flow, "Latest"))
    play(flow).result_seen()
    flow.save_as("Done")
    flow.open(saved(flow, "Done"))
    assert (flow.match.marks, len(home.table()), home.kept()) == (Mark.NONE, 1, [])


def test_a_record_with_no_identity_enters_once(home):
    record = {"deal": SHORT_DEAL, "moves": played(SHORT_DEAL, 3).game.moves}
    flow = home.start()
    flow.open(from_record(record))
    play(flow).result_seen()
    with pytest.raises(GoingBackError):
        flow.open(from_record(record))


@pytest.mark.parametrize("moves", [1, 66])
@pytest.mark.parametrize(
    "deed", [partial(play, moves=1), Flow.resign, Flow.undo, lambda flow: flow.run_clock(1000)]
)
def test_a_second_window_cannot_play_from_behind(home, moves, deed):
    first, second = home.start(), home.start()
    first.start_round(CLUB, "Ada", SHORT_DEAL)
    play(first, 2)
    second.open(second.find.game_to_continue())
    play(first, moves).result_seen()
    before = dict(home.disk.texts)
    with pytest.raises(GoingBackError):
        deed(second)
    assert (home.disk.texts, len(second.match.game.moves)) == (before, 2)


def test_a_second_window_catches_up_for_nothing_and_shares_the_marks(home):
    first, second = begin(home.start(), 0, 2), home.start()
    second.open(second.find.game_to_continue())
    play(first, 3)
    second.open(second.find.latest_copy(second.match))
    assert (len(second.match.game.moves), second.match.marks) == (5, Mark.NONE)
    first.pay_for(Help.HINT)
    assert (play(second, 1).match.marks, home.kept()) == (Mark.ASSISTED, [(0, 6)])


def test_a_save_buys_no_time(home):
    flow = home.start()
    flow.start_round(CLUB, "Ada", 0)
    flow.save_as("Fresh")
    flow.run_clock(40_000)
    flow.open(saved(flow, "Fresh"))
    assert flow.match.clock_ms == 20_000


def test_practice_is_not_shaken_off_by_asking_for_the_deal_by_number(home):
    flow = begin(home.start(), SHORT_DEAL)
    flow.start_again()
    assert begin(flow, SHORT_DEAL, 0).match.marks == Mark.PRACTICE


def test_a_turn_lost_to_the_clock_is_lost_in_every_window(home):
    first = begin(home.start(), 1, 1, Setup(CHALLENGE, seats=(Seat(), Seat()), clock=5))
    second = home.start()
    second.open(second.find.game_to_continue())
    first.run_clock(5000)
    second.run_clock(1000)
    assert (second.match.turn, home.start().find.game_to_continue().turn) == (0, 0)


def test_ishudas_last_round_cannot_be_begun_again(home):
    flow = begin(home.start(), SHORT_DEAL, setup=THREE)
    for _ in range(2):
        play(flow).result_seen()
        flow.open(flow.next_round())
    assert (flow.may_start_again, play(flow).may_start_again) == (False, True)


def left_behind_in_another_window(home, pick):
    """One window makes three moves. The other goes back, and plays the game out."""
    first, second = begin(home.start(), SHORT_DEAL, 1), home.start()
    second.open(second.find.game_to_continue())
    play(second, 2, pick)
    first.open(first.match, going_back=True)
    play(first).result_seen()
    return home.start()


def test_a_copy_that_the_game_has_come_through_ends_with_it(home):
    assert left_behind_in_another_window(home, pick=0).find.kept_games() == {}


def test_giving_up_a_shorter_copy_leaves_the_game_in_the_record(home):
    flow = left_behind_in_another_window(home, pick=-1)
    flow.open(flow.find.game_to_continue())
    flow.resign()
    assert [(len(game.squares), game.stopped) for game in flow.logbook.games()] == [
        (9, None),
        (3, Stop.RESIGNED),
    ]


def test_the_deal_just_finished_is_practice_after_a_restart_too(home):
    begin(home.start(), SHORT_DEAL).result_seen()
    assert begin(home.start(), SHORT_DEAL).match.marks == Mark.PRACTICE
    assert len(home.table()) == 1


def test_a_days_first_ending_stands(home):
    flow = begin(home.start(), DAILY, 2)
    flow.save_as("Early")
    first = play(flow).match.result
    flow.open(saved(flow, "Early"), going_back=True)
    assert play(flow, pick=-1).match.result != first
    assert [game.result for game in flow.daily_deals.played().values()] == [first]
    assert flow.daily_deals.day_counted_for(flow.match) is None


def test_an_assisted_games_deal_cannot_be_begun_afresh_for_the_tables(home):
    begin(home.start(), SHORT_DEAL, 3).pay_for(Help.HINT)
    assert begin(home.start(), SHORT_DEAL).match.marks == Mark.PRACTICE


@pytest.mark.parametrize("moves", [3, 66])
def test_of_two_windows_dealt_one_deal_the_second_to_move_is_practice(home, moves):
    first, second = (begin(home.start(), SHORT_DEAL, 0) for _ in range(2))
    play(first, moves)
    assert (first.match.marks, play(second, 1).match.marks) == (Mark.NONE, Mark.PRACTICE)
