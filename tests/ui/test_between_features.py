"""Whole jobs that cross from one feature to another."""

from datetime import date
from functools import partial

import pytest
import pyxel

from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.rules.deals import DAILY, daily_deal
from ishido_retro.play.rules.scorings import MODERN
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.screens.daily import screen as daily
from ishido_retro.ui.screens.keeping.scores import ScoresScreen, open_scores
from ishido_retro.ui.screens.kiosk.operator import OperatorMenu
from ishido_retro.ui.screens.learning.tutorial import TUTORIAL_STEPS
from ishido_retro.ui.screens.phrases import streak_of
from ishido_retro.ui.screens.result.feats import goals_after
from ishido_retro.ui.screens.starting.setup import SetupScreen
from ishido_retro.ui.screens.statistics.screen import FILTERS
from ishido_retro.ui.widgets.text_box import TextBox
from tests.flow.household import CLUB, SHORT_DEAL, begin, begin_round, play
from tests.games import played
from tests.ui.hands import Keyboard, Mouse
from tests.ui.test_editor import in_the_editor
from tests.ui.test_fingers import Phone, picture_on
from tests.ui.watching import lines_on, numbers_in, shown, staged
from tools.driver import Driver, WatchedPlatform, seeded_flow


def test_a_linked_newcomer_hears_of_the_tutorial_and_comes_back_from_it(launch, monkeypatch):
    monkeypatch.setattr(WatchedPlatform, "has_links", True)
    driver = launch(newcomer=True, deal=1990)
    assert driver.app.top.message_id == "newcomer"
    hand = Mouse(driver)
    hand.menu("help", "tutorial", "begin")
    for step in TUTORIAL_STEPS:
        hand.place(step.square)
    driver.wait(4500)
    hand.read_the_oracle()
    hand.choose("back-to-my-game")
    assert (driver.screen, driver.app.top.match.game.deal.number) == ("GameScreen", 1990)


def test_tab_and_enter_do_not_leave_a_game_that_another_window_has(launch, store):
    driver, other = launch(match=played(1990, 1)), seeded_flow(store, seed=9)
    other.open(other.games.to_continue())
    play(other, 2)
    for _ in range(2):
        driver.pause()
        driver.press(pyxel.KEY_TAB, pyxel.KEY_RETURN)
    assert (len(driver.app.top.match.game.moves), driver.app.top.match.marks) == (3, Mark.NONE)


@pytest.mark.parametrize("deal", [daily_deal(date(1990, 7, 30)), daily_deal(date(1990, 7, 31))])
def test_an_earlier_days_deal_promises_a_tick_only_a_day_late(launch, deal):
    assert (launch(deal=deal).app.top.message_id == "daily") == (deal == 19900731)


def test_joining_a_tournament_asks_who_plays(launch):
    driver = launch()
    flow = driver.app.flow
    begin_round(flow, "Dad", 2)
    driver.app.open(SetupScreen(driver.app, CLUB))
    hand = Keyboard(driver)
    hand.choose("start")
    hand.write("Dad")
    hand.choose("go-on-with-it")
    assert (flow.match.player, len(flow.match.game.moves)) == ("Dad", 2)


@pytest.mark.parametrize("touch", [False, True])
def test_after_midnight_the_daily_page_offers_yesterdays_try(launch, check, display, touch):
    driver = launch(display, touch=touch)
    flow = driver.app.flow
    flow.world.today = lambda: date(2026, 12, 29)
    begin(flow, DAILY, 3)
    Keyboard(driver).choose("daily-deal")
    flow.world.today = lambda: date(2026, 12, 30)
    driver.wait(1000)
    check(driver.app)
    Keyboard(driver).choose("yesterdays")
    assert (flow.match.game.deal.number, len(flow.match.game.moves)) == (20261229, 3)


def test_a_new_month_leaves_the_choice_on_play(launch):
    driver = launch()
    flow = driver.app.flow
    flow.world.today = lambda: date(2026, 12, 31)
    begin(flow, DAILY)
    driver.click("daily-deal")
    flow.world.today = lambda: date(2027, 1, 1)
    driver.wait(1000)
    Keyboard(driver).go_on()
    assert flow.match.game.deal.number == 20270101


def test_a_kiosk_and_a_tournament_promise_no_tick(launch):
    yesterdays = daily_deal(date(1990, 7, 31))
    assert launch(kiosk=True, deal=yesterdays).app.top.message_id != "daily"
    driver = launch()
    begin(driver.app.flow, daily_deal(date(1990, 7, 30)), 0, CLUB)
    driver.app.to_game()
    assert driver.app.top.message_id == "round" and CLUB.tournament in shown(driver)


@pytest.mark.parametrize(("key", "screen"), [("d", "Chooser"), ("j", "JournalScreen")])
def test_the_title_takes_the_keys_that_its_menu_shows(launch, key, screen):
    driver = launch()
    driver.type(key)
    assert driver.screen == screen


