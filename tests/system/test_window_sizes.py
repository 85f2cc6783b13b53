"""No window and no screen is too small for the whole picture."""

import sys

import pytest

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play import Game
from tests.system.desk import DEAL, ISHIDO, middle_of, resize, stored, whole_picture
from tools.xvfb import VirtualScreen, eventually

SIZES = [(480, 360), (910, 420), (333, 601), (639, 479), (200, 170), (960, 720), (401, 277)]


def start(screen, display, *flags):
    return screen.start([*ISHIDO, "--display", display, "--deal", str(DEAL), *flags])


def click_a_stone_into(screen, display, picture):
    square = Game(DEAL).legal_squares()[-1]
    screen.click(middle_of(square, display, picture))
    assert eventually(lambda: stored()["moves"], "a move by mouse") == [square]


def next_machine(screen):
    screen.press("d", "Right", "Return")


def test_a_window_of_any_size_shows_the_whole_board_and_takes_a_click(display):
    with VirtualScreen() as screen:
        start(screen, display)
        screen.drawn_area()
        screen.xdotool("getactivewindow", "windowsize", 1, 1, "sleep", 0.2, "windowsize", 99, 99)
        for size in SIZES:
            resize(screen, size)
            picture = whole_picture(screen, display)
        click_a_stone_into(screen, display, picture)


@pytest.mark.parametrize("flags", [[], ["--fullscreen"]], ids=["window", "fullscreen"])
@pytest.mark.parametrize("size", [(480, 320), (640, 480)], ids=str)
def test_a_small_screen_shows_the_whole_of_a_large_machine(size, flags):
    with VirtualScreen(*size) as screen:
        start(screen, "vga", *flags)
        click_a_stone_into(screen, "vga", whole_picture(screen, "vga"))


WITHOUT_SDL = """
from ishido_retro import cli
from ishido_retro.platforms import sdl
sdl.LIBRARY = None
cli.main(["--display", "vga", "--deal", "1990"])
"""


def test_with_sdl_out_of_reach_as_on_a_mac_a_small_window_shows_the_whole(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with VirtualScreen() as screen:
        game = screen.start([sys.executable, "-c", WITHOUT_SDL])
        resize(screen, (500, 300))
        click_a_stone_into(screen, "vga", whole_picture(screen, "vga"))
        screen.press("alt+F4")
        assert game.wait(30) == 0
    assert list(tmp_path.iterdir()) == []


def test_a_window_that_grows_for_another_machine_stays_on_the_screen():
    first, *others = MACHINES
    with VirtualScreen(800, 600) as screen:
        start(screen, first)
        resize(screen, (200, 180))
        screen.xdotool("getactivewindow", "windowmove", 590, 390)
        for display in others:
            next_machine(screen)
            picture = whole_picture(screen, display)
        click_a_stone_into(screen, display, picture)
