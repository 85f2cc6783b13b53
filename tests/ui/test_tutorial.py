"""The tutorial wears plain stones and shows the Oracle, and leaves no trace of either."""

import pytest

from ishido_retro.machines import art
from ishido_retro.ui.input.events import Action, Pressed
from ishido_retro.ui.render import prose
from ishido_retro.ui.screens.kiosk.attract import TutorialShow
from ishido_retro.ui.screens.learning.tutorial import TUTORIAL_STEPS
from tests.ui.hands import Mouse
from tests.ui.watching import staged
from tools.driver import Driver


@pytest.mark.parametrize(
    ("display", "own", "plain"),
    [("ega", "ishido", "inner-shapes"), ("gameboy", "ishido", "pocket"), ("c128", *["ishuda"] * 2)],
)
@pytest.mark.parametrize(
    "leave", [lambda app: app.step([Pressed(Action.BACK)], 0), lambda app: app.to_title()]
)
def test_it_wears_plain_stones_until_it_is_left(display, own, plain, leave):
    app = staged(display, "tutorial", stonesets={display: own})
    machine = app.look.machine
    assert app.look.stone_art == art.stone_art(machine, plain)
    assert app.flow.preferences.look.stoneset == own
    leave(app)
    assert app.look.stone_art == art.stone_art(machine, own)


@pytest.mark.parametrize(("own", "shown"), [("runes", 6), ("inner-shapes", 0)])
def test_its_end_shows_the_players_own_colours_where_they_differ(own, shown):
    app = staged("ega", "tutorial-end", stonesets={"ega": own})
    assert len(prose.pieces(app.top.text())) // 2 == shown
    assert app.look.stone_art == art.stone_art(app.look.machine, own)


def test_the_oracle_answers_its_four_way_briefly_and_nothing_is_stored(launch, store):
    hand = Mouse(launch("ega"))
    hand.choose("how-to-play", "tutorial", "begin")
    stored = dict(store.texts)
    for step in TUTORIAL_STEPS:
        hand.place(step.square)
    hand.driver.wait(4500)
    assert hand.driver.screen == "SampleReading" and len(hand.app.top.pages(hand.app.canvas)) == 1
    hand.choose("go-on", "ok")
    assert "a-first-game" in hand.ids()
    assert store.texts == stored and not any(key.startswith("settings") for key in stored)


def test_a_kiosks_show_of_it_ends_by_itself():
    app = staged("ega", "game")
    app.screens.replace_all(show := TutorialShow(app))
    for _ in range(60):
        app.step([], 1000)
    assert app.top is show and show.finished


def test_its_plain_stones_can_be_kept():
    hand = Mouse(Driver(staged("ega", "tutorial-end")))
    hand.choose("keep-the-stones")
    assert hand.app.flow.preferences.stored().stonesets == {"ega": "inner-shapes"}
    assert hand.ids() == ["a-first-game", "a-first-puzzle"]
