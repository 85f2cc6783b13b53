import json
from functools import partial

import pytest
import pyxel

from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.modes import COOPERATIVE
from ishido_retro.play.rules.scorings import MODERN
from tests.flow.household import SHORT_DEAL, begin
from tests.games import TWO_FOUR_WAYS, played, scripted
from tests.ui.hands import Keyboard, Pad

CHORD = (pyxel.GAMEPAD1_BUTTON_DPAD_UP, pyxel.GAMEPAD1_BUTTON_B, pyxel.GAMEPAD1_BUTTON_START)


def hold(driver, keys, ms):
    for down in (True, False):
        for key in keys:
            pyxel.set_btn(key, down)
        driver.wait(ms if down else 250)


@pytest.mark.sweep
def test_left_alone_it_asks_then_attracts_and_any_button_starts_a_game(launch, store):
    driver = launch("gameboy", kiosk=True, match=played(1, 5))
    shown = []
    while len(shown) < 7:
        if [driver.screen] != shown[-1:]:
            shown.append(driver.screen)
        driver.frame(1000)
    attractions = ["TitleShow", "MasterShow", "TutorialShow", "ScoresShow", "TitleShow"]
    assert shown == ["GameScreen", "StillThere", *attractions]
    assert store.keys("") == []
    driver.press(pyxel.GAMEPAD2_BUTTON_Y)
    assert (driver.screen, driver.app.top.match.game.moves) == ("GameScreen", [])


def test_a_visitor_who_is_still_there_keeps_the_game(launch):
    driver = launch(kiosk=True, match=played(1, 5))
    driver.wait(62_000, 1000)
    assert driver.screen == "StillThere"
    driver.press(pyxel.GAMEPAD1_BUTTON_A)
    assert len(driver.app.top.match.game.moves) == 5


def test_with_an_idle_time_of_never_the_game_stays(launch):
    driver = launch(kiosk=True, match=played(1, 5))
    driver.app.flow.preferences.set_for_this_run(idle_seconds=0)
    driver.wait(7200_000, 60_000)
    assert driver.screen == "GameScreen"
    assert len(driver.app.top.match.game.moves) == 5


def test_a_visitor_is_offered_no_files_deletions_settings_or_way_out(launch):
    hand = Pad(launch(kiosk=True))
    ids = hand.ids()
    hand.choose("more")
    ids += hand.ids()
    hand.driver.press(pyxel.GAMEPAD1_BUTTON_B)
    hand.choose("daily-deal")
    ids += [row.id for menu in hand.app.top.menus for row in menu.rows()]
    assert "high-scores" in ids
    hand = Pad(launch(deal=1))
    owners = {row.id for menu in hand.app.top.menus for row in menu.rows()}
    withheld = {"quit", "save-as", "your-games", "journal", "settings", "stone-editor", "backups"}
    assert owners - set(ids) == withheld and "statistics" not in ids


def test_a_visitors_choice_of_display_ends_with_the_visit(launch, store):
    hand = Pad(launch("ega", kiosk=True))
    hand.choose("more", "machines")
    hand.driver.press(Pad.RIGHT)
    assert hand.app.look.machine.name == "vga"
    hand.driver.wait(80_000, 5000)
    assert hand.app.look.machine.name == "ega"
    assert store.keys("") == []


def test_a_visitors_question_is_never_stored_or_shown_again(launch, store):
    hand = Keyboard(launch(kiosk=True, match=scripted(TWO_FOUR_WAYS, short_by=2)))
    hand.driver.type("o")
    hand.write("My secret")
    assert "secret" not in json.dumps(store.texts)
    hand.place("g4")
    hand.driver.wait(5000)
    assert (hand.driver.screen, hand.app.top.answer.question) == ("Reading", "")
    assert hand.app.flow.oracle.answers() == {}


@pytest.mark.parametrize("keys", [CHORD, (pyxel.KEY_UP, pyxel.KEY_LALT, pyxel.KEY_1)])
def test_the_operators_chord_and_menu(launch, keys):
    hand = Pad(launch(kiosk=True))
    flow = hand.app.flow
    begin(flow, SHORT_DEAL).forget_visitor()
    assert flow.tables.best(Table(MODERN))
    hold(hand.driver, keys, 4000)
    assert hand.driver.screen != "OperatorMenu"
    hold(hand.driver, keys, 5000)
    hand.set("idle-time", 300)
    hand.choose("solitaire", "clear-scores", "yes", "exit")
    settings = flow.preferences.stored()
    assert (settings.idle_seconds, settings.kiosk_modes[0]) == (300, COOPERATIVE)
    assert flow.tables.best(Table(MODERN)) == []
    assert hand.app.quitting


