import re
from itertools import cycle

import pytest
import pyxel

from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.play.rules.refusal import NEEDS
from ishido_retro.play.rules.scorings import DOUBLING, MODERN
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui import speaker
from ishido_retro.ui.render.spacing import is_short
from ishido_retro.ui.screens.game.costs import cost_of
from ishido_retro.ui.screens.learning.tutorial import TUTORIAL_STEPS
from tests.games import TWO_FOUR_WAYS, played, scripted
from tests.ui.hands import HANDS, Keyboard, Mouse, Pad


@pytest.fixture
def heard(monkeypatch):
    sounds, play = [], speaker.play
    monkeypatch.setattr(speaker, "play", lambda *sound: sounds.append(sound[1]) or play(*sound))
    return sounds


@pytest.mark.parametrize(("display", "kind"), list(zip(MACHINES, cycle(HANDS))))
def test_a_whole_game_with_one_device(launch, display, kind):
    hand = kind(launch(display))
    hand.choose("new-game")
    hand.menu("game", "deal-by-number")
    hand.write("1")
    match = hand.play_to_the_end()
    assert match.game.moves == played(1).game.moves
    result = hand.see_the_result()
    assert re.search(r"\b16$", result, re.MULTILINE)
    assert match.game.deal.title in result or is_short(hand.app.canvas)  # with its par
    assert [entry.name for entry in hand.app.flow.tables.best(Table(MODERN))] == ["Ada"]
    hand.choose("title-screen", "quit")
    assert hand.app.quitting


def test_arrows_and_a_stick_move_the_cursor_and_repeat(launch):
    driver = launch(deal=1)
    driver.press(pyxel.KEY_LEFT, pyxel.GAMEPAD3_BUTTON_DPAD_UP)
    assert driver.app.top.cursor == square_index("d3")
    pyxel.set_btnv(pyxel.GAMEPAD2_AXIS_LEFTX, 30_000)
    driver.wait(600, 100)
    pyxel.set_btnv(pyxel.GAMEPAD2_AXIS_LEFTX, 0)
    driver.wait(600, 100)
    assert driver.app.top.cursor == square_index("g3")


def test_a_and_b_can_be_swapped(launch):
    hand = Pad(launch())
    hand.choose("more", "settings", "swap-a-and-b")
    hand.driver.press(pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_A)
    assert hand.driver.screen == "TitleScreen"


def test_a_first_tap_previews_and_a_second_places(launch):
    driver = launch(touch=True, deal=1)
    game = driver.app.top.match.game
    first, second = game.legal_squares()[:2]
    driver.click(first, second)
    assert game.moves == []
    driver.click(second)
    assert game.moves == [second]


def test_a_refusal_says_why_and_marks_the_neighbour_at_fault(launch, heard):
    driver = launch(match=scripted(TWO_FOUR_WAYS, short_by=9))
    driver.click("g4")
    screen = driver.app.top
    assert screen.message == NEEDS[2]
    assert screen.marks == {square_index("g5"): "fault", square_index("g4"): "refused"}
    assert heard == ["gong", "refusal"]


def test_sound_can_be_turned_off(launch, heard):
    hand = Mouse(launch(deal=1))
    hand.menu("options", "settings", "sound", "done")
    hand.place(hand.app.top.match.game.legal_squares()[0])
    assert heard == ["gong", speaker.SILENCE]


def test_free_help_shows_and_costs_nothing(launch, display):
    driver = launch(display, match=played(0, 20))
    screen, pictures = driver.app.top, set()
    driver.type("?")
    assert screen.message == screen.words.legal_count(len(screen.match.game.legal_squares()))
    for key in "mlt":
        screen.say("")
        pictures.add(driver.app.frame())
        driver.type(key)
    assert len(pictures | {driver.app.frame()}) == 4
    assert driver.app.flow.game.kept.is_ranked


