"""The game as one .pyxapp, for the page and for handhelds."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_MAIN = """\
# title: Ishido Retro
# license: MIT
from ishido_retro.platforms.packaged import start

start({argument})
"""


def stage(app: Path, argument: str) -> None:
    """Fill a new folder with what ships. `argument` is Python, as in `start(kiosk=True)`."""
    shutil.copytree(
        ROOT / "ishido_retro", app / "ishido_retro", ignore=shutil.ignore_patterns("*.po")
    )
    for name in ("resources.pyxres", "LICENSE"):
        shutil.copy(ROOT / name, app)
    (app / "main.py").write_text(_MAIN.format(argument=argument))


def package(folder: Path, argument: str) -> Path:
    """Write ishido.pyxapp into a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        # `pyxel package` takes a whole folder, so only what ships is put in one.
        stage(work / "ishido", argument)
        command = [sys.executable, "-m", "pyxel", "package", "ishido", "ishido/main.py"]
        subprocess.run(command, cwd=work, check=True, capture_output=True)
        return Path(shutil.copy(work / "ishido.pyxapp", folder))
