"""Builds dist/ishido.pyxapp and, from it, Pyxel's page dist/ishido.html and ours, index.html."""

import argparse
from pathlib import Path

from tools.web import ROOT, build
from tools.web.site import PAGE_LIMIT

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
parser.add_argument("--kiosk", action="store_true", help="start as a kiosk")
parser.add_argument("--runtime", type=Path, help="a folder with Pyxel's web runtime, to copy in")
built = build(**vars(parser.parse_args()))
print(f"{built}: {built.stat().st_size} bytes, of {PAGE_LIMIT} allowed")
