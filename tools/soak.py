"""Long runs with no window, side by side: a kiosk's attract loop, and the monkey.

Each reports its memory and data folder as it goes, and fails if they keep growing.
"""

import argparse
import gc
import resource
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle, product
from pathlib import Path

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.storage.folder import FolderStore
from ishido_retro.storage.stores import Store
from ishido_retro.ui.scenes import SCENES
from tools.driver import Driver, WatchedPlatform, seeded_flow
from tools.monkey import Monkey

REPORTS = 10
BURST = 500
MEMORY_GROWTH_KB = 8 << 10
FOLDER_LIMIT_KB = 2 << 10  # every table full, and the most tournaments that a kiosk allows

Soak = Callable[[Store, int], Iterator[int]]


def attract_games(store: Store, games: int) -> Iterator[int]:
    platform = WatchedPlatform(can_quit=False)
    driver = Driver(open_app(LaunchOptions(), seeded_flow(store, kiosk=True), platform))
    for game in range(1, games + 1):
        while driver.screen != "MasterShow":
            driver.frame(1000)
        while driver.screen == "MasterShow":
            driver.frame(1000)
        if platform.errors:
            raise AssertionError(platform.errors[0])
        yield game


def random_inputs(store: Store, inputs: int) -> Iterator[int]:
    """Half go to one kiosk that is never restarted, and half to each screen of each display."""
    platform = WatchedPlatform(can_quit=False)
    kiosk, starts = (
        open_app(LaunchOptions(), seeded_flow(store, kiosk=True), platform),
        cycle(product(SCENES, MACHINES)),
    )
    for burst in range(inputs // BURST):
        monkey = Monkey.on(*next(starts), burst) if burst % 2 else Monkey(Driver(kiosk), burst)
        monkey.run(BURST)
        monkey.find_the_way_out()
        if platform.errors or kiosk.quitting:
            raise AssertionError(f"burst {burst}: {platform.errors or 'a visitor quit'}")
        yield (burst + 1) * BURST


def _watch(soak: Soak, total: int) -> bool:
    memory: list[int] = []
    with tempfile.TemporaryDirectory() as folder:
        for done in soak(FolderStore(Path(folder)), total):
            if done * REPORTS >= (len(memory) + 1) * total:
                gc.collect()
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
                memory.append(peak // 1024 if sys.platform == "darwin" else peak)
                stored = sum(file.stat().st_size for file in Path(folder).rglob("*.*")) // 1024
                print(
                    f"{soak.__name__} {done}: peak memory {memory[-1]} KiB, data {stored} KiB",
                    flush=True,
                )
    return (
        memory[-1] - memory[len(memory) // 2 - 1] <= MEMORY_GROWTH_KB and stored <= FOLDER_LIMIT_KB
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--inputs", type=int, default=1_000_000)
    options = parser.parse_args()
    with ProcessPoolExecutor(2) as pool:
        flat = list(
            pool.map(_watch, (attract_games, random_inputs), (options.games, options.inputs))
        )
    if not all(flat):
        raise SystemExit("memory or the data folder kept growing")
    print("memory and the data folder stayed flat")


if __name__ == "__main__":
    main()
