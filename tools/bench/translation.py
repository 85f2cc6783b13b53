"""The translated engine, built for this machine, beside CPython in 1,000 games of each level."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from ishido_retro.play.matches.levels import LEVEL_BY_NAME
from tools.cartridge import trial

DEALS = range(0, 10**9, 10**6 + 1)


def run() -> None:
    with TemporaryDirectory() as folder, ProcessPoolExecutor() as pool:
        in_c = trial.InC(Path(folder))
        for level in LEVEL_BY_NAME.values():
            # The scorings and the three roles take turns.
            games = [(deal, at % 4, level.rank, at % 3) for at, deal in enumerate(DEALS)]
            logs = pool.map(trial.in_python, *zip(*games, strict=True), chunksize=10)
            same = sum(log == in_c(*game) for game, log in zip(games, logs, strict=True))
            print(f"{level.name}: {same} of {len(games)} games are the same", flush=True)
