"""The game as Pyxel exports it: one .pyxapp, and the bare page that holds that."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]

_MAIN = """\
# title: Ishido Retro
# license: MIT
from ishido_retro.platforms.packaged import start

start({argument})
"""
_CLI_THAT_PLAYS = {"__init__", "arguments", "play", "shared"}


class Export(NamedTuple):
    """What the page from `pyxel app2html` holds."""

    runtime: str  # the address of Pyxel's script
    options: dict[str, str]  # for that script's `launchPyxel`; the game is among them


def _pyxel(*arguments: str, folder: Path) -> None:
    command = [sys.executable, "-m", "pyxel", *arguments]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def stage(app: Path, argument: str) -> None:
    """Fill a new folder with the whole game. `argument` is Python, as in `start(kiosk=True)`."""
    shutil.copytree(
        ROOT / "ishido_retro", app / "ishido_retro", ignore=shutil.ignore_patterns("*.po")
    )
    for name in ("resources.pyxres", "LICENSE"):
        shutil.copy(ROOT / name, app)
    (app / "main.py").write_text(_MAIN.format(argument=argument))


def _keep_only_what_plays(code: Path) -> None:
    """Take out what only the `ishido` command uses, as a .pyxapp is given no arguments."""
    shutil.rmtree(code / "ui" / "scenes")
    commands = [path for path in (code / "cli").glob("*.py") if path.stem not in _CLI_THAT_PLAYS]
    for path in (*commands, code / "__main__.py", code / "py.typed"):
        path.unlink()


def package(folder: Path, argument: str) -> Path:
    """Write ishido.pyxapp into a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        # `pyxel package` takes a whole folder, so only what ships is put in one.
        stage(work / "ishido", argument)
        _keep_only_what_plays(work / "ishido" / "ishido_retro")
        _pyxel("package", "ishido", "ishido/main.py", folder=work)
        return Path(shutil.copy(work / "ishido.pyxapp", folder))


def export(pyxapp: Path) -> Export:
    """Have `pyxel app2html` write the bare page beside a .pyxapp, and read it."""
    _pyxel("app2html", pyxapp.name, folder=pyxapp.parent)
    page = pyxapp.with_suffix(".html").read_text("utf-8")
    parts = re.search(r'<script src="([^"]+)">.*launchPyxel\((.*)\);', page, re.DOTALL)
    if parts is None:
        raise SystemExit("the page from `pyxel app2html` is not as Pyxel 2.9.9 writes it")
    return Export(parts[1], json.loads(re.sub(r"\b(\w+): ", r'"\1": ', parts[2])))
