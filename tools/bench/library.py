"""With 5,000 and 50,000 finished games: the room that they take, and how long each step takes.

The last release is timed beside this one, in turns, each in a process of its own. It fills the
folder, so this one's first start also times the migration.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from tools.bench.report import print_row

LAST_RELEASE = "959cec1"
_ROOT = Path(__file__).resolve().parents[2]
_SCRIPT = Path(__file__).with_name("library_steps.py")
_SIZES = (5000, 50_000)
_ROUNDS = 5
_WIDTHS = (34, 22, 22)


def _unpack_last_release(folder: Path) -> None:
    archive = folder.with_suffix(".tar")
    subprocess.run(["git", "archive", "-o", str(archive), LAST_RELEASE], cwd=_ROOT, check=True)
    shutil.unpack_archive(archive, folder)


def _run(program: Path, *arguments: object) -> dict[str, list[float]]:
    command = [sys.executable, "-P", str(_SCRIPT), *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(program)}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True)
    return dict(json.loads(done.stdout))


def _room(folder: Path) -> str:
    sizes = [path.stat().st_size for path in folder.rglob("*.json")]
    return f"{sum(sizes)} in {len(sizes)}"


def _compare(old_program: Path, work: Path, games: int) -> None:
    old, new = work / f"old-{games}", work / f"new-{games}"
    _run(old_program, "fill", old, games)
    shutil.copytree(old, new)
    migration_ms = _run(_ROOT, "start", new)["starting"][0]
    print_row(_WIDTHS, f"{games} games", LAST_RELEASE, "now")
    print_row(_WIDTHS, "bytes, in files", _room(old), _room(new))
    print_row(_WIDTHS, "the first start, which migrates", "", f"{migration_ms:.0f} ms")
    pairs = (old_program, old), (_ROOT, new)
    rounds = [[_run(program, "play", at, n) for program, at in pairs] for n in range(_ROUNDS)]
    for step in rounds[0][0]:
        cells = []
        for side in (0, 1):
            ms, reads = (median(each[side][step][figure] for each in rounds) for figure in (0, 1))
            cells.append(f"{ms:.1f} ms, {reads:.0f} read")
        print_row(_WIDTHS, step, *cells)


def run() -> None:
    with tempfile.TemporaryDirectory() as work:
        _unpack_last_release(Path(work, "release"))
        for games in _SIZES:
            _compare(Path(work, "release"), Path(work), games)
