"""Prints a hash of every scene on every machine, to compare before and after a change.

It uses only the command line, so it runs against any release.
"""

import hashlib
import io
import json
import tempfile
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path

from PIL import Image

from ishido_retro.cli import main as ishido
from ishido_retro.play import Game, record_of_game

DEAL, MOVES = 0, 50


def _listing(folder: Path) -> dict[str, dict[str, list[str]]]:
    with redirect_stdout(io.StringIO()) as printed:
        ishido(["list", "--json", "--data-dir", str(folder)])
    machines: dict[str, dict[str, list[str]]] = json.loads(printed.getvalue())["displays"]
    return machines


def _write_game(path: Path) -> None:
    game = Game(DEAL)
    for _ in range(MOVES):
        game.place(game.legal_squares()[0])
    path.write_text(json.dumps(record_of_game(game)))


def _print_hash(folder: Path, *flags: str) -> None:
    shot, game = folder / "shot.png", folder / "game"
    if ishido(["screenshot", str(shot), str(game), "--data-dir", str(folder), *flags]):
        raise SystemExit(f"no screenshot with {' '.join(flags)}")
    with Image.open(shot) as picture:
        print(hashlib.sha256(picture.convert("RGB").tobytes()).hexdigest()[:16], *flags)


def main(folder: Path) -> None:
    _write_game(folder / "game")
    for machine, names in _listing(folder).items():
        for screen in names["screens"]:
            _print_hash(folder, "--display", machine, "--screen", screen)
        for stoneset, board in product(names["stonesets"], names["boards"]):
            _print_hash(folder, "--display", machine, "--stoneset", stoneset, "--board", board)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
