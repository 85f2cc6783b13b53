"""What people expect of a keyboard, a mouse and a pad."""

import re

import pytest
import pyxel

from ishido_retro.flow.settings import Settings
from ishido_retro.play.text.notation import SQUARE_NAMES
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.input.pads import PAD_STRIDE
from ishido_retro.ui.platform import TextReply
from ishido_retro.ui.render.canvas import Canvas
from ishido_retro.ui.scenes import SCENES
from tests.games import played
from tests.ui.hands import Keyboard, Mouse, Pad
from tests.ui.watching import staged
from tools.driver import WatchedPlatform


def lit_row(driver):
    rows = driver.app.top.rows()
    return rows[driver.app.top.chosen(rows)].id


def test_control_z_and_y(launch):
    driver = launch(match=played(1, 5))
    moves = driver.app.flow.match.game.moves
    driver.chord(pyxel.KEY_LCTRL, pyxel.KEY_Z)
    driver.type("y")
    assert driver.app.flow.match.game.moves == moves[:4]
    driver.chord(pyxel.KEY_RCTRL, pyxel.KEY_Y)
    assert driver.app.flow.match.game.moves == moves


def test_a_shortcut_follows_its_keys_place_in_another_alphabet(launch, monkeypatch):
    ie = ord("\N{CYRILLIC SMALL LETTER IE}")
    monkeypatch.setattr(WatchedPlatform, "letter_at", lambda _, key: "t" if key == ie else None)
    driver = launch(match=played(1, 5))
    driver.press(ie)
    assert driver.screen == "Tracker"


@pytest.mark.parametrize(
    ("key", "square"),
    [("KP_8", "e3"), ("KP_2", "e5"), ("KP_4", "d4"), ("KP_6", "f4"), ("HOME", "a4"), ("END", "l4")],
)
def test_the_keypad_home_and_end_on_the_board(launch, key, square):
    driver = launch(match=played(1, 5))
    driver.press(getattr(pyxel, f"KEY_{key}"))
    assert SQUARE_NAMES[driver.app.top.cursor] == square


def test_home_end_and_the_wheel_in_a_list(launch):
    driver, lit = launch(), []
    for key in (pyxel.KEY_END, pyxel.KEY_HOME):
        driver.press(key)
        lit.append(lit_row(driver))
    for notches in (-2, 1, 3):
        driver.turn_wheel(notches)
        lit.append(lit_row(driver))
    assert lit == ["quit", "new-game", "friends", "daily-deal", "new-game"]


def test_a_menu_follows_press_drag_and_release(launch):
    driver = launch(match=played(1, 5))
    driver.hover("game-menu")
    pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, True)
    driver.frame()
    for name in ("move-menu", "mark-squares"):
        driver.hover(name)
        driver.frame()
    pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, False)
    driver.frame()
    assert (driver.screen, driver.app.top.show_legal) == ("GameScreen", True)


def test_escape_cancels_in_the_chooser(launch):
    hand = Keyboard(launch("cga", match=played(1, 5)))
    before = hand.app.settings
    hand.driver.type("d")
    hand.driver.press(hand.DOWN, hand.RIGHT, pyxel.KEY_UP, hand.RIGHT, pyxel.KEY_ESCAPE)
    assert (hand.driver.screen, hand.app.settings) == ("GameScreen", before)
    assert hand.app.flow.preferences.stored() == Settings()


@pytest.mark.parametrize("place", range(8))
def test_a_pad_in_any_place(launch, place):
    driver = launch()
    driver.press(Pad.CONFIRM + place * PAD_STRIDE)
    assert driver.screen == "GameScreen"


def test_a_knock_on_the_mouse_leaves_a_pads_prompts_alone(launch):
    hand = Pad(launch("gameboy", match=played(1, 5)))
    hand.driver.point((40, 40))
    hand.driver.press(hand.DOWN)
    devices = []
    for point in ((41, 41), (43, 40), (90, 90)):
        hand.driver.point(point)
        hand.driver.frame()
        devices.append(hand.app.device)
    assert devices == [Device.PAD, Device.PAD, Device.MOUSE]


_WORDS_OF_OTHERS = {
    Device.PAD: r"[Cc]lick|\b[Tt]ap\b|Enter|Esc|ESC|\(./.\)|\bkey\b",
    Device.FINGER: r"[Cc]lick|Enter|Esc|ESC|\(./.\)|[Pp]ress ",
    Device.KEYS: r"[Cc]lick|\b[Tt]ap\b|Press A\b",
}


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("display", "device"),
    [("gameboy", Device.PAD), ("c128", Device.PAD), ("cga", Device.FINGER), ("mac", Device.KEYS)],
)
def test_no_screen_speaks_of_another_device(monkeypatch, display, device):
    said, label = [], Canvas.label

    def watched(canvas, area, text, *style, **named):
        said.append(text)
        return label(canvas, area, text, *style, **named)

    monkeypatch.setattr(Canvas, "label", watched)
    for scene in SCENES.keys() - {"controls", "attract"}:  # these are for every device
        app = staged(display, scene, device=device)
        said.clear()
        app.redraw()
        app.frame()
        assert not re.search(_WORDS_OF_OTHERS[device], " ".join(said)), (scene, said)


def test_a_platforms_own_keyboard_takes_a_name(launch):
    hand, asked = Mouse(launch(match=played(1, 5))), []
    platform = hand.app.platform
    platform.has_own_keyboard, platform.ask_for_text = True, asked.append
    hand.menu("game", "save-as")
    (request,) = asked
    assert request.title and re.findall(r"\d+", request.suggestion) == ["5", "1"]
    replies = [TextReply(" Zoë\n")]
    platform.text_reply = lambda: replies.pop() if replies else None
    hand.driver.frame()
    assert [each.save.name for each in hand.app.flow.games.saves()] == ["Zoë"]
