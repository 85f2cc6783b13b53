"""Choosing a language, and a game that is wholly in it."""

import json
import re

import pytest
import pyxel

from ishido_retro.language.languages import ENGLISH, speak
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.matches.modes import CHALLENGE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.scenes import SCENES
from ishido_retro.ui.screens.kiosk.operator import OperatorMenu
from tests.flow.household import SHORT_DEAL
from tests.games import played
from tests.ui.hands import HANDS, Keyboard, Mouse, Pad
from tests.ui.watching import lines_on, shown, staged
from tools.driver import WatchedPlatform

KANA, KANJI = re.compile("[ぁ-ヶ]"), re.compile("[一-鿿]")


def is_in_japanese(driver):
    return bool(KANA.search(shown(driver)))


@pytest.mark.parametrize("kind", HANDS)
def test_settings_change_it_in_mid_game_and_for_good(launch, kind):
    hand = kind(launch("gameboy", match=played(1, 5)))
    hand.menu("options", "settings")
    assert not is_in_japanese(hand.driver)
    hand.set("language", "ja")
    assert hand.driver.screen == "SettingsScreen" and is_in_japanese(hand.driver)
    hand.choose("done")
    assert len(hand.app.top.match.game.moves) == 5
    assert all(KANA.search(menu.title) for menu in hand.app.top.menus)
    speak(ENGLISH)
    assert is_in_japanese(launch())


def test_it_follows_the_system_until_the_player_chooses(launch, monkeypatch):
    monkeypatch.setattr(WatchedPlatform, "locales", ("ja_JP",))
    hand = Keyboard(launch())
    assert is_in_japanese(hand.driver)
    hand.choose("more", "settings")
    hand.set("language", ENGLISH)
    assert not is_in_japanese(launch())


def test_a_kiosks_visitor_changes_it_for_the_visit_and_its_operator_for_good(launch, store):
    hand = Pad(launch(kiosk=True))
    hand.choose("language")
    assert is_in_japanese(hand.driver) and store.keys("") == []
    hand.driver.loop.attendant.end_visit()
    hand.driver.frame()
    assert hand.driver.screen == "TitleShow" and not is_in_japanese(hand.driver)
    hand.driver.press(pyxel.GAMEPAD1_BUTTON_A)
    hand.menu("options", "language")
    assert hand.driver.screen == "GameScreen" and is_in_japanese(hand.driver)
    hand.app.open(OperatorMenu(hand.app))
    hand.set("language", ENGLISH)
    hand.set("language", "ja")
    assert is_in_japanese(launch(kiosk=True))


def test_an_open_menu_goes_from_kanji_to_kana_with_the_machine(launch):
    hand = Keyboard(launch("vga", language="ja"))
    hand.choose("more")
    assert KANJI.search(shown(hand.driver))
    hand.choose("machines")
    hand.driver.press(hand.RIGHT, hand.RIGHT)  # to the Commodore
    hand.go_on()
    assert is_in_japanese(hand.driver) and not KANJI.search(shown(hand.driver))


def test_nothing_japanese_is_stored_by_a_game_played_in_it(launch, store):
    hand = Mouse(launch(language="ja", mode=CHALLENGE, deal=SHORT_DEAL))
    hand.play_to_the_end()
    hand.see_the_result()
    stored = json.dumps([json.loads(text) for text in store.texts.values()], ensure_ascii=False)
    assert hand.app.flow.game.kept.over and stored.isascii()


def test_two_names_that_begin_alike_are_told_apart_on_the_scoreboard(display):
    def scoreboard(*names):
        app = staged(display, "game")
        app.flow.start(Setup(CHALLENGE, seats=tuple(Seat(name=name) for name in names)), 1)
        app.to_game()
        return lines_on(app)

    for names in (("Alexandra Johnson", "Alexandra Jones"), ("Alexandra Lee", "Alexander Lee")):
        assert scoreboard(*names) != scoreboard(*reversed(names))


LATIN_IN_JAPANESE = " ".join(
    (
        "Enter Esc ESC Tab Ctrl START ABC",  # keys
        "WAY PNG MIT Language",  # the last is for a player who cannot read Japanese
        "Ishido Retro The Way Stones Ishuda Michael Feinberg Ian Gilman Brodie Lockard Bob Cook",
        "Software Resources International NEXOFT Loadstar",  # publishers
        "Ada Maximilian",  # friends
        "Aiko Bruno Carmen Dev Elif Club night Sunday Before the big one",  # typed by players
    )
)


@pytest.mark.sweep
@pytest.mark.parametrize("display", ["gameboy", "c128", "mac-ii"])
def test_no_english_is_left_on_a_japanese_screen(display):
    machines = " ".join(f"{each.title} {each.short_title}" for each in MACHINES.values())
    allowed, left = (
        set(re.findall("[A-Za-z]+", f"{LATIN_IN_JAPANESE} {machines}")),
        {},
    )
    for scene in SCENES.keys() - {"game-code", "enter-code"}:  # a code is in Latin letters
        app = staged(display, scene, language="ja")
        for app.device in Device:
            words = set(re.findall("[A-Za-z]{3,}", " ".join(lines_on(app)))) - allowed
            left |= dict.fromkeys(words, scene)
    assert left == {}
