"""Builds dist/ishido.pyxapp and, from it, the page dist/index.html."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGE_LIMIT = 1_000_000

_MAIN = """\
# title: Ishido Retro
# license: MIT
from ishido_retro.platforms.packaged import start

start(kiosk={kiosk})
"""
_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Ishido Retro</title>
"""
# Pyxel crops a picture that is larger than the page, so a phone's page is made large enough.
_TAIL = """<script>
function fitPage() {
  const width = Math.ceil(Math.max(screen.width, 640, 482 * innerWidth / innerHeight));
  document.querySelector("meta[name=viewport]").content = `width=${width}, user-scalable=no`;
}
fitPage();
matchMedia("(orientation: portrait)").addEventListener("change", () => setTimeout(fitPage, 200));
</script>
"""


def _pyxel(folder: Path, *arguments: str) -> None:
    subprocess.run(
        [sys.executable, "-m", "pyxel", *arguments], cwd=folder, check=True, capture_output=True
    )


def _replaced(page: str, old: str, new: str) -> str:
    if page.count(old) != 1:
        raise SystemExit(f"pyxel app2html no longer writes {old!r}")
    return page.replace(old, new)


def build(folder: Path, kiosk: bool = False) -> Path:
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        # `pyxel package` takes a whole folder, so only what ships is put in one.
        app = work / "ishido"
        shutil.copytree(ROOT / "ishido_retro", app / "ishido_retro")
        for name in ("resources.pyxres", "LICENSE"):
            shutil.copy(ROOT / name, app)
        (app / "main.py").write_text(_MAIN.format(kiosk=kiosk))
        _pyxel(work, "package", "ishido", "ishido/main.py")
        _pyxel(work, "app2html", "ishido.pyxapp")
        page = _replaced((work / "ishido.html").read_text(), "<!doctype html>\n", _HEAD) + _TAIL
        # A finger reaches everything, and Pyxel's on-screen pad would only shrink the board.
        page = _replaced(page, 'gamepad: "enabled"', 'gamepad: "disabled"')
        if len(page) >= PAGE_LIMIT:
            raise SystemExit(f"the page has {len(page)} bytes, and may have {PAGE_LIMIT}")
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copy(work / "ishido.pyxapp", folder)
    (folder / "index.html").write_text(page)
    return folder / "index.html"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
    parser.add_argument("--kiosk", action="store_true", help="start as a kiosk")
    built = build(**vars(parser.parse_args()))
    print(f"{built}: {built.stat().st_size} bytes")
