"""Builds dist/handheld, whose contents go in the `ports` folder of a PortMaster handheld."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ROOT / "tools" / "portmaster"
PORT = "ishidoretro"
LAUNCHER = "Ishido Retro.sh"

_MAIN = """\
# title: Ishido Retro
# license: MIT
from ishido_retro.platforms.packaged import start

start(kiosk=False)
"""


def _python(folder: Path, *arguments: str | Path) -> None:
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)


def package(folder: Path) -> None:
    """Write the ordinary game's ishido.pyxapp there."""
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        shutil.copytree(ROOT / "ishido_retro", work / "ishido" / "ishido_retro")
        for name in ("resources.pyxres", "LICENSE"):
            shutil.copy(ROOT / name, work / "ishido")
        (work / "ishido" / "main.py").write_text(_MAIN)
        _python(work, "-m", "pyxel", "package", "ishido", "ishido/main.py")
        shutil.copy(work / "ishido.pyxapp", folder)


def build(folder: Path) -> Path:
    """It is laid out as PortMaster lays out a port that it has installed."""
    port = folder.absolute() / PORT
    (port / "licenses").mkdir(parents=True, exist_ok=True)
    shutil.copy(SOURCES / LAUNCHER, folder)
    for name in ("port.json", "gameinfo.xml", "README.md"):
        shutil.copy(SOURCES / name, port)
    shutil.copy(ROOT / "LICENSE", port / "licenses" / "LICENSE.ishidoretro.txt")
    _python(ROOT, "-m", "ishido_retro", "screenshot", port / "screenshot.png", "--display", "vga")
    package(port)
    return folder


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist" / "handheld")
    print(f"Copy what is in {build(parser.parse_args().folder)} to the handheld's ports folder.")
