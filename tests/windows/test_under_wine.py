"""The installed game on a Windows Python, with real keys. `make windows-check` installs it."""

import json
import shutil
from datetime import date

import pytest

from ishido_retro.flow.flow import Flow
from ishido_retro.machines.catalogue import machine_fitting
from ishido_retro.platforms.desktop import Desktop
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play import Game, game_from_record
from ishido_retro.storage.folder import FolderStore
from tests.system.desk import (
    DEAL,
    continue_from_the_title,
    copy_todays_result,
    keys_to,
    middle_of,
    paste,
    paste_a_deal,
    place_by_keys,
    resize,
    saves,
    stored,
    whole_picture,
)
from tools.windows_check.wine import DRIVE_C, PLAYERS_FOLDER, SCRIPTS, WineScreen, on_windows
from tools.xvfb import eventually

ISHIDO = SCRIPTS / "ishido.exe"
DATA, OTHER_DATA = PLAYERS_FOLDER / "données 記録", PLAYERS_FOLDER / "復元 (ü)"
IN_DATA = ("--data-dir", DATA.name)


def backups():
    return list(DRIVE_C.glob("users/*/ishido-backup-*.json"))


@pytest.fixture
def screen():
    for folder in (DATA, OTHER_DATA):
        shutil.rmtree(folder, ignore_errors=True)
    for backup in backups():
        backup.unlink()
    with WineScreen() as screen:
        yield screen


def start(screen, *flags):
    game = screen.launch(ISHIDO, *IN_DATA, *flags)
    screen.drawn_area()
    return game


def close(screen, game):
    screen.press("alt+F4")
    assert (game.communicate(timeout=60)[0], game.returncode) == ("", 0)


def keys_from_the_title(*ids):
    store = FolderStore(DATA)
    return keys_to(*ids, app=open_app(LaunchOptions(), Flow(store), Desktop(store, None)))


def test_a_game_is_played_over_a_restart_shared_backed_up_and_restored(screen):
    screen.xdotool("key", "shift")  # xdotool's keyboard takes over, with its own layout
    assert screen.start(["setxkbmap", "de"]).wait() == 0
    game = start(screen, "--deal", "daily")
    for _ in range(5):
        place_by_keys(screen, DATA)
    screen.press("s", "z", "o", "odiaeresis", "Return")
    assert eventually(lambda: saves(DATA), "a save") == ["zoö"]
    close(screen, game)

    game = start(screen)
    continue_from_the_title(screen, DATA)

    def is_over_after_a_move():
        screen.press("Tab", "Return")
        return game_from_record(stored(DATA)).over

    eventually(is_over_after_a_move, "the end of the game", 600)
    record = stored(DATA)
    close(screen, game)

    game = start(screen, "--language", "ja")
    assert f"{date.today().year}年" in copy_todays_result(screen, DATA)
    close(screen, game)

    game = start(screen)
    screen.press(*keys_from_the_title("more", "backups", "make-a-backup"), "Return")
    (backup,) = eventually(backups, "a backup")
    close(screen, game)

    elsewhere = ("--data-dir", on_windows(OTHER_DATA))
    screen.run(ISHIDO, "data", "import", on_windows(backup), *elsewhere)
    here, there = (screen.run(ISHIDO, "data", "show", "--json", *at) for at in (IN_DATA, elsewhere))
    assert json.loads(here) == json.loads(there)
    assert (stored(OTHER_DATA)["moves"], saves(OTHER_DATA)) == (record["moves"], ["zoö"])


def test_a_deals_number_and_a_japanese_name_are_pasted_with_no_v(screen):
    start(screen, "--deal", DEAL)
    paste_a_deal(screen, 314159, DATA)
    assert stored(DATA)["deal"] == 314159
    screen.press("s")
    paste(screen, "Zoë の石道")
    screen.press("Return")
    assert eventually(lambda: saves(DATA), "a save") == ["Zoë の石道"]
    assert "Zo" in screen.run(ISHIDO, "data", "show", *IN_DATA)  # its pipe has no Japanese


def test_a_small_window_shows_the_whole_board_and_fullscreen_is_noticed(screen):
    start(screen, "--deal", DEAL)
    resize(screen, (500, 300))
    square = Game(DEAL).legal_squares()[-1]
    screen.press("alt+Return")
    eventually(lambda: screen.drawn_area().w == 1024, "a full screen")
    assert whole_picture(screen, "ega").w == 1024
    assert json.loads((DATA / "settings.json").read_bytes())["fullscreen"]
    screen.press("alt+Return")
    eventually(lambda: screen.drawn_area().w == 500, "a window")
    screen.click(middle_of(square, "ega", whole_picture(screen, "ega")))
    assert eventually(lambda: stored(DATA)["moves"], "a move by mouse") == [square]


def test_a_kiosk_takes_the_machine_that_suits_the_screen(screen):
    start(screen, "--kiosk", "--deal", DEAL)
    whole_picture(screen, machine_fitting(1024, 768))
    place_by_keys(screen, DATA)


def test_an_encoders_z_is_a_place_on_a_german_keyboard(screen):
    screen.xdotool("key", "shift")  # xdotool's keyboard takes over, with its own layout
    assert screen.start(["setxkbmap", "de"]).wait() == 0
    start(screen, "--kiosk", "--deal", DEAL)
    whole_picture(screen, machine_fitting(1024, 768))
    screen.press("52", "Return")  # X's code for the key in that place
    eventually(lambda: stored(DATA)["moves"] == ["k8"], "a move on the last legal square")


RENEWED_ON_REQUEST = f"""
import os
from ishido_retro import cli
from ishido_retro.platforms import renewal
request = os.path.abspath({DATA.name + "/renew"!a})
renewal.is_due = lambda *_: os.path.exists(request)
cli.main({[*IN_DATA, "--display", "mac", "--deal", str(DEAL)]!a})
"""


def test_a_renewed_window_keeps_its_game_its_look_and_its_place(screen):
    DATA.mkdir()
    (DATA / "start.py").write_text(RENEWED_ON_REQUEST)
    first = screen.launch(SCRIPTS / "python.exe", on_windows(DATA / "start.py"))
    resize(screen, (600, 401))
    screen.xdotool("getactivewindow", "windowmove", 90, 70, "sleep", 1)
    before = whole_picture(screen, "mac")
    (DATA / "renew").touch()
    assert first.wait(60) == 0
    eventually(lambda: whole_picture(screen, "mac") == before, "the window in its old place")
    place_by_keys(screen, DATA)
    assert stored(DATA)["deal"] == DEAL


def test_a_closed_pipe_ends_a_command_quietly(screen):
    DATA.mkdir()
    (DATA / "many").write_text('{"deal": 1}\n' * 100_000)
    command = screen.launch(ISHIDO, "replay", on_windows(DATA / "many"))
    command.stdout.readline()
    command.stdout.close()
    assert command.wait(60) == 141
