"""Builds dist/handheld, whose contents go in the `ports` folder of a PortMaster handheld."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from tools.web import ROOT, package

SOURCES = ROOT / "tools" / "portmaster"
PORT = "ishidoretro"
LAUNCHER = "Ishido Retro.sh"


def build(folder: Path) -> Path:
    """It is laid out as PortMaster lays out a port that it has installed."""
    port = folder.absolute() / PORT
    (port / "licenses").mkdir(parents=True, exist_ok=True)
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
    return folder


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist" / "handheld")
    print(f"Copy what is in {build(parser.parse_args().folder)} to the handheld's ports folder.")
