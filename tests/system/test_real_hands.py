"""Double clicks, drags, chords and the wheel, as a real X server sends them."""

import json

import pytest

from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play import Game
from ishido_retro.ui.input.events import Pointed
from ishido_retro.ui.platform import Platform
from tests.system.desk import DEAL, ISHIDO, data_folder, place_by_keys, stored
from tools.driver import seeded_flow
from tools.xvfb import VirtualScreen, eventually


@pytest.fixture
def screen():
    with VirtualScreen() as screen:
        screen.start([*ISHIDO, "--display", "vga", "--deal", str(DEAL)])
        screen.window = screen.drawn_area()
        yield screen


def menu_areas(menu):
    """Find where a pulled-down menu's rows are, from a game with no window."""
    app = open_app(LaunchOptions("vga", deal=DEAL), seeded_flow(), Platform())
    app.frame()
    bar = next(spot.area for spot in app.canvas.hotspots if spot.id == menu)
    app.step([Pointed(bar[:2], True, True, False, False)], 0)
    app.frame()
    return {spot.id: spot.area for spot in app.canvas.hotspots}


def on_screen(screen, area):
    scale = screen.window.w / 640
    x, y = (area.x + area.w // 2) * scale, (area.y + area.h // 2) * scale
    return screen.window.x + int(x), screen.window.y + int(y)


def test_a_double_click_on_a_menus_row_places_no_stone(tmp_path):
    (tmp_path / "game").write_text('{"deal": 20, "moves": ["b1"]}')  # b2 is legal next
    with VirtualScreen() as screen:
        screen.start([*ISHIDO, "--display", "vga", tmp_path / "game"])
        screen.window, areas = screen.drawn_area(), menu_areas("move-menu")
        screen.click(on_screen(screen, areas["move-menu"]))
        over_b2 = on_screen(screen, areas["mark-squares"]._replace(w=16))
        click = ["mousedown", 1, "sleep", 0.08, "mouseup", 1, "sleep", 0.08]
        screen.xdotool("mousemove", *over_b2, "sleep", 0.6, *click, *click, "sleep", 1)
        assert stored()["moves"] == ["b1"]
        screen.click(over_b2)
        eventually(lambda: stored()["moves"] == ["b1", "b2"], "a later click to place it")


@pytest.mark.parametrize("alt", ["Alt_L", "Alt_R"])
def test_alt_and_enter_places_no_stone(screen, alt):
    screen.press("Tab", f"{alt}+Return", f"{alt}+Return")
    place_by_keys(screen)
    assert stored()["moves"] == [Game(DEAL).legal_squares()[1]]


def test_a_menu_takes_the_row_that_a_drag_ends_on(screen):
    areas = menu_areas("move-menu")
    place_by_keys(screen)
    screen.xdotool(
        "mousemove", *on_screen(screen, areas["move-menu"]), "sleep", 0.2, "mousedown", 1
    )
    screen.xdotool("sleep", 0.2, "mousemove", *on_screen(screen, areas["hint"]), "sleep", 0.2)
    screen.xdotool("mouseup", 1, "sleep", 0.2)
    screen.press("y")
    eventually(lambda: stored().get("assisted"), "the hint to be paid for")


def test_control_z_and_y_and_the_keypad(screen):
    screen.press(*["KP_Right"] * 3, "KP_Down", "KP_Enter")  # from e4
    eventually(lambda: stored()["moves"] == ["h5"], "a move by the keypad")
    screen.press("ctrl+z", "y")
    eventually(lambda: stored()["moves"] == [], "an undo")
    screen.press("ctrl+y")
    eventually(lambda: stored()["moves"] == ["h5"], "a redo")


def test_the_wheel_moves_through_the_machines_and_only_a_choice_is_stored(screen):
    path = data_folder() / "settings.json"
    screen.press("d")
    screen.xdotool("click", 5, "sleep", 0.3)
    screen.press("Escape", "d")
    screen.xdotool("click", 4, "sleep", 0.3)
    assert not path.exists()
    screen.press("Return")
    eventually(path.exists, "the settings")
    assert json.loads(path.read_bytes())["display"] == "ega"
