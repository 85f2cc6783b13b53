"""The kiosk under cage, as docs/kiosk.md runs it on a Raspberry Pi, but with no real screen."""

import os
import re
import shutil
import tempfile
from functools import partial
from pathlib import Path

import pytest

from tests.games import ROOT
from tests.system.desk import begin_as_a_newcomer, install_pyxel, place_by_keys, stored
from tools import web
from tools.xvfb import Screen, eventually

HEADLESS = {
    "SDL_VIDEODRIVER": "x11",
    "WLR_BACKENDS": "headless",
    "WLR_RENDERER": "pixman",
    "WLR_LIBINPUT_NO_DEVICES": "1",
}
FULL_SCREEN = "Geometry: 1280x720\n"
# cage refuses root, and root's own Python may be closed to others.
USER = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.getuid() == 0 else {}
KIOSK = 'echo "$DISPLAY"; exec /usr/bin/python3 -m pyxel play ishido.pyxapp'


@pytest.fixture
def home():
    with tempfile.TemporaryDirectory() as folder:
        web.build(Path(folder), kiosk=True)
        install_pyxel("2.9.9", Path(folder, "pyxel-only"))
        if USER:
            shutil.chown(folder, USER["user"])
        yield Path(folder)


def test_the_documented_command_fills_the_screen_and_plays(home):
    cage = re.search(r"ExecStart=(.* --) ", (ROOT / "docs" / "kiosk.md").read_text())[1].split()
    (packages,) = home.glob("pyxel-only/lib/*/site-packages")
    places = dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR", "XDG_DATA_HOME"), home)
    environment = HEADLESS | places | {"PATH": "/usr/bin:/bin", "PYTHONPATH": packages}
    with Screen(environment, **USER) as screen:
        compositor = screen.start([*cage, "sh", "-c", KIOSK], cwd=home, stdout=-1)
        environment["DISPLAY"] = compositor.stdout.readline().strip()
        geometry = partial(screen.xdotool, "getwindowfocus", "getwindowgeometry")
        eventually(lambda: geometry().endswith(FULL_SCREEN), "a full screen")
        data = home / "ishido-retro"

        def begin_and_move():
            begin_as_a_newcomer(screen, kiosk=True)
            screen.press("Tab", "Return")
            return stored(data)["moves"]

        eventually(begin_and_move, "a game to begin")
        place_by_keys(screen, data)
        screen.xdotool("getwindowfocus", "windowkill")
        compositor.wait(30)
    assert not (data / "errors.log").exists()