@pytest.mark.parametrize(
    ("key", "wanted", "why"),
    [("u", Help.UNDO, "undo"), ("h", Help.HINT, "help"), ("p", Help.PEEK, "peek")],
)
def test_help_says_its_cost_first_and_no_reload_gives_the_rank_back(launch, key, wanted, why):
    hand = Keyboard(launch(match=played(1, 5)))
    hand.driver.type("s")
    hand.write("Clean")
    hand.go_on()
    hand.driver.type(key)
    assert (hand.app.top.title, hand.app.top.text()) == cost_of(wanted, hand.app.flow.game.kept)
    hand.driver.type("n")
    assert hand.app.flow.game.kept.is_ranked
    hand.driver.type(key + "y")
    hand = Keyboard(launch())
    assert hand.app.flow.games.to_continue().why_unranked == why
    hand.choose("more", "your-games", "save-Clean", "start-it" if why == "undo" else "play")
    hand.play_to_the_end()
    assert hand.app.flow.game.kept.why_unranked == ("repeat" if why == "undo" else why)
    assert hand.app.flow.tables.best(Table(MODERN)) == []


def test_undo_redo_and_a_hint(launch):
    driver = launch(match=scripted(TWO_FOUR_WAYS))
    driver.type("uyur")
    game = driver.app.top.match.game
    assert (len(game.moves), game.four_ways) == (9, 1)
    driver.type("h")
    driver.wait(1000)
    assert (driver.app.top.message_id, driver.app.top.marks) == (
        "hint",
        {square_index("f5"): "hint"},
    )


def test_the_display_changes_in_mid_game_and_settings_last(launch):
    hand = Keyboard(launch("cga", match=played(1, 5)))
    hand.driver.type("d")
    hand.driver.press(hand.RIGHT)
    hand.choose("stones")
    hand.driver.press(hand.RIGHT, hand.CONFIRM)
    assert (hand.app.frame()[:2], len(hand.app.top.match.game.moves)) == ((640, 350), 5)
    settings = launch(None).app.settings
    assert (settings.display, settings.stonesets["ega"]) == ("ega", "inner-shapes")


def test_a_new_game_leaves_the_unfinished_one_in_the_list(launch):
    left = launch(match=played(1, 5)).app.flow.game.kept
    hand = Mouse(launch())
    hand.choose("new-game")
    hand.menu("game", "your-games", f"game-{left.identity}", "play")
    assert hand.app.top.match.game.moves == played(1, 5).game.moves


def test_the_same_deal_again_and_the_deal_of_the_day(launch):
    hand = Mouse(launch(match=played(1, 5, Setup(scoring=DOUBLING))))
    hand.menu("game", "same-deal-again", "yes")
    game = hand.app.flow.match.game
    assert (game.deal.number, game.scoring, game.moves) == (1, "doubling", [])
    assert hand.app.top.message_id == "unranked-repeat"
    hand.menu("game", "daily-deal", "play")
    assert hand.app.top.match.game.deal.number == 19900801


@pytest.mark.parametrize("kind", HANDS)
def test_the_tutorial_ends_with_the_players_four_way(launch, kind):
    hand = kind(launch("gameboy"))
    hand.choose("how-to-play", "tutorial", "begin")
    game = hand.app.top.match.game
    hand.driver.click("f3")
    assert game.moves == [] and game.why_not("f3") is None and hand.app.top.message
    for step in TUTORIAL_STEPS:
        hand.place(step.square)
    assert game.four_ways == 1
    hand.driver.wait(1500)
    hand.go_on()
    hand.read_the_oracle()
    assert "a-first-game" in hand.ids()


def test_start_up_reads_only_the_settings_and_the_games(launch, store, monkeypatch):
    flow = launch(match=played(1, 5)).app.flow
    flow.preferences.choose(volume=2)
    flow.oracle.add_answer(Answer("Why", (7,) * 6))
    flow.stonesets(MACHINES["cga"]).save("Mine", art.stone_art(MACHINES["cga"], "ishido"))
    read, asked = store.read, []
    monkeypatch.setattr(store, "read", lambda key: asked.append(key) or read(key))
    launch()
    assert {key.partition("/")[0] for key in asked if key in store.texts} == {"settings", "library"}
