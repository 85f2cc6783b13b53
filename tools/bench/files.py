"""How `replay` and start-up grow with what they are given."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from timeit import repeat

from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play import Deal, best_move
from ishido_retro.play.keeping.kept_game import KeptGame, Origin, Save
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.oracle.casting import Answer
from ishido_retro.storage.folder import FolderStore
from ishido_retro.storage.stores import Store
from ishido_retro.ui.platform import Platform
from tools.driver import seeded_flow

_REPLAY = """
import resource, sys
from ishido_retro.cli import main
main(["replay", "--json", sys.argv[1]])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
if sys.platform == "linux":  # where that figure may be the parent's
    peak = open("/proc/self/status").read().partition("VmHWM:")[2].split()[0]
print(peak // 1024 if sys.platform == "darwin" else peak, file=sys.stderr)
"""


def _replay(path: Path, match: Match, count: int) -> None:
    game = match.game
    record = {"opening": game.deal.opening, "pouch": game.deal.pouch, "moves": game.moves}
    path.write_text((json.dumps(record) + "\n") * count)
    began = time.perf_counter()
    command = [sys.executable, "-c", _REPLAY, str(path)]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    seconds = time.perf_counter() - began
    print(f"replay {count} records of 10 moves: {seconds:.1f} s, peak {int(done.stderr)} KiB")


def _start_up(store: Store, match: Match, count: int) -> None:
    flow, game = seeded_flow(store), KeptGame.of(match, "", Origin.FIRST)
    flow.games.take_in(
        [
            game._replace(identity=str(at), saves=(Save(str(at), game.events, at, "1990-08-01"),))
            for at in range(count)
        ]
    )
    flow.preferences.store(sound=True)  # with nothing stored, it would ask for a machine
    for _ in range(count):
        flow.oracle.add_answer(Answer("Why?", (7,) * 6))
    seconds = min(
        repeat(
            lambda: open_app(LaunchOptions(), seeded_flow(store), Platform()), number=1, repeat=20
        )
    )
    print(f"reach the title with {count} saved games and as many answers: {1000 * seconds:.2f} ms")


def run() -> None:
    match = Match(Setup(), Deal.numbered(1990))
    for _ in range(10):
        match.place(best_move(match.game, "adept"))
    with tempfile.TemporaryDirectory() as folder:
        for count in (10_000, 100_000):
            _replay(Path(folder, "records"), match, count)
        for count in (0, 2000):
            _start_up(FolderStore(Path(folder)), match, count)
