"""No slip of a hand may place a stone, skip a screen or give up a game."""

import pytest
import pyxel

from ishido_retro.play.matches.marks import Mark
from tests.flow.household import SHORT_DEAL
from tests.games import played
from tests.machines.representatives import on_representatives
from tests.ui.hands import Keyboard, Mouse, Pad

LEFT = pyxel.MOUSE_BUTTON_LEFT


def moves_of(driver):
    return len(driver.app.flow.match.game.moves)


def test_a_double_click_on_a_menus_row_does_not_reach_the_square_beneath(launch):
    hand = Mouse(launch(match=played(1, 5)))
    hand.menu("move", "mark-squares")
    board = hand.app.top
    before = board.cursor, board.message
    hand.driver.press(LEFT)
    assert (board.cursor, board.message) == before
    hand.driver.click(board.match.game.legal_squares()[0])
    assert moves_of(hand.driver) == 6


def test_a_quick_click_somewhere_else_is_no_double_click(launch):
    hand = Mouse(launch(match=played(1, 5)))
    hand.menu("move", "mark-squares")
    hand.driver.hover(hand.app.top.match.game.legal_squares()[-1])
    hand.driver.press(LEFT)
    assert moves_of(hand.driver) == 6


def test_double_clicks_skip_neither_the_last_board_nor_the_result(launch):
    hand = Mouse(launch(match=played(SHORT_DEAL, 8)))
    hand.place(hand.app.top.match.game.legal_squares()[0])
    hand.driver.press(LEFT)
    assert (hand.driver.screen, hand.app.top.match.game.over) == ("GameScreen", True)
    hand.driver.wait(1500)
    hand.go_on()
    hand.choose("your-name")
    hand.write("A")
    hand.driver.press(LEFT)
    assert hand.driver.screen == "ResultScreen"


@pytest.mark.parametrize("alt", [pyxel.KEY_LALT, pyxel.KEY_RALT])
def test_alt_and_enter_neither_places_a_stone_nor_ends_a_name(launch, alt):
    driver = launch(match=played(1, 5))
    driver.press(pyxel.KEY_TAB)
    driver.chord(alt, pyxel.KEY_RETURN)
    assert moves_of(driver) == 5
    driver.type("sB")
    driver.chord(alt, pyxel.KEY_RETURN)
    assert (driver.screen, driver.app.top.written) == ("TextBox", "B")


@pytest.mark.parametrize("command", [pyxel.KEY_LCTRL, pyxel.KEY_RCTRL, pyxel.KEY_LGUI])
def test_a_browsers_shortcuts_are_not_the_games(launch, command):
    driver = launch(match=played(1, 5))
    for key in (pyxel.KEY_P, pyxel.KEY_A, pyxel.KEY_D, pyxel.KEY_N):
        driver.chord(command, key)
        assert (driver.screen, moves_of(driver)) == ("GameScreen", 5)


def test_enter_is_done_wherever_the_mouse_rests(launch):
    driver = launch(match=played(1, 5))
    driver.type("sBob")
    for key in "ap":
        driver.hover(key)
        driver.frame()
    assert driver.app.top.key == "p"
    driver.press(pyxel.KEY_RETURN)
    assert [each.save.name for each in driver.app.flow.games.saves()] == ["Bob"]


@pytest.mark.parametrize(("id", "rounds"), [("mode", 5), ("player-1", 4)])
def test_an_arrow_of_the_set_up_stays_under_a_still_hand(launch, display, id, rounds):
    hand = Mouse(launch(display))
    hand.choose("modes")
    hand.driver.hover(f"{id}►")
    values = []
    for _ in range(rounds):
        hand.driver.press(LEFT)
        values.append(hand.row(id).option)
    assert len(set(values)) == rounds


@pytest.mark.parametrize("presses", range(2, 9))
@on_representatives
def test_start_and_a_over_and_over_keeps_a_kiosks_game(launch, display, presses):
    hand = Pad(launch(display, kiosk=True, match=played(1, 5)))
    game = hand.app.flow.match
    hand.driver.press(Pad.MENU, *[Pad.CONFIRM] * presses)
    assert hand.app.flow.match is game
    assert (game.game.over, game.marks) == (False, Mark.NONE)


def test_enter_alone_does_not_pay_for_help(launch):
    hand = Keyboard(launch(match=played(1, 5)))
    hand.driver.type("h")
    hand.go_on()
    assert (hand.driver.screen, hand.app.flow.match.marks) == ("GameScreen", Mark.NONE)


@pytest.mark.parametrize("kind", [Keyboard, Pad])
def test_a_double_press_on_a_menus_row_places_no_stone(launch, kind):
    hand = kind(launch("gameboy", match=played(1, 5)))
    hand.driver.press(hand.NEXT)
    hand.menu("move", "show-matches")
    hand.driver.press(hand.CONFIRM)
    assert moves_of(hand.driver) == 5
    hand.driver.wait(500)
    hand.driver.press(hand.CONFIRM)
    assert moves_of(hand.driver) == 6


def test_a_double_click_on_a_square_places_the_stone_and_no_more(launch):
    hand = Mouse(launch(match=played(1, 5)))
    hand.place(hand.app.top.match.game.legal_squares()[0])
    hand.driver.press(LEFT)
    assert (moves_of(hand.driver), hand.app.top.message) == (6, "")
