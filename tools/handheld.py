"""Builds dist/ishidoretro.zip, which PortMaster installs by itself."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.web import ROOT, package

SOURCES = ROOT / "tools" / "portmaster"
PORT = "ishidoretro"
LAUNCHER = "Ishido Retro.sh"


def _lay_out(folder: Path) -> None:
    """The launcher lies beside the port's folder. A firmware may keep the two apart."""
    port = folder / PORT
    (port / "licenses").mkdir(parents=True)
    shutil.copy(SOURCES / LAUNCHER, folder)
    for name in ("port.json", "gameinfo.xml", "README.md"):
        shutil.copy(SOURCES / name, port)
    shutil.copy(ROOT / "LICENSE", port / "licenses" / "LICENSE.ishidoretro.txt")
    screenshot = ["screenshot", str(port / "screenshot.png"), "--display", "vga"]
    subprocess.run(
        [sys.executable, "-m", "ishido_retro", *screenshot],
        cwd=ROOT,
        check=True,
        capture_output=True,
    )
    package(port, "kiosk=False")


def build(folder: Path) -> Path:
    with tempfile.TemporaryDirectory() as contents:
        _lay_out(Path(contents))
        return Path(shutil.make_archive(str(folder.absolute() / PORT), "zip", contents))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
    archive = build(parser.parse_args().folder)
    print(f"Copy {archive} to PortMaster/autoinstall on the handheld, and start PortMaster.")