def keep_a_set(flow, display):
    machine = MACHINES[display]
    stones = art.stone_art(machine, machine.stonesets[-1])
    flow.stonesets(machine).save("Blue moon", stones)
    return stones


def test_a_shared_file_holds_the_set_and_nothing_else(launch, check, monkeypatch, display):
    files = {}
    monkeypatch.setattr(
        WatchedPlatform, "hand_over", lambda _, name, data: files.update({name: data}) or "Done."
    )
    driver, friend = launch(display), seeded_flow()
    stones = keep_a_set(begin(driver.app.flow, SHORT_DEAL), display)
    Keyboard(driver).choose("more", "stone-editor", "own-Blue moon")
    check(driver.app)
    Keyboard(driver).choose("share")
    check(driver.app)
    report = friend.backups.restore(files[f"ishido-{display}-blue-moon.json"])
    assert (report.games, report.added.total()) == ([], 1)
    assert report.stonesets == [(display, "Blue moon")]
    assert friend.stonesets(MACHINES[display]).art("Blue moon") == stones


def test_the_editor_says_where_a_set_of_another_display_is(launch):
    driver = launch("gameboy")
    keep_a_set(driver.app.flow, "genesis")
    Keyboard(driver).choose("more", "stone-editor")
    assert MACHINES["genesis"].title in shown(driver)


def test_a_remark_gives_way_to_a_long_name(launch):
    driver = launch("lynx")
    flow = driver.app.flow
    begin_round(flow, "Grandmother Jo", 2).undo()
    play(flow)
    open_scores(driver.app)
    assert "*1 Grandmother Jo" in shown(driver)


@pytest.mark.sweep
def test_a_short_screen_under_a_finger_still_shows_par():
    phone = Phone(picture_on((390, 760), "lynx"))
    driver = Driver(staged("lynx", "result", device=Device.FINGER, platform=phone))
    Keyboard(driver).choose("more", "par")
    assert MASTER.title in shown(driver)


def test_yesterdays_try_can_be_finished_after_todays_and_joins_the_streak(launch, check, display):
    driver = launch(display)
    flow = driver.app.flow
    flow.world.today = lambda: date(2026, 12, 29)
    begin(flow, DAILY, 3)
    flow.world.today = lambda: date(2026, 12, 30)
    begin(flow, DAILY)
    driver.frame()
    Keyboard(driver).choose("daily-deal")
    check(driver.app)
    Keyboard(driver).choose("yesterdays")
    assert goals_after(play(flow), flow.game.kept)[0] == streak_of(2)


def test_the_masters_moves_are_not_the_players_best(launch):
    driver = launch()
    flow = begin(driver.app.flow, SHORT_DEAL)
    flow.try_from(played(0), 60)
    flow.game.resign()
    Keyboard(driver).choose("more", "statistics")
    assert [1, 0] in map(numbers_in, lines_on(driver.app))
    Keyboard(driver).set("games", FILTERS[-1])
    assert [2, 0] in map(numbers_in, lines_on(driver.app))


def test_the_operators_exit_ends_a_visitors_round(launch):
    driver = launch(kiosk=True)
    begin_round(driver.app.flow, "Vic", 1)
    driver.app.to_game()
    driver.app.open(OperatorMenu(driver.app))
    driver.app.top.choose(Keyboard(driver).row("exit"))
    driver.app.frame()
    tournaments = launch().app.flow.tournaments
    (entry,) = tournaments.standings(tournaments.named_in(CLUB))
    assert (entry.name, entry.over) == ("Vic", True)


@pytest.mark.parametrize("is_changed", [False, True])
def test_saving_a_set_asks_only_if_another_window_has_changed_it(launch, store, is_changed):
    hand, ega = Keyboard(launch()), MACHINES["ega"]
    keep_a_set(hand.app.flow, "ega")
    hand.choose("more", "stone-editor", "own-Blue moon", "edit")
    if is_changed:
        seeded_flow(store).stonesets(ega).save("Blue moon", art.stone_art(ega, "ishido"))
    hand.driver.type("s")
    hand.go_on()
    assert hand.driver.screen == ("Question" if is_changed else "Notice")


def test_the_streak_stands_while_yesterdays_try_can_be_finished(launch):
    driver = launch()
    flow = driver.app.flow
    for day, moves in ((27, 66), (28, 66), (29, 3)):
        flow.world.today = partial(date, 2026, 12, day)
        begin(flow, DAILY, moves)
    flow.world.today = partial(date, 2026, 12, 30)
    Keyboard(driver).choose("daily-deal")
    assert streak_of(2) in shown(driver)
    flow.world.today = partial(date, 2026, 12, 31)
    driver.wait(1000)
    assert streak_of(2) not in shown(driver) and flow.daily_deals.streak() == 0


