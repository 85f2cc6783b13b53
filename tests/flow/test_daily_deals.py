"""The first try at a day's deal counts, and makes a streak."""

from datetime import date

from ishido_retro.flow.daily_deals import streak
from ishido_retro.play.deals import DAILY
from ishido_retro.play.levels import NOVICE
from ishido_retro.play.marks import Mark
from ishido_retro.play.setup import Seat, Setup
from tests.flow.household import CLUB, THREE, Household, begin, play


def on(flow, day, month=12, year=2026):
    flow.world.today = lambda: date(year, month, day)
    return flow


def try_it(flow, deal=DAILY, moves=3):
    begin(flow, deal, moves).resign()
    flow.result_seen()
    return flow


def streak_of(flow):
    return streak(flow.daily_deals.played(), flow.world.today())


def test_a_second_try_is_practice_and_the_first_stands(home):
    try_it(home.start(), moves=3)
    second = try_it(home.start(), moves=5)
    assert second.match.marks == Mark.PRACTICE
    assert second.daily_deals.played()[date(2026, 12, 25)].result.left == 63
    assert len(home.table()) == 1


def test_deleting_the_first_try_does_not_win_another(home):
    flow = begin(home.start(), DAILY, moves=3)
    flow.delete_kept_game(*flow.find.kept_games())
    assert try_it(home.start()).daily_deals.played() == {}


def test_only_a_try_that_has_yet_to_tick_its_day_is_unfinished(home):
    flow = begin(home.start(), DAILY, moves=3)
    identity, deal = flow.match.identity, flow.match.game.deal.number
    assert flow.daily_deals.is_unfinished_try(identity, deal)
    assert not flow.daily_deals.is_unfinished_try("another", deal)
    flow.resign()
    assert not flow.daily_deals.is_unfinished_try(identity, deal)


def test_looking_at_the_deal_without_a_move_is_no_try(home):
    begin(home.start(), DAILY, moves=0)
    assert streak_of(try_it(home.start())) == 1


def test_of_two_windows_the_first_to_move_has_the_try(home):
    first, second = (begin(home.start(), DAILY, moves=0) for _ in range(2))
    play(second, 1)
    play(first, 1)
    assert (first.match.marks, second.match.marks) == (Mark.PRACTICE, Mark.NONE)


def test_an_undo_to_the_start_is_still_the_first_try(home):
    flow = begin(home.start(), DAILY, moves=1)
    flow.undo()
    play(flow, 1).resign()
    assert (flow.match.marks, streak_of(flow)) == (Mark.ASSISTED, 1)


def test_the_streak_crosses_a_year_waits_for_today_and_breaks_on_a_missed_day(home):
    flow = home.start()
    for day in (28, 30, 31):
        try_it(on(flow, day))
    assert streak_of(on(flow, 1, 1, 2027)) == 2
    assert streak_of(try_it(flow)) == 3
    assert streak_of(on(flow, 3, 1, 2027)) == 0


def test_a_game_dealt_before_midnight_counts_for_that_day(home):
    flow = begin(home.start(), DAILY, moves=0)
    play(on(flow, 26), 3).resign()
    assert list(flow.daily_deals.played()) == [date(2026, 12, 25)]


def test_a_missed_day_cannot_be_made_up_but_tomorrows_link_counts(home):
    for deal in (20261224, 20261226, 20261227):
        flow = try_it(home.start(), deal)
    assert list(flow.daily_deals.played()) == [date(2026, 12, 26)]


def test_later_players_of_a_contest_on_the_days_deal_are_not_in_practice(home):
    flow = begin(home.start(), DAILY, setup=THREE)
    flow.open(flow.next_round())
    assert play(flow, 1).match.marks == Mark.NONE
    flow.start_round(CLUB, "Ada", DAILY)
    assert play(flow, 1).match.marks == Mark.NONE


def test_a_backup_carries_the_streak_and_the_try(home):
    backup = try_it(on(try_it(on(home.start(), 24)), 25)).backups.make().data
    flow = Household(seed=1).start()
    flow.backups.restore(backup)
    assert streak_of(flow) == 2
    assert begin(flow, DAILY, moves=0).match.marks == Mark.PRACTICE


def test_each_kiosk_visitor_has_a_first_try(home):
    flow = try_it(home.start(kiosk=True))
    flow.forget_visitor()
    assert try_it(flow).match.marks == Mark.NONE


def test_watching_the_computer_leaves_the_days_try_alone(home):
    flow = begin(home.start(), DAILY, setup=Setup(seats=(Seat(NOVICE),)))
    assert flow.daily_deals.day_counted_for(flow.match) is None
    flow.result_seen()
    assert try_it(flow).match.marks == Mark.PRACTICE, "its stones have just been seen"
    assert streak_of(flow) == 1


def test_a_game_that_was_only_watched_has_nothing_at_stake(home):
    flow = begin(home.start(), DAILY, 3, Setup(seats=(Seat(NOVICE),)))
    assert begin(flow, DAILY, 5).games_put_at_risk() == flow.notices.take() == []
