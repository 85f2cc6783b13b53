import json
import os
import signal
import subprocess
import sys
import time

import pytest
from PIL import Image, ImageChops

from ishido_retro.play import Game
from tests.games import ROOT
from tests.system.desk import (
    ISHIDO,
    as_in_a_terminal,
    begin_as_a_newcomer,
    data_folder,
    keys_to,
    middle_of,
    place_by_keys,
    stored,
)
from tools import web
from tools.limits import limits_of
from tools.xvfb import VirtualScreen, eventually

LETTERBOX = (0x20, 0x22, 0x24)


def test_a_real_click_and_real_keys_place_stones(display):
    square = Game(1990).legal_squares()[-1]
    with VirtualScreen() as screen:
        game = screen.start([*ISHIDO, "--display", display, "--deal", "1990"], stderr=-1)
        window = screen.drawn_area()
        screen.click(middle_of(square, display, window))
        assert eventually(lambda: stored()["moves"], "a move by mouse") == [square]
        place_by_keys(screen)
        game.kill()
        assert game.stderr.read() == ""
    wide, tall = limits_of(display).picture_shape
    assert window.h == pytest.approx(window.w * tall / wide, abs=1)


@pytest.mark.parametrize("how", ["stopped", "minimised"])
def test_a_clock_does_not_run_while_the_board_cannot_be_seen(tmp_path, how):
    record = {"deal": 1990, "mode": "challenge", "clock": 120, "moves": ["h5"]}
    record["players"] = ["Ada", "Bo"]
    (tmp_path / "game").write_text(json.dumps(record))
    with VirtualScreen() as screen:
        game = screen.start([*ISHIDO, tmp_path / "game"])
        screen.drawn_area()
        window = screen.xdotool("getactivewindow").strip()
        if how == "stopped":
            game.send_signal(signal.SIGSTOP)
        else:
            screen.xdotool("windowminimize", "--sync", window)
        before = stored()["clock_ms"]
        time.sleep(6)
        game.send_signal(signal.SIGCONT)
        screen.xdotool("windowactivate", "--sync", window)
        eventually(lambda: stored()["clock_ms"] != before, "the clock to go on")
        assert before - stored()["clock_ms"] < 5000


def test_the_mouse_does_not_change_the_answer_in_a_covered_window(tmp_path):
    square = Game(1990).legal_squares()[-1]
    command = [*ISHIDO, "--display", "ega", "--mode", "ishuda", "--deal", "1990"]
    with VirtualScreen() as screen:

        def active():
            return screen.xdotool("getactivewindow").strip()

        screen.start(command)
        window, covered = screen.drawn_area(), active()
        screen.press("s")
        time.sleep(1)  # for the deal, which leaves no trace until a move
        screen.press("Escape")  # it asks whether to end the round, and starts on No
        screen.start([*command, "--data-dir", tmp_path])
        eventually(lambda: active() not in ("", covered), "a second window")
        assert screen.drawn_area() == window
        left_of_yes = middle_of("b5", "ega", window)[0], window.y + int(window.h * 0.52)
        screen.xdotool("mousemove", *left_of_yes)
        for _ in range(5):  # a covered window hears of a real mouse's steps, but not of a jump
            screen.xdotool("mousemove_relative", 20, 0, "sleep", 0.2)
        screen.xdotool("mousemove", 0, 0, "sleep", 0.5, "windowactivate", "--sync", covered)
        screen.press("Return")
        screen.click(middle_of(square, "ega", window))
        assert eventually(lambda: stored()["moves"], "a move in the same round", 20) == [square]


def test_ctrl_c_closes_the_window_quietly():
    with VirtualScreen() as screen:
        game = screen.start(ISHIDO, stderr=-1, preexec_fn=as_in_a_terminal)
        screen.drawn_area()
        game.send_signal(signal.SIGINT)
        assert game.communicate(timeout=30)[1] == ""