def test_the_editor_says_that_a_set_is_saved(launch, check, display):
    hand = Keyboard(launch(display))
    in_the_editor(hand)
    hand.driver.type("s")
    hand.write("Mine")
    check(hand.app)
    assert '"Mine"' in shown(hand.driver)


def test_the_title_follows_another_window_and_keeps_its_choice(launch, store):
    driver, other = launch(), seeded_flow(store, seed=9)
    driver.press(pyxel.KEY_DOWN, pyxel.KEY_DOWN)
    before = shown(driver)
    assert not driver.offers("continue")
    begin(other, DAILY, 3)
    driver.wait(1000)
    assert driver.offers("continue")
    play(other)
    driver.wait(1000)
    assert not driver.offers("continue") and shown(driver) != before, "the day is ticked"
    begin(other, 1, 1)
    driver.wait(1000)
    title = driver.app.top
    assert title.rows()[title.chosen(title.rows())].id == "friends"


def test_the_list_of_games_says_whose_round_each_was(launch, check, display):
    driver = launch(display)
    begin_round(driver.app.flow, "Grandma")
    Keyboard(driver).choose("more", "statistics", "your-games")
    check(driver.app)
    assert len(Keyboard(driver).ids()) == 1 and "Grandma" in shown(driver)


@pytest.mark.parametrize(("keys", "name"), [("R1", "R1"), ("zx1", "zx")])
def test_on_a_kiosk_1_is_a_digit_on_a_keyboard_and_start_on_an_encoder(launch, keys, name):
    driver, names = launch(kiosk=True, deal=1), []
    driver.app.open(TextBox(driver.app, "Name", "Yours:", names.append))
    driver.type(keys)
    if driver.screen == "TextBox":
        Keyboard(driver).go_on()
    assert names == [name]


def test_a_small_phone_shows_three_players_of_a_tournament_at_once():
    phone = Phone(picture_on((360, 640), "genesis"))
    app = staged("genesis", "title", device=Device.FINGER, platform=phone)
    for player in ("Mum", "Dad", "Kid"):
        begin_round(app.flow, player)
    app.open(ScoresScreen(app, CLUB))
    app.frame()
    assert {"place-1", "place-2", "place-3"} <= {spot.id for spot in app.canvas.hotspots}
    Keyboard(Driver(app)).choose("place-3", "close-tournament", "yes")
    assert app.flow.game.tournament.closed


@pytest.mark.sweep
def test_a_sideways_phone_keeps_the_lynxs_calendar_in_a_second_month(monkeypatch):
    calendars, phone = [], Phone(picture_on((750, 360), "lynx"))
    monkeypatch.setattr(daily, "draw_calendar", lambda canvas, month, *_: calendars.append(month))
    app = staged("lynx", "daily", device=Device.FINGER, platform=phone)
    app.open(daily.DailyScreen(app))
    calendars.clear()
    app.frame()
    assert calendars == [date(1990, 8, 1)]


def test_on_a_kiosk_a_capital_z_begins_a_name_at_the_result(launch):
    driver = launch(kiosk=True, deal=SHORT_DEAL)
    hand = Keyboard(driver)
    hand.play_to_the_end()
    hand.go_on()
    driver.chord(pyxel.KEY_LSHIFT, pyxel.KEY_Z)
    hand.write("oe")
    assert [entry.name for entry in driver.app.flow.tables.best(Table(MODERN))] == ["Zoe"]


def test_a_window_says_when_its_game_has_ended_in_another(launch, store):
    driver, other = launch(match=played(SHORT_DEAL, 1)), seeded_flow(store, seed=9)
    other.open(other.games.to_continue())
    play(other)
    driver.wait(1000)
    Keyboard(driver).choose("go-on")
    assert driver.app.top.match.game.over


def test_on_a_kiosk_letters_typed_before_the_box_opened_show_a_keyboard(launch):
    driver, names = launch(kiosk=True, deal=1), []
    driver.type("e")
    driver.app.open(TextBox(driver.app, "Name", "Yours:", names.append))
    driver.type("1")
    assert (driver.screen, names) == ("TextBox", [])


def test_a_round_is_saved_under_its_players_name_and_its_table_opens_after_a_restart(launch):
    hand = Keyboard(launch())
    flow = hand.app.flow
    flow.preferences.remember_setup(CLUB)
    begin_round(flow, "Bob", 2)
    hand.app.to_game()
    hand.driver.type("s")
    hand.go_on()
    assert [each.save.name for each in flow.games.saves()] == ["Move 2, Bob's round"]
    play(flow)
    hand = Keyboard(launch())
    hand.choose("more", "high-scores")
    assert [entry.name for entry in hand.app.top.entries] == ["Bob"]