def test_what_pyxels_shortcuts_change_is_put_back(launch, monkeypatch):
    driver, put_back = launch(kiosk=True, deal=1), {}
    for name in ("fullscreen", "screen_mode", "integer_scale", "perf_monitor"):
        monkeypatch.setattr(pyxel, name, partial(put_back.__setitem__, name))
    picture = bytes(pyxel.screen.data_ptr())
    pyxel.text(0, 0, "60.00", 3)
    driver.wait(1000)
    assert put_back == {"fullscreen": 1, "screen_mode": 0, "integer_scale": 0, "perf_monitor": 0}
    assert bytes(pyxel.screen.data_ptr()) == picture


@pytest.mark.parametrize("key", [pyxel.KEY_ALT, pyxel.GAMEPAD1_BUTTON_Y])
def test_a_key_that_arms_pyxels_shortcuts_cannot_be_held(launch, key):
    driver = launch(kiosk=True)
    pyxel.set_btn(key, True)
    driver.frame()
    assert not pyxel.btn(key)


def test_it_renews_itself_daily_but_never_under_a_visitor(launch):
    driver, renewals = launch(kiosk=True, deal=1), []
    driver.app.platform.renew = lambda: renewals.append(driver.screen)
    for _ in range(25):
        pyxel.set_btn(pyxel.KEY_UP, True)
        driver.frame(3600 * 1000)
        driver.press(pyxel.KEY_UP)
    assert renewals == []
    driver.wait(80_000, 1000)
    assert renewals == ["TitleShow"]


def test_an_arcade_encoders_keys_play(launch):
    driver = launch(kiosk=True, deal=1)
    driver.press(pyxel.KEY_X, pyxel.KEY_LCTRL, pyxel.KEY_1)
    assert driver.screen == "PullDown"
    driver.press(pyxel.KEY_LALT)
    assert len(driver.app.top.match.game.moves) == 1


@pytest.mark.parametrize("kind", [KeyError, BaseException])
def test_an_error_is_logged_and_the_game_returns_to_the_title(launch, kind):
    def fail(elapsed_ms):
        raise kind("out of the blue")

    driver = launch(kiosk=True, deal=1)
    driver.app.top.tick = fail
    driver.frame()
    assert "out of the blue" in driver.app.platform.errors.pop()
    assert driver.screen == "TitleScreen"


def test_an_error_in_every_frame_is_logged_once_and_tried_again_slowly(launch):
    driver, tries = launch(kiosk=True, deal=1), []
    platform = driver.app.platform

    def fail():
        tries.append(len(tries))
        raise KeyError(f"try {len(tries)}")

    platform.events = fail
    driver.wait(3000, 20)
    assert "try 1" in platform.errors.pop()
    assert platform.errors == []
    assert 3 <= len(tries) <= 5
    del platform.events
    driver.wait(1000)
    driver.press(pyxel.GAMEPAD1_BUTTON_A)
    assert driver.screen == "GameScreen"


@pytest.mark.parametrize(
    ("kiosk", "told", "kept"), [(False, False, False), (False, None, True), (True, False, True)]
)
def test_the_fullscreen_setting_follows_the_platform_but_not_on_a_kiosk(launch, kiosk, told, kept):
    driver = launch(kiosk=kiosk, fullscreen=True)
    driver.app.platform.is_fullscreen = lambda: told
    driver.frame()
    assert driver.app.settings.fullscreen is kept


def test_after_a_power_cut_the_game_in_progress_is_back(launch):
    hand = Pad(launch(kiosk=True, deal=1))
    square = hand.app.top.match.game.legal_squares()[0]
    hand.place(square)
    assert launch(kiosk=True).app.top.match.game.moves == [square]


def test_clearing_the_scores_under_a_game_leaves_the_kiosk_playable(launch):
    hand = Pad(launch(kiosk=True, match=played(1, 5)))
    hold(hand.driver, CHORD, 5000)
    hand.choose("clear-scores", "yes")
    assert hand.driver.screen == "OperatorMenu"
    hand.driver.press(pyxel.GAMEPAD1_BUTTON_B)
    assert hand.driver.screen == "TitleScreen"
    hand.choose("new-game")
    assert hand.app.top.match.game.moves == []
