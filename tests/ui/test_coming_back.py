"""The tutorial's welcome, the deal of the day, par and statistics, as a player meets them."""

from datetime import date

import pytest
import pyxel

from ishido_retro.play import game_from_record
from ishido_retro.play.coach.par import par_of
from ishido_retro.play.coach.review import Review
from ishido_retro.play.keeping.career import counts_for_the_rank
from ishido_retro.play.keeping.kept_game import KeptGame, Origin, Unranked
from ishido_retro.play.matches.marks import Help, Mark
from ishido_retro.play.rules.deals import DAILY, Deal
from ishido_retro.play.rules.scorings import MODERN
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.screens import phrases
from ishido_retro.ui.screens.learning.tutorial import TUTORIAL_STEPS
from ishido_retro.ui.screens.sharing.message import lines_to_share
from ishido_retro.ui.screens.statistics.screen import FILTERS, StatisticsScreen
from tests.flow.household import SHORT_DEAL, begin
from tests.games import TWO_FOUR_WAYS, emptying_moves, scripted
from tests.ui.hands import HANDS, Keyboard, Mouse
from tests.ui.watching import lines_on, numbers_in, shown, staged
from tools.driver import Driver


@pytest.mark.parametrize("hand", HANDS)
def test_a_newcomer_is_taught_and_goes_on_to_a_first_game(launch, hand):
    driver = launch("cga", newcomer=True)
    player = hand(driver)
    player.choose("new-game", "tutorial")
    player.choose("begin")
    game, neighbours = driver.app.top.match.game, []
    for step in TUTORIAL_STEPS:
        player.place(step.square)
        neighbours.append(game.board.neighbour_count(square_index(step.square)))
    assert set(neighbours) == {1, 2, 3, 4}
    driver.wait(4500)
    player.read_the_oracle()
    player.choose("a-first-game")
    assert (driver.screen, driver.app.flow.match.game.left) == ("GameScreen", 66)


def test_the_tutorial_may_lead_to_the_first_puzzle():
    driver = Driver(staged("gameboy", "tutorial-end"))
    driver.click("a-first-puzzle", "ok")
    assert driver.app.top.puzzle.id == "basics-1"


def test_the_tutorial_is_offered_once(launch):
    Mouse(launch(newcomer=True)).choose("new-game", "just-play")
    driver = launch(newcomer=True)
    driver.click("new-game")
    assert driver.screen == "GameScreen"


def test_a_player_with_a_game_is_no_newcomer(launch):
    begin(launch(newcomer=True).app.flow, 0, moves=1)
    driver = launch(newcomer=True)
    driver.click("new-game")
    assert driver.screen == "GameScreen"


def test_each_kiosk_visitor_is_offered_it(launch):
    driver = launch(kiosk=True, newcomer=True)
    for _ in range(2):
        driver.loop.attendant.end_visit()
        driver.press(pyxel.GAMEPAD1_BUTTON_A)
        assert driver.offers("puzzles")
        driver.click("just-play")
        assert driver.screen == "GameScreen"


@pytest.mark.parametrize("hand", HANDS)
def test_the_days_deal_is_played_across_a_restart_shared_and_ticked(launch, hand):
    player = hand(launch("gameboy"))
    player.choose("daily-deal", "play")
    player.place(player.app.flow.match.game.legal_squares()[0])
    driver = launch("gameboy")
    player, copied = hand(driver), []
    driver.app.platform.has_a_clipboard, driver.app.platform.copy = True, copied.append
    driver.app.platform.link_to = "page?game={}".format
    player.choose("daily-deal", "play")
    assert driver.app.flow.match.game.left == 65
    score, four_ways, left = player.play_to_the_end().result
    assert phrases.streak_of(1) in player.see_the_result()
    player.choose("share", "copy", "close", "title-screen", "daily-deal")
    *lines, link = copied[0].splitlines()
    assert list(map(numbers_in, lines)) == [[1, 1990], [], [four_ways, score, left], []]
    assert game_from_record(link).score == score
    assert f"4-ways today: {four_ways}" in lines_on(driver.app)[1]


