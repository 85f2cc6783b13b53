"""CPU a move beside the first release's, by turns on the same deals; and a review's verdicts."""

import subprocess
import sys
import tarfile
import tempfile
import time
from io import BytesIO
from pathlib import Path
from statistics import mean

from ishido_retro.play import Game, best_move
from ishido_retro.play.coach.review import Review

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


def _seconds_for_verdicts(deal: int) -> float:
    game = Game(deal)
    while not game.over:
        game.place(best_move(game, "adept"))
    review, began = Review(game), time.process_time()
    while not review.judged:
        review.step()
    return time.process_time() - began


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
    seconds = [_seconds_for_verdicts(deal) for deal in DEALS]
    print(f"a game's verdicts: {mean(seconds):.2f} s on average, and {max(seconds):.2f} s at most")
