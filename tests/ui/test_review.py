"""The review: the position before a move, the chart, and playing on from it."""

import pytest
import pyxel

from ishido_retro.language.languages import LANGUAGES
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.modes import CHALLENGE, COOPERATIVE, ISHUDA
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.screens.review.screen import PAD_PROMPTS, open_review
from ishido_retro.ui.screens.review.words import NONE_COSTLY, move_name
from tests.games import TWO_FOUR_WAYS, emptying_moves, played, scripted
from tests.ui.hands import HANDS, Mouse
from tests.ui.test_fingers import PHONES, Phone, picture_on
from tests.ui.watching import lines_on, staged

with_each_device = pytest.mark.parametrize("device", [Device.MOUSE, Device.PAD, Device.FINGER])
PAIR = (Seat(name="Ada"), Seat(name="Bo"))


def kept(match):
    return KeptGame.of(match, match.identity, Origin.FIRST)


def reviewed(driver, match):
    open_review(driver.app, kept(match))
    reviewing = driver.app.top.reviewing
    driver.frame()
    while not reviewing.review.judged:
        driver.frame(250)
    return reviewing


def passing_over_a_four_way(setup=None):
    match = scripted(TWO_FOUR_WAYS, setup, short_by=2)
    match.place("i5")
    match.resign(0)
    return match


def text_on(app):
    return " ".join(lines_on(app))


def test_a_verdict_is_shown_on_the_position_before_its_move(launch, display):
    driver = launch(display)
    reviewing = reviewed(driver, passing_over_a_four_way())
    driver.click("back")
    app, cost = driver.app, reviewing.review.verdicts[8].cost
    assert (reviewing.shown.game.stone, reviewing.shown.game.stone_at("i5")) == ("B1", None)
    assert set(app.top.saying.about) == {square_index("i5"), square_index("g4")}
    assert all(words in text_on(app) for words in ("9/9", "i5 ", f" {cost:.1f} ", "g4"))
    driver.click("next")
    assert reviewing.shown.game.stone_at("i5") == "B1" and "9/9" not in text_on(app)


@pytest.mark.parametrize("mode", [COOPERATIVE, CHALLENGE], ids=lambda mode: mode.name)
def test_a_game_of_two_names_the_player(launch, display, mode):
    driver = launch(display)
    reviewed(driver, passing_over_a_four_way(Setup(mode, seats=PAIR)))
    driver.click("back")
    assert move_name("i5", "Ada") in text_on(driver.app) and "Ada" in move_name("i5", "Ada")


def test_a_stone_that_the_clock_passed_on_is_laid_to_whoever_placed_it(launch):
    match = scripted(TWO_FOUR_WAYS, Setup(CHALLENGE, seats=PAIR, clock=5), short_by=2)
    match.run_clock(5000)
    match.place("i5")
    match.resign(0)
    reviewed(driver := launch(), match)
    driver.click("back")
    assert move_name("i5", "Bo") in text_on(driver.app)


@pytest.mark.sweep
@with_each_device
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_move_of_a_poor_game_fits(check, display, device, language):
    match = played(0, 66, Setup(CHALLENGE, seats=(Seat(name="W" * 24), Seat())))
    phone = Phone(picture_on(PHONES[0], display)) if device is Device.FINGER else None
    app = staged(display, "review", match, device, phone, language=language)
    for move in range(len(match.game.moves) + 1):
        app.top.reviewing.go_to(move)
        check(app)


def test_it_says_when_no_move_was_costly(launch):
    driver = launch()
    match = played(0, 0)
    for square in emptying_moves():
        match.place(square)
    reviewed(driver, match)
    assert driver.app.top.saying.text == NONE_COSTLY
    driver.click("back", "costly")
    assert driver.app.top.saying.text == NONE_COSTLY


def test_a_click_on_the_chart_goes_to_that_move(launch, display):
    driver = launch(display)
    reviewing = reviewed(driver, played(0))
    driver.press(pyxel.KEY_RETURN)
    area = next(spot.area for spot in driver.app.canvas.hotspots if spot.id == "chart")
    costliest = reviewing.review.costliest[0]
    driver.point((reviewing.chart().x_of(area, costliest), area.y + 5))
    driver.press(pyxel.MOUSE_BUTTON_LEFT)
    assert (driver.screen, reviewing.at) == ("ReviewScreen", costliest)


def test_a_double_click_acts_once(launch):
    driver = launch()
    reviewing = reviewed(driver, played(0))
    for button in ("costly", "other-game"):
        driver.click(button)
        driver.press(pyxel.MOUSE_BUTTON_LEFT)
        assert reviewing.masters or reviewing.at == reviewing.review.costliest[0]
    assert reviewing.masters
    driver.wait(500)
    driver.click("other-game")
    assert not reviewing.masters


def test_closing_it_keeps_the_masters_work_for_that_game_alone(launch):
    driver = launch()
    review = reviewed(driver, played(0)).review
    for match, is_kept in ((played(0), True), (played(0, 20), False)):
        driver.click("close")
        open_review(driver.app, kept(match))
        driver.frame()
        assert (driver.app.top.reviewing.review is review) == is_kept


@pytest.mark.sweep
@pytest.mark.parametrize("hand", HANDS)
def test_try_from_here_is_unranked_and_leaves_the_entry(launch, hand):
    hand = hand(launch("gameboy", deal=0))
    match, flow = hand.play_to_the_end(), hand.app.flow
    hand.see_the_result()
    moves, (entry,) = match.game.moves, flow.tables.best(Table.of(match.setup))
    hand.choose("review")
    hand.app.top.reviewing.go_to(20)
    hand.choose("chart-window") if isinstance(hand, Mouse) else hand.go_on()
    hand.choose("try-from-here")
    assert (hand.driver.screen, flow.match.game.moves) == ("GameScreen", moves[:20])
    assert flow.game.kept.why_unranked == "repeat"
    hand.play_to_the_end()
    assert (match.game.moves, match.marks) == (moves, Mark.NONE)
    assert flow.tables.best(Table.of(match.setup)) == [entry]


@pytest.mark.parametrize("setup", [Setup(), Setup.plain(ISHUDA), Setup(CHALLENGE, seats=PAIR)])
def test_trying_from_the_very_end_goes_back_one_move(launch, setup):
    driver, match = launch(), played(0, 66, setup)
    reviewed(driver, match)
    driver.type("t")
    assert driver.app.flow.match.game.moves == match.game.moves[:-1]


def test_trying_asks_before_it_leaves_an_unfinished_game_and_keeps_it(launch):
    driver = launch(match=played(1, 5))
    unfinished = driver.app.flow.match
    reviewed(driver, played(0))
    driver.click("try-from-here", "cancel")
    assert driver.app.flow.match is unfinished
    driver.click("try-from-here", "yes")
    assert driver.app.flow.match.game.deal.number == 0
    left = launch().app.flow.games.to_continue()
    assert (left.replayed().game.moves, left.is_ranked) == (unfinished.game.moves, True)


def test_a_pads_prompts_give_way_to_the_squares_spoken_of():
    app, seen = staged("lynx", "review", device=Device.PAD), set()
    for move in range(app.top.reviewing.move_count):
        app.top.reviewing.go_to(move)
        if message := app.top.saying:
            is_on_row_8 = any(SQUARE_NAMES[square][1] == "8" for square in message.about)
            seen.add((is_on_row_8, PAD_PROMPTS in text_on(app)))
    assert seen == {(False, True), (True, False)}
