"""Times one sitting for `library.py`, under this release or the last, by what both have in common.

`library_steps.py fill FOLDER GAMES` runs under the last release; `start` and `play` under either.
"""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from statistics import median
from typing import Any
from unittest.mock import patch

from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play import Deal, Game, best_move
from ishido_retro.storage.documents import Documents
from ishido_retro.storage.folder import FolderStore
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.input.events import Action
from ishido_retro.ui.platform import Platform
from tools.driver import Driver, seeded_flow

_FIRST_DEAL = 100


def _imported(now: str, in_last_release: str) -> Any:
    try:
        return resolve_name(f"ishido_retro.{now}")
    except (ImportError, AttributeError):
        return resolve_name(f"ishido_retro.{in_last_release}")


Setup = _imported("play.matches.setup:Setup", "play.setup:Setup")
square_index = _imported("play.text.notation:square_index", "play.notation:square_index")
DailyScreen = _imported("ui.screens.daily.screen:DailyScreen", "ui.screens.daily:DailyScreen")
StatisticsScreen = _imported(
    "ui.screens.statistics.screen:StatisticsScreen", "ui.screens.record:RecordScreen"
)
open_scores = _imported("ui.screens.keeping.scores:open_scores", "ui.screens.scores:open_scores")
start_game = _imported("ui.screens.starting.opening:start_game", "ui.screens.starting:start_game")


class CountingStore(FolderStore):
    reads = 0

    def read(self, key: str) -> str | None:
        text = super().read(key)
        self.reads += text is not None
        return text


def fill(folder: Path, games: int) -> None:
    """Store games as the last release's own benchmark did, and play some into its tables."""
    bench, memory = import_module("tools.bench.record"), MemoryStore()
    stored = import_module("ishido_retro.storage.logbook").StoredLogbook
    waiting: list[object] = []
    bench._GAMES = games  # type: ignore[attr-defined]
    # Adding them one by one would take an hour.
    with (
        patch.object(stored, "add", lambda _, some: waiting.extend(some)),
        patch("ishido_retro.storage.histories.Histories.note_progress"),
    ):
        bench.fill_with_games(memory)
    stored(Documents(memory, print)).add(waiting)
    flow: Any = seeded_flow(memory, seed=99)
    for deal in range(15):
        flow.start(Setup(), deal)
        while not flow.match.game.over:
            flow.place(flow.match.game.legal_squares()[0])
        flow.result_seen()
    for key, text in memory.texts.items():
        path = folder / f"{key}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def _good_moves(deal: int) -> list[str]:
    game = Game(Deal.numbered(deal))
    while not game.over:
        game.place(best_move(game))
    return game.moves


def sitting(folder: Path, number: int | None) -> dict[str, tuple[float, int]]:
    Driver(open_app(LaunchOptions(), seeded_flow(), Platform()))  # opens Pyxel, and reads the art
    store, apps, figures = CountingStore(folder), list[Any](), {}

    def timed(step: Callable[[], object]) -> tuple[float, int]:
        store.reads, began = 0, time.perf_counter()
        step()
        apps[0].step([], 0)
        apps[0].frame()
        return 1000 * (time.perf_counter() - began), store.reads

    def start() -> None:
        apps.append(
            open_app(LaunchOptions(), seeded_flow(store, seed=1 + (number or 0)), Platform())
        )

    figures["starting"] = timed(start)
    if number is None:
        return figures
    app, moves = apps[0], _good_moves(_FIRST_DEAL + number)
    figures["a new game"] = timed(lambda: start_game(app, Setup(), _FIRST_DEAL + number))
    board = app.top
    first, *others, last = (timed(partial(board.place, square_index(at))) for at in moves)
    figures["the first move"] = first
    figures["a move"] = median(ms for ms, _ in others), max(reads for _, reads in others)
    figures["the last move"] = last
    figures["the result screen"] = timed(board.show_result)
    while app.top is not board:
        app.top.act(Action.BACK)
    figures["high scores"] = timed(lambda: open_scores(app))
    figures["the daily deal"] = timed(lambda: app.open(DailyScreen(app)))
    figures["statistics"] = timed(lambda: app.open(StatisticsScreen(app)))
    return figures


if __name__ == "__main__":
    job, folder, *more = sys.argv[1:]
    if job == "fill":
        fill(Path(folder), int(more[0]))
    print(
        json.dumps({} if job == "fill" else sitting(Path(folder), int(more[0]) if more else None))
    )
