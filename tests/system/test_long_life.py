"""A window left open for a week, on a clock that libfaketime shifts."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from ishido_retro.machines.catalogue import machine_fitting
from ishido_retro.storage.folder import write_whole
from tests.system.desk import (
    DEAL,
    ISHIDO,
    as_in_a_terminal,
    begin_as_a_newcomer,
    middle_of,
    place_by_keys,
    stored,
    whole_picture,
)
from tools.xvfb import VirtualScreen, eventually

NOTE_EACH_START = "with open({!r}, 'a') as starts: starts.write('.')"


class Calendar:
    """Moves the clocks of one game, and counts how often that game starts."""

    def __init__(self, folder):
        (library,) = Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1")
        self._shift, self._starts = folder / "shift", folder / "starts"
        (folder / "sitecustomize.py").write_text(NOTE_EACH_START.format(str(self._starts)))
        self.go_to_day(0)
        self.command = [
            "env",
            f"LD_PRELOAD={library}",
            f"FAKETIME_TIMESTAMP_FILE={self._shift}",
            "FAKETIME_NO_CACHE=1",
            f"PYTHONPATH={folder}",
            *ISHIDO,
        ]

    def go_to_day(self, day):
        write_whole(self._shift, f"+{day}d".encode())

    @property
    def starts(self):
        return len(self._starts.read_text())

    def wait_for_start(self, number, seconds=30):
        eventually(lambda: self.starts == number, f"start number {number}", seconds)


@pytest.fixture
def calendar(tmp_path):
    return Calendar(tmp_path)


def minimise(screen):
    window = screen.xdotool("getactivewindow").strip()
    screen.xdotool("windowminimize", "--sync", window)
    time.sleep(3)  # nothing outside the game shows when it has noticed
    return window


def test_a_visible_window_keeps_its_game_its_look_and_its_place(calendar, tmp_path):
    record = tmp_path / "game"
    record.write_text(json.dumps({"deal": DEAL}))
    with VirtualScreen() as screen:
        game = screen.start([*calendar.command, record, "--display", "mac"])
        screen.drawn_area()
        record.unlink()
        screen.xdotool("getactivewindow", "windowmove", 90, 70, "windowsize", 600, 401)
        eventually(lambda: screen.drawn_area().w == 600, "the window's new size")
        before = whole_picture(screen, "mac")
        for start, day in enumerate((2, 4, 6, 8), 2):
            calendar.go_to_day(day)
            calendar.wait_for_start(start)
            assert (whole_picture(screen, "mac"), stored()["moves"]) == (before, [])
        place_by_keys(screen)
        assert stored()["deal"] == DEAL
        assert game.poll() is None


def test_a_minimised_window_comes_back_with_its_game(calendar):
    with VirtualScreen() as screen:
        screen.start([*calendar.command, "--deal", str(DEAL)])
        screen.drawn_area()
        place_by_keys(screen)
        window = minimise(screen)
        calendar.go_to_day(7)
        time.sleep(1)
        assert calendar.starts == 1  # it does not spring up unasked
        screen.xdotool("windowactivate", window)
        calendar.wait_for_start(2)
        screen.click(middle_of("a1", "ega", screen.drawn_area()))  # a stone is there already
        place_by_keys(screen)
    assert len(stored()["moves"]) == 2


def test_keys_meant_for_another_window_place_no_stone(calendar):
    with VirtualScreen() as screen:
        screen.start([*calendar.command, "--deal", str(DEAL)])
        whole_picture(screen, "ega")
        other = [
            sys.executable,
            "-c",
            "import pyxel; pyxel.init(50, 50); pyxel.cls(1); pyxel.show()",
        ]
        screen.start(other, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        eventually(lambda: "Pyxel" in screen.xdotool("getactivewindow", "getwindowname"), "another")
        calendar.go_to_day(2)

        def types_into_the_game():
            screen.press("Tab")
            return "Ishido" in screen.xdotool("getactivewindow", "getwindowname")

        eventually(types_into_the_game, "the new window to take the keyboard")
        screen.press(*["Tab", "Return"] * 4)
        assert stored()["moves"] == []
        calendar.go_to_day(2.01)
        place_by_keys(screen)


def test_an_open_menu_puts_it_off_until_the_frames_would_slow(calendar):
    with VirtualScreen() as screen:
        screen.start([*calendar.command, "--deal", str(DEAL)])
        whole_picture(screen, "ega")
        screen.press("d")
        calendar.go_to_day(2)
        time.sleep(1)
        assert calendar.starts == 1
        calendar.go_to_day(3)
        calendar.wait_for_start(2)
        whole_picture(screen, "ega")


def test_a_kiosk_that_never_forgets_is_renewed_too(calendar):
    with VirtualScreen(640, 480) as screen:
        screen.start([*calendar.command, "--kiosk", "--deal", str(DEAL)])
        whole_picture(screen, machine_fitting(640, 480))
        place_by_keys(screen)
        calendar.go_to_day(2)
        calendar.wait_for_start(2)
        screen.drawn_area()
        place_by_keys(screen)
    assert len(stored()["moves"]) == 2


def test_an_attracting_kiosk_is_renewed_in_the_same_process_and_folder(calendar, tmp_path):
    (tmp_path / "settings.json").write_text('{"idle_seconds": 10}')
    with VirtualScreen(640, 480) as screen:
        command = [*calendar.command, "--kiosk", "--data-dir", os.path.relpath(tmp_path)]
        game = screen.start(command)
        screen.drawn_area()
        calendar.go_to_day(0.999)
        screen.press("Down")  # so it is not ten idle minutes that renew it
        calendar.go_to_day(1.001)
        calendar.wait_for_start(2, seconds=60)
        assert screen.drawn_area()[2:] == (640, 480)
        begin_as_a_newcomer(screen, kiosk=True)
        place_by_keys(screen, tmp_path)
        assert (game.poll(), stored()["moves"]) == (None, [])


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM], ids=lambda how: how.name)
def test_a_minimised_window_can_be_closed(how):
    with VirtualScreen() as screen:
        game = screen.start(ISHIDO, stderr=-1, preexec_fn=as_in_a_terminal)
        screen.drawn_area()
        minimise(screen)
        game.send_signal(how)
        assert game.communicate(timeout=30)[1] == ""
