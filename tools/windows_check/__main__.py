"""Installs the wheel under Wine, plays it with real keys, and runs the quick tests there."""

import argparse
import subprocess
import sys

from tools.web import ROOT
from tools.windows_check import suite, wine


def play() -> bool:
    return subprocess.call([sys.executable, "-m", "pytest", "-v", "tests/windows"], cwd=ROOT) == 0


PARTS = {"play": play, "tests": suite.run}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("part", nargs="?", choices=PARTS, help="one part only")
part = parser.parse_args().part
if missing := wine.missing_programs():
    sys.exit("\n  ".join(["These programs are needed, and were not found:", *missing]))
with wine.WineScreen() as screen:
    wine.install(screen)
failed = [name for name in ([part] if part else PARTS) if not PARTS[name]()]
sys.exit(f"failed: {', '.join(failed)}" if failed else 0)
