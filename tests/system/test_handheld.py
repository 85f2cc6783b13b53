"""The zip that `make handheld` builds, run against a mock of PortMaster."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.system.desk import (
    begin_as_a_newcomer,
    continue_from_the_title,
    install_pyxel,
    place_by_keys,
    stored,
    whole_picture,
)
from tools import handheld
from tools.xvfb import VirtualScreen, eventually

RUNTIME = "pyxel_2.9.5_python_3.11.squashfs"
# Its runtime's image is a file that names a folder, and to mount it is to link to that folder.
CONTROL = """
directory="{card}"
CFW_NAME=mock
DEVICE_ARCH=mock
ESUDO=""
GPTOKEYB="note gptokeyb"
note() {{ echo "$*" >> "{calls}"; }}
get_controls() {{ sdl_controllerconfig="# no pad"; }}
mount() {{ rmdir "$2" && ln -s "$(cat "$1")" "$2"; }}
umount() {{ [ -L "$1" ] && rm "$1" && mkdir "$1" && note umount; }}
sleep() {{ :; }}
pm_message() {{ note "message $1"; }}
pm_platform_helper() {{ :; }}
pm_finish() {{ note "finish$PYTHONHOME"; }}
"""
HARBOURMASTER = """#!/bin/sh
[ "$3" = runtime_check ] && echo "{runtime}" > "$(dirname "$0")/libs/$4"
"""


@pytest.fixture(scope="module")
def runtime(tmp_path_factory):
    """Build a runtime that has Python's own library too, as PortMaster's does."""
    folder = install_pyxel("2.9.5", tmp_path_factory.mktemp("runtime"))
    (library,) = folder.glob("lib/python*")
    for entry in Path(os.__file__).parent.iterdir():
        if entry.name != "site-packages":
            (library / entry.name).symlink_to(entry)
    return folder


@pytest.fixture
def ports(tmp_path):
    """Install it as PortMaster does on muOS, which keeps launchers apart from the ports."""
    ports, launchers = tmp_path / "card" / "ports", tmp_path / "card" / "ROMS"
    shutil.unpack_archive(handheld.build(tmp_path), ports)
    launchers.mkdir()
    Path(shutil.move(ports / handheld.LAUNCHER, launchers)).chmod(0o755)
    return ports


def launcher_of(ports):
    return ports.with_name("ROMS") / handheld.LAUNCHER


@pytest.fixture
def portmaster(tmp_path, own_home, monkeypatch):
    monkeypatch.setenv("HOME", str(own_home))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    folder = own_home / "PortMaster"
    (folder / "libs").mkdir(parents=True)
    control = CONTROL.format(card=tmp_path / "card", calls=folder / "calls")
    (folder / "control.txt").write_text(control)
    return folder


def test_the_metadata_names_what_is_there(ports):
    port = ports / handheld.PORT
    facts = json.loads((port / "port.json").read_text())
    assert facts["items"] == [handheld.LAUNCHER, *(path.name for path in ports.iterdir())]
    assert facts["name"] == f"{handheld.PORT}.zip"
    assert facts["attr"]["runtime"] == [RUNTIME]
    game = ElementTree.parse(port / "gameinfo.xml").find("game")
    assert game.findtext("path") == f"./{handheld.LAUNCHER}"
    assert Image.open(ports / game.findtext("image")).size == (640, 480)


def compiled_files(folder):
    """The game's own bytecode, with the time at which each file was written."""
    found = (path for path in folder.rglob("*.pyc") if "ishido_retro" in path.parts)
    return {path: path.stat().st_mtime_ns for path in found}


def test_a_game_outlasts_being_switched_off(ports, portmaster, runtime, own_home):
    (portmaster / "harbourmaster").write_text(HARBOURMASTER.format(runtime=runtime))
    (portmaster / "harbourmaster").chmod(0o755)
    data = ports / handheld.PORT / "conf" / "ishido-retro"
    with VirtualScreen(480, 320) as screen:

        def switch_on():
            launcher = screen.start([launcher_of(ports)], start_new_session=True)
            screen.callback(switch_off, launcher)
            eventually(lambda: screen.drawn_area() == (0, 0, 480, 320), "a full screen")
            if stored(data)["moves"]:
                continue_from_the_title(screen, data)
            else:
                begin_as_a_newcomer(screen, kiosk=False)
            return launcher

        def switch_off(launcher):
            if launcher.poll() is None:
                os.killpg(launcher.pid, signal.SIGKILL)
                launcher.wait()

        launcher = switch_on()
        place_by_keys(screen, data)
        whole_picture(screen, "gameboy", stored(data)["deal"], has_begun=True)
        switch_off(launcher)
        eventually(lambda: not screen.xdotool("search", "--name", "Ishido"), "no window")
        compiled = compiled_files(ports.parents[1])
        launcher = switch_on()
        place_by_keys(screen, data)
        screen.press("alt+F4")
        assert launcher.wait(30) == 0
    assert len(stored(data)["moves"]) == 2
    calls = (portmaster / "calls").read_text().splitlines()
    assert calls == ["gptokeyb pyxel", "umount", "gptokeyb pyxel", "umount", "finish"]
    assert not (own_home / "ishido-retro").exists()
    assert all(path.is_relative_to(ports / handheld.PORT / "cache") for path in compiled)
    assert len(compiled) > 100 and compiled_files(ports.parents[1]) == compiled


def test_with_no_runtime_the_player_is_told(ports, portmaster):
    done = subprocess.run([launcher_of(ports)], capture_output=True, timeout=60)
    assert done.returncode == 1
    assert "message Ishido Retro needs pyxel_2.9.5" in (portmaster / "calls").read_text()


TELLING_DEVICE = """
from ishido_retro import cli
from ishido_retro.platforms.main_loop import MainLoop
MainLoop.run = lambda loop: print(loop.app.device.name, loop.app.flow.kiosk)
cli.main([])
"""


def test_it_is_the_ordinary_game_with_a_pads_prompts(monkeypatch):
    monkeypatch.setenv("ISHIDO_HANDHELD", "1")
    with VirtualScreen() as screen:
        game = screen.start([sys.executable, "-c", TELLING_DEVICE], stdout=-1)
        assert game.communicate(timeout=60)[0] == "PAD False\n"
