"""Choosing a machine: the first start, previews, and controls that hold still."""

import pytest
import pyxel

from ishido_retro.flow.settings import Settings
from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.catalogue import DEFAULT_MACHINE, MACHINES, NARROW_MACHINE
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play.matches.modes import ISHUDA
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.screens.options.stones_chooser import safety_note
from tests.games import ROOT, played
from tests.ui.hands import HANDS, Keyboard, Mouse
from tests.ui.watching import lines_on, numbers_in, staged
from tools.driver import Driver, WatchedPlatform, seeded_flow

BUTTONS = ("previous", "choose", "next")
USUAL, FOLLOWING = list(MACHINES)[list(MACHINES).index(DEFAULT_MACHINE) :][:2]


@pytest.fixture
def start(store):
    def started(platform=None, kiosk=False, **options):
        flow = seeded_flow(store, kiosk)
        return Driver(open_app(LaunchOptions(**options), flow, platform or WatchedPlatform()))

    return started


def machine_of(driver):
    return driver.app.look.machine.name


# A first start


@pytest.mark.parametrize("hand", HANDS)
@pytest.mark.parametrize(("narrow", "usual"), [(False, DEFAULT_MACHINE), (True, NARROW_MACHINE)])
def test_one_press_accepts_the_default_and_it_is_never_asked_again(start, hand, narrow, usual):
    platform = WatchedPlatform()
    platform.narrow = narrow
    driver = start(platform)
    assert (driver.screen, machine_of(driver)) == ("Chooser", usual)
    driver.click("choose") if hand is Mouse else driver.press(hand.CONFIRM)
    assert driver.screen == "TitleScreen"
    driver = start()
    assert (driver.screen, machine_of(driver)) == ("TitleScreen", usual)
    assert driver.app.flow.is_new_player()


@pytest.mark.parametrize(
    "asked",
    [{"kiosk": True}, {"display": "cga"}, {"deal": 5}, {"language": "ja"}, {"match": played(1, 2)}],
    ids=lambda asked: next(iter(asked)),
)
def test_a_kiosk_a_flag_or_a_record_is_not_asked(start, asked):
    assert start(**asked).screen != "Chooser"


@pytest.mark.parametrize("key", ["version-1/current", "version-3/firsts/lesson"])
def test_nor_is_anyone_who_has_anything_stored(start, store, key):
    text = (ROOT / f"tests/fixtures/{key}.json").read_text("utf-8")
    store.write(key.partition("/")[2], text)
    assert start().screen == "TitleScreen"


def test_nor_anyone_whose_answer_could_not_be_stored(store, monkeypatch):
    def refuse(shelf):
        raise OSError

    flow = seeded_flow(store)
    monkeypatch.setattr(store, "keys", refuse)
    assert not flow.is_first_start()


def test_the_question_can_be_put_off(start):
    driver = start()
    driver.press(pyxel.KEY_RIGHT, pyxel.KEY_ESCAPE)
    assert (driver.screen, machine_of(driver), start().screen) == ("TitleScreen", USUAL, "Chooser")


def test_the_card_counts_the_machines_and_tells_of_this_one(display):
    app, card = staged(display, "chooser"), MACHINES[display].card
    question, *lines = lines_on(app)
    assert numbers_in(question) == [list(MACHINES).index(display) + 1, len(MACHINES)]
    assert all(part in " ".join(lines) for part in card)


# A preview


def try_everything(driver):
    driver.click("next", "colour-marks", "stones", "stones►", "board►")
    return driver.app.flow.preferences.look


def test_nothing_is_stored_until_it_is_chosen(start, store):
    driver = start()
    look = try_everything(driver)
    driver.wait(1000)
    assert (store.texts, start().screen) == ({}, "Chooser")
    driver = start()
    try_everything(driver)
    driver.click("done")
    assert (driver.screen, look.machine.name, look.colour_marks) == ("TitleScreen", FOLLOWING, True)
    assert (look.stoneset, look.board) == (look.machine.stonesets[1], look.machine.boards[1])
    assert driver.app.flow.preferences.look == start().app.flow.preferences.look == look


def test_cancelling_the_stones_goes_back_to_the_machine(start):
    driver = start()
    try_everything(driver)
    driver.click("close-box", "choose")
    assert driver.app.flow.preferences.stored() == Settings(FOLLOWING, colour_marks=True)


