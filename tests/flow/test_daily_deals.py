import time
from datetime import date, timedelta

import pytest

from ishido_retro.flow.game_in_play import DEAL_TAKEN_ELSEWHERE, OpenElsewhereError
from ishido_retro.flow.world import World
from ishido_retro.play.matches.levels import NOVICE
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import DAILY, daily_deal
from ishido_retro.play.rules.scorings import DOUBLING
from tests.flow.household import begin, play
from tests.games import played

TODAY = date(2026, 12, 25)


def on(home, days_from_today):
    flow = home.start()
    flow.world.today = lambda: TODAY + timedelta(days_from_today)
    return flow


def tick_day(home, day, begun=None):
    deal = daily_deal(TODAY + timedelta(day))
    begin(on(home, day if begun is None else begun), deal, 1).game.resign()


def ticked(home):
    return sorted((day - TODAY).days for day in home.start().daily_deals.results())


@pytest.mark.parametrize(("begun", "days"), [(-2, []), (-1, [0]), (0, [0]), (1, [0]), (2, [])])
def test_a_day_is_ticked_by_a_game_begun_on_it_or_a_day_either_side(home, begun, days):
    tick_day(home, 0, begun)
    assert ticked(home) == days


def test_it_may_be_finished_on_any_later_day_and_with_any_help(home):
    begin(home.start(), DAILY, 2).game.pay_for(Help.HINT)
    assert ticked(home) == []
    flow = on(home, 9)
    flow.open(flow.games.to_continue())
    play(flow)
    assert ticked(home) == [0]


def test_neither_the_computer_nor_a_guest_ticks_a_day(home):
    flow = begin(home.start(), DAILY, setup=Setup(seats=(Seat(NOVICE),)))
    flow.open_record(played(daily_deal(TODAY)))
    assert ticked(home) == []
    begin(flow, DAILY)
    assert ticked(home) == [0]


def test_the_first_game_to_finish_is_the_days_result_whatever_is_taken_back(home):
    flow = begin(home.start(), DAILY)
    first = flow.game.kept
    flow.undo()
    play(flow, pick=-1)
    result = home.start().daily_deals.result_of(TODAY)
    assert (result, result.is_ranked) == (first, True)
    assert [flow.daily_deals.day_won_by(game) for game in home.games()] == [TODAY, None]


def test_the_daily_deal_leads_back_to_its_ranked_game(home):
    flow = begin(home.start(), DAILY, 3)
    flow.start_again()
    play(flow, 5)
    game = begin(home.start(), DAILY, 0, Setup(scoring=DOUBLING)).game.kept
    assert (len(game.events), game.is_ranked) == (3, True)


def test_two_windows_that_open_the_daily_deal_share_one_ranked_game(home):
    first, second = begin(home.start(), DAILY, 0), begin(home.start(), DAILY, 0)
    play(first, 1)
    with pytest.raises(OpenElsewhereError) as refusal:
        play(second, 2)
    second.open(refusal.value.game)
    play(second, 2)
    assert home.kept() == [(20261225, 3)] and home.games()[0].is_ranked


def test_a_window_is_told_when_another_kind_of_game_takes_its_deal(home):
    flow = begin(home.start(), 1, 0)
    begin(home.start(), 1, 1, Setup(scoring=DOUBLING))
    flow.game.check_still_here()
    assert not flow.game.kept.is_ranked and flow.notices.take() == [DEAL_TAKEN_ELSEWHERE]


@pytest.mark.parametrize(
    ("days", "streak"),
    [([-2, -1, 0], 3), ([-2, -1], 2), ([-3, -2], 0), ([-3, -1, 0], 2), ([-1, 0, 1], 3), ([], 0)],
)
def test_the_streak_waits_for_today_and_breaks_on_a_missed_day(home, days, streak):
    for day in days:
        tick_day(home, day)
    assert home.start().daily_deals.streak() == streak


def test_the_streak_waits_for_yesterdays_unfinished_game_and_crosses_a_year(home):
    for day in (5, 6, 7):
        tick_day(home, day)
    begin(on(home, 8), DAILY, 2)
    daily = on(home, 9).daily_deals
    assert (daily.streak(), daily.is_yesterday_open) == (3, True)
    assert on(home, 10).daily_deals.streak() == 0


def test_a_missed_yesterday_is_offered_only_if_it_would_save_a_streak(home):
    assert not home.start().daily_deals.is_yesterday_open
    tick_day(home, -2)
    assert home.start().daily_deals.is_yesterday_open
    tick_day(home, -1, begun=0)
    assert (home.start().daily_deals.streak(), home.start().daily_deals.is_yesterday_open) == (
        2,
        False,
    )


def test_each_kiosk_visitor_plays_the_daily_deal_ranked(home):
    kiosk = home.start(kiosk=True)
    for _ in range(2):
        begin(kiosk, DAILY).forget_visitor()
    assert (len(home.table()), ticked(home)) == (2, [])


def test_the_date_follows_a_change_of_time_zone(monkeypatch):
    with monkeypatch.context() as patched:
        patched.setenv("TZ", "WEST+12")
        time.tzset()
        west = World().today()
        patched.setenv("TZ", "EAST-14")
        east = World().today()
    time.tzset()
    assert east > west
