"""The .pyxapp on each Pyxel that handhelds have, on their smallest screen."""

import json

import numpy as np
import pytest

from tests.games import ROOT
from tests.system.desk import (
    DEAL,
    begin_as_a_newcomer,
    data_folder,
    install_pyxel,
    place_by_keys,
    stored,
    whole_picture,
)
from tools import web
from tools.xvfb import VirtualScreen, eventually

VERSIONS = ["2.2.1", "2.2.4", "2.2.8", "2.3.18", "2.4.6", "2.9.5"]


@pytest.fixture(scope="module", params=VERSIONS)
def programs(request, tmp_path_factory):
    return install_pyxel(request.param, tmp_path_factory.mktemp("pyxel")) / "bin"


@pytest.fixture(scope="module")
def kiosk_app(tmp_path_factory):
    return web.build(tmp_path_factory.mktemp("kiosk"), kiosk=True).parent / "ishido.pyxapp"


@pytest.fixture(autouse=True)
def own_temporary_folder(tmp_path, monkeypatch):
    """Give each run its own temporary folder, as an older Pyxel crashes on a newer one's."""
    monkeypatch.setenv("TMPDIR", str(tmp_path))


def test_a_kiosk_shows_a_whole_picture_and_plays_a_move(programs, kiosk_app, tmp_path):
    with VirtualScreen(480, 320) as screen:
        screen.start([programs / "pyxel", "play", kiosk_app], cwd=tmp_path)
        eventually(lambda: screen.drawn_area()[2:] == (480, 320), "a full screen")
        begin_as_a_newcomer(screen, kiosk=True)
        place_by_keys(screen)
        whole_picture(screen, "genesis", stored()["deal"], has_begun=True)
    assert not (data_folder() / "errors.log").exists()


def test_a_large_machine_is_shown_whole_and_takes_typing(programs):
    flags = ["--display", "vga", "--deal", str(DEAL), "--fullscreen"]
    with VirtualScreen(480, 320) as screen:
        screen.start([programs / "python", "-m", "ishido_retro", *flags], cwd=ROOT)
        whole_picture(screen, "vga")
        screen.press("o", "shift+w", "h", "y", "shift+slash", "Return")
        asked = eventually(lambda: [*data_folder().glob("questions/*.json")], "a question", 20)
    assert json.loads(asked[0].read_text())["question"] == "Why?"


def test_a_game_opens_with_a_gong_and_a_stone_clacks(programs, tmp_path, monkeypatch):
    """Have SDL write to a file what it would have sent to a sound card."""
    tape = tmp_path / "sound.raw"
    tape.touch()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))

    def levels(start=0):
        return abs(np.fromfile(tape, "<i2")[start:] / 32_768)

    with VirtualScreen() as screen:
        flags = ["--display", "mac", "--deal", str(DEAL)]
        screen.start([programs / "python", "-m", "ishido_retro", *flags], cwd=ROOT)
        whole_picture(screen, "mac")
        eventually(lambda: levels().max(initial=0) > 0.15, "the gong", 20)
        eventually(lambda: levels(-8000).max() < 0.005, "the gong to die away", 20)
        gong_end = len(levels())
        place_by_keys(screen)
        eventually(lambda: levels(gong_end).max(initial=0) > 0.15, "a clack", 20)
    assert levels().max() < 0.9