def test_a_preview_leaves_a_game_on_its_own_machine_alone(launch, store):
    hand = Keyboard(launch(None, mode=ISHUDA))
    hand.driver.app.flow.start(hand.app.flow.quick_setup()._replace(mode=ISHUDA), 1)
    hand.app.to_game()
    hand.place(hand.app.flow.match.game.legal_squares()[0])
    before = dict(store.texts)
    hand.driver.type("d")
    hand.driver.press(hand.RIGHT)
    hand.driver.wait(1000)
    assert hand.driver.screen == "Chooser" and store.texts == before != {}


@pytest.mark.parametrize("way_out", ["to_title", "to_game"])
def test_a_preview_ends_with_the_chooser_however_that_is_left(launch, way_out):
    driver = launch(deal=1)
    driver.type("d")
    driver.press(pyxel.KEY_RIGHT)
    getattr(driver.app, way_out)()
    assert machine_of(driver) == USUAL


def test_a_set_is_colour_blind_safe_with_marks():
    look = staged("ega", "game").flow.preferences.look
    safe = look._replace(machine=look.machine._replace(colour_blind_sets=(look.stoneset,)))
    unsafe = look._replace(machine=look.machine._replace(colour_blind_sets=()))
    for each in (unsafe, unsafe._replace(stoneset="My own")):
        marked = each._replace(colour_marks=True)
        assert safety_note(each) != safety_note(marked) == safety_note(safe)


# Controls that hold still


def in_the_window(driver, id):
    """The pixels of Pyxel's screen that a click reaches this control from."""
    (spot,) = (spot for spot in driver.app.canvas.hotspots if spot.id == id)
    to_frame, area = driver.loop.window.to_frame, spot.area
    xs = [x for x in range(pyxel.width) if area.x <= to_frame(x, 0)[0] < area.right]
    ys = [y for y in range(pyxel.height) if area.y <= to_frame(0, y)[1] < area.bottom]
    return Rect(xs[0], ys[0], len(xs), len(ys))


@pytest.mark.parametrize(
    ("phone_width", "screen", "square_pixels"),
    [
        pytest.param(0, None, False, id="desktop"),
        pytest.param(360, None, False, id="upright phone"),
        pytest.param(384, None, False, id="sideways phone", marks=pytest.mark.sweep),
        pytest.param(0, (480, 320), False, id="small screen", marks=pytest.mark.sweep),
        pytest.param(0, None, True, id="square pixels", marks=pytest.mark.sweep),
    ],
)
def test_the_buttons_lie_at_one_place_of_the_window(
    start, monkeypatch, phone_width, screen, square_pixels
):
    platform, placings = WatchedPlatform(touch=bool(phone_width)), []
    driver = start(platform)
    window, scale = driver.loop.window, phone_width / 640
    monkeypatch.setattr(window, "_platform", platform)
    monkeypatch.setattr(window, "_room", screen or window._room)
    monkeypatch.setattr(window, "_shape", None)
    platform.picture_placed = lambda *placing: placings.append(placing)
    driver.app.flow.preferences.set_for_this_run(square_pixels=square_pixels)
    driver.press(pyxel.KEY_RIGHT)
    if phone_width:
        platform.picture_under_finger = lambda: [side * scale for side in placings[-1][1][2:]]
    driver.frame()
    first, seen = {id: in_the_window(driver, id) for id in BUTTONS}, set()
    pyxel.set_mouse_pos(*first["next"].inset(first["next"].w // 2, first["next"].h // 2)[:2])
    for _ in MACHINES:
        driver.press(pyxel.MOUSE_BUTTON_LEFT)
        driver.frame()
        seen.add(machine_of(driver))
        for id, was in first.items():
            now = in_the_window(driver, id)
            edges = [(area.x, area.y, area.right, area.bottom) for area in (was, now)]
            # The Famicom's and the Commodore's go by cells, of up to 19 of the window's pixels.
            slack = 19 if driver.app.canvas.grid != (1, 1) else 6
            assert edges[1] == pytest.approx(edges[0], abs=slack), (machine_of(driver), id)
            assert not phone_width or min(now.w, now.h) * scale >= 39.5
    assert seen == set(MACHINES)
    assert {(size, steady) for size, _, steady in placings} == {(screen or (640, 480), True)}


@pytest.mark.sweep
@pytest.mark.parametrize("square_pixels", [False, True])
def test_every_row_of_every_stoneset_fits(check, display, language, square_pixels):
    app = staged(display, "chooser", language=language, square_pixels=square_pixels)
    for action in (Action.DOWN, Action.CONFIRM, Action.DOWN, Action.CONFIRM):
        check(app)
        app.top.act(action)
    for _ in MACHINES[display].stonesets:
        app.top.act(Action.RIGHT)
        check(app)