def test_midnight_brings_a_new_deal_to_an_open_calendar(launch):
    driver = launch()
    begin(driver.app.flow, DAILY)
    driver.app.to_title()
    driver.frame()
    driver.click("daily-deal")
    driver.app.flow.world.today = lambda: date(1990, 8, 2)
    driver.wait(1000)
    driver.click("play")
    match = driver.app.flow.match
    assert (match.game.deal.number, match.marks) == (19900802, Mark.NONE)


def test_the_titles_menu_has_room_for_a_ticked_day(launch, check, display):
    begin(launch().app.flow, DAILY, 1).game.resign()
    driver = launch(display)
    check(driver.app)
    assert driver.offers("daily-deal")


def test_the_lines_to_share_own_up_to_help():
    match = scripted(TWO_FOUR_WAYS)
    match.marks = Mark.ASSISTED
    game = KeptGame.of(match, "helped", Origin.FIRST)
    lines = lines_to_share(game, streak=3)
    assert list(map(numbers_in, lines[2:])) == [[2, 99, 56], [3]]
    assert lines[1] == "⬜🟧" + "⬛" * 9 and phrases.unranked(Unranked.HELP) in lines[3]


@pytest.mark.sweep
def test_par_is_worked_out_while_the_player_thinks(launch, no_par_yet):
    driver, par = launch(deal=SHORT_DEAL), par_of(Deal.numbered(SHORT_DEAL))
    driver.wait(120_000, 50)
    assert par.done
    player = Keyboard(driver)
    player.play_to_the_end()
    results = par.results(MODERN).values()
    line = " ".join(f"{score} ✚{four_ways}" for score, four_ways, _ in results)
    assert line in player.see_the_result()


@pytest.mark.parametrize("hand", HANDS)
def test_the_statistics_count_the_games_and_open_any_in_the_review(launch, hand):
    flow = launch().app.flow
    begin(flow, 0, moves=0)
    for square in emptying_moves():
        flow.game.place(square)
    best = flow.match.game.four_ways
    begin(flow, SHORT_DEAL, moves=2).game.pay_for(Help.HINT)
    flow.game.resign()
    driver = launch("gameboy")
    player = hand(driver)
    player.choose("more", "statistics")
    assert [2, 50] in map(numbers_in, lines_on(driver.app))
    assert f" {best / 2:.1f} {best}" in shown(driver)
    player.set("games", next(each for each in FILTERS if each.keeps is counts_for_the_rank))
    assert [1, 100] in map(numbers_in, lines_on(driver.app))
    player.choose("your-games", "game-50a1cd02a165c77b", "review")
    assert driver.screen == "Summary"


def test_the_statistics_open_at_once_and_then_fill_in_accuracy(launch):
    flow = begin(launch().app.flow, 0, 12)
    flow.game.resign()
    accuracy = f"{Review(flow.match).finish().accuracy(0)}%"
    driver = launch()
    driver.app.open(StatisticsScreen(driver.app))
    before = driver.app.frame()
    assert accuracy not in shown(driver)
    driver.wait(2000, 17)
    assert f"{accuracy} {accuracy}" in shown(driver) and driver.app.frame() != before


def test_the_tutorial_leads_to_the_game_that_was_asked_for(launch):
    driver = launch(newcomer=True)
    driver.click("daily-deal", "play", "tutorial", "begin")
    for _ in TUTORIAL_STEPS:
        driver.press(pyxel.KEY_TAB)
        Keyboard(driver).go_on()
    driver.wait(4500)
    Mouse(driver).read_the_oracle()
    driver.click("a-first-game")
    assert driver.app.flow.match.game.deal.number == 19900801


@pytest.mark.parametrize(("newcomer", "said"), [(True, "newcomer"), (False, "daily")])
def test_the_days_link_tells_a_newcomer_of_the_tutorial(launch, newcomer, said):
    assert launch(newcomer=newcomer, deal=DAILY).app.top.message_id == said
