"""CPU a move beside the first release's, by turns on the same deals."""

import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path
from statistics import mean

RELEASE = "21353be"
DEALS = range(10)
_ROOT = Path(__file__).parents[2]
_ONE_GAME = """
import sys, time
from ishido_retro.play import Game, best_move
game, began = Game(int(sys.argv[1])), time.process_time()
while not game.over:
    game.place(best_move(game))
print((time.process_time() - began) / len(game.moves))
"""


def _seconds_a_move(folder: Path, deal: int) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _ONE_GAME, str(deal)], cwd=folder))


def run() -> None:
    archive = subprocess.run(
        ["git", "archive", RELEASE, "ishido_retro"], cwd=_ROOT, capture_output=True
    )
    if archive.returncode:
        raise SystemExit(f"this needs a clone whose history has {RELEASE}")
    with tempfile.TemporaryDirectory() as released:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(released, filter="data")
        pairs = [
            (_seconds_a_move(_ROOT, deal), _seconds_a_move(Path(released), deal)) for deal in DEALS
        ]
    now, then = (1000 * mean(each) for each in zip(*pairs, strict=True))
    print(f"the master: {now:.1f} ms a move, against {then:.1f} in {RELEASE}: {now / then:.2f}×")