def test_with_no_screen_the_player_is_told():
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    done = subprocess.run(ISHIDO, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "no screen to play on" in done.stderr


def fills(screen, size):
    picture = ImageChops.difference(screen.picture(), Image.new("RGB", size, LETTERBOX))
    left, top, right, bottom = picture.getbbox() or (0, 0, 0, 0)
    shares = sorted(((right - left) / size[0], (bottom - top) / size[1]))
    return screen.drawn_area()[2:] == size and shares[0] > 0.7 and shares[1] > 0.97


@pytest.mark.parametrize("size", [(640, 480), (720, 720), (480, 320), (1920, 1080)], ids=str)
def test_a_kiosk_fills_the_screen_and_stays_there(size):
    with VirtualScreen(*size) as screen:
        game = screen.start([*ISHIDO, "--kiosk", "--deal", "1990"])
        eventually(lambda: fills(screen, size), "a full screen")
        place_by_keys(screen)
        screen.press("alt+Return", "alt+F4", "Up", "Up", "Up")
        eventually(lambda: fills(screen, size), "a full screen again")
        assert game.poll() is None


@pytest.mark.parametrize("where", ["argument", "working folder", "home", "program"])
def test_a_path_that_is_not_utf_8_plays_and_restarts_on_the_same_data(tmp_path, where):
    odd = tmp_path / os.fsdecode(b"h\xf6me")
    odd.mkdir()
    (odd / "env").symlink_to(sys.prefix)
    command, folder, data = {
        "argument": ([*ISHIDO, "--data-dir", odd], tmp_path, odd),
        "working folder": ([*ISHIDO, "--data-dir", "."], odd, odd),
        "home": (
            ["env", "-u", "XDG_DATA_HOME", f"HOME={odd}", *ISHIDO],
            tmp_path,
            odd / ".local/share/ishido-retro",
        ),
        "program": ([odd / "env/bin/python", *ISHIDO[1:]], tmp_path, data_folder()),
    }[where]
    with VirtualScreen() as screen:
        screen.environment["PYTHONPATH"] = str(ROOT)
        game = screen.start([*command, "--deal", "1990"], cwd=folder, stderr=-1)
        screen.drawn_area()
        place_by_keys(screen, data)
        place_by_keys(screen, data)
        screen.press("alt+r")
        assert game.wait(30) == 0
        screen.drawn_area()
        screen.press("Tab", "Return")
        eventually(lambda: len(stored(data)["moves"]) == 1, "a move in the game dealt anew")
        screen.press("alt+F4")
        assert game.stderr.read() == ""


def test_a_deleted_working_folder_does_not_stop_the_game(tmp_path):
    with VirtualScreen() as screen:
        screen.environment["PYTHONPATH"] = str(ROOT)
        script = ["sh", "-c", 'rmdir "$PWD" && exec "$@"', "sh"]
        screen.start([*script, *ISHIDO, "--deal", "1990"], cwd=tmp_path)
        screen.drawn_area()
        place_by_keys(screen)


@pytest.mark.parametrize("kiosk", [False, True])
def test_pyxels_screenshot_key_writes_nothing_on_a_kiosk(tmp_path, monkeypatch, kiosk):
    def pictures():
        return [*tmp_path.glob("*.png"), *(ROOT / "ishido_retro").rglob("*.png")]

    (tmp_path / "user-dirs.dirs").write_text(f'XDG_DESKTOP_DIR="{tmp_path}"\n')
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    with VirtualScreen() as screen:
        screen.start([*ISHIDO, "--deal", "1990", *["--kiosk"] * kiosk])
        screen.drawn_area()
        for _ in range(4):
            screen.xdotool("keydown", "--delay", 0, "alt+1", "sleep", 0.2, "keyup", "alt+1")
        screen.press("Up", "Up", "Up")
    assert bool(pictures()) is not kiosk


@pytest.mark.parametrize("kiosk", [False, True])
def test_the_pyxapp_runs_under_pyxel_play(tmp_path, kiosk):
    web.build(tmp_path, kiosk)
    with VirtualScreen() as screen:
        screen.start([sys.executable, "-m", "pyxel", "play", "ishido.pyxapp"], cwd=tmp_path)
        eventually(lambda: (screen.drawn_area().w == 1024) == kiosk, "the right size of window")
        begin_as_a_newcomer(screen, kiosk)
        place_by_keys(screen)
    assert stored()["mode"] == "solitaire"


def stored_fullscreen():
    path = data_folder() / "settings.json"
    return json.loads(path.read_bytes()).get("fullscreen") if path.exists() else None


def test_after_alt_enter_the_fullscreen_switch_works_at_the_first_press():
    with VirtualScreen() as screen:
        screen.start(ISHIDO)
        screen.drawn_area()
        screen.press(*keys_to("choose", "more", "settings", "fullscreen"), "alt+Return")
        eventually(lambda: screen.drawn_area().w == 1024, "a full screen")
        eventually(stored_fullscreen, "the setting to follow")
        screen.press("Return")
        eventually(lambda: screen.drawn_area().w == 640, "a window")
        assert stored_fullscreen() is False


def test_the_fullscreen_flag_is_not_stored():
    with VirtualScreen() as screen:
        screen.start([*ISHIDO, "--fullscreen", "--deal", "1990"])
        eventually(lambda: screen.drawn_area().w == 1024, "a full screen")
        place_by_keys(screen)
    assert stored_fullscreen() is None


TELLING_LETTERS = """
import pyxel
from ishido_retro import cli
from ishido_retro.platforms.desktop import Desktop
def tell(desktop):
    for key in pyxel.input_keys:
        print(chr(key), desktop.letter_at(key), flush=True)
    return []
Desktop.events = tell
cli.main([])
"""
Q_D_M = ("24", "40", "58")  # X's codes for the keys in those letters' places


@pytest.mark.parametrize(
    ("layout", "letters"),
    [
        ("ru", ["q", "d", "m"]),
        ("gr", ["q", "d", "m"]),
        ("fr", ["None", "None", "None"]),  # its comma is in M's place, and it has an M of its own
    ],
)
def test_a_key_of_another_alphabet_has_the_latin_letter_of_its_place(layout, letters):
    with VirtualScreen() as screen:
        screen.xdotool("key", "shift")  # xdotool's keyboard takes over, with its own layout
        assert screen.start(["setxkbmap", layout]).wait() == 0
        game = screen.start([sys.executable, "-c", TELLING_LETTERS], stdout=-1)
        screen.drawn_area()
        screen.press(*Q_D_M)
        game.terminate()
        keys, told = zip(*map(str.split, game.stdout), strict=True)
    assert list(told) == letters
    assert keys[2] != "m"
