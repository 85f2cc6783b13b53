"""Milliseconds to update and draw a frame, as median/worst, saving to a real folder."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pyxel

from ishido_retro.flow.world import World
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.platforms.main_loop import spare_the_collector
from ishido_retro.play.coach.review import Review
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.storage.folder import FolderStore
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.render import look
from ishido_retro.ui.render.blends import blends_of
from ishido_retro.ui.screens.game.screen import GameScreen
from ishido_retro.ui.screens.review.screen import ReviewScreen
from ishido_retro.ui.screens.starting.opening import start_game
from tools.bench.report import print_row, verdict
from tools.driver import FRAME_MS, Driver, seeded_flow

_MEDIAN_MS, _WORST_MS, _CHANGE_MS = 1, 8, 100
_MOUSE_MOVES = 60  # short of the end, where par and accuracy take whole frames by design
_WIDTHS = (10, *[11] * 7, 8, 8, 8, 0)


class _Frame(NamedTuple):
    ms: float
    working_ms: float  # without waiting for the disk, or for another program


def _ms_since(began: float) -> float:
    return 1000 * (time.perf_counter() - began)


class _Timed(Driver):
    def __init__(self, app: App) -> None:
        self._frames: list[_Frame] = []
        super().__init__(app)

    def frame(self, elapsed_ms: int = FRAME_MS) -> None:
        began, worked = time.perf_counter(), time.thread_time()
        self.loop.step(elapsed_ms)
        self._frames.append(_Frame(_ms_since(began), 1000 * (time.thread_time() - worked)))
        pyxel.flip()

    def begin(self, setup: Setup) -> GameScreen:
        start_game(self.app, setup, 0)
        self.frame()
        self.take()
        assert isinstance(self.app.top, GameScreen)
        return self.app.top

    def take(self) -> list[_Frame]:
        frames, self._frames = self._frames, []
        return frames


def _play(driver: _Timed) -> Iterator[list[_Frame]]:
    game = driver.begin(Setup()).match.game
    driver.wait(300 * FRAME_MS, FRAME_MS)
    yield driver.take()
    while game.board.move_count < _MOUSE_MOVES:
        for square in game.legal_squares():
            driver.hover(square)
            driver.frame()
        driver.click(game.legal_squares()[0])
    yield driver.take()
    match = driver.begin(Setup(seats=(Seat(MASTER),))).match
    while not match.game.over:
        driver.frame()
    yield driver.take()
    driver.app.open(screen := ReviewScreen(driver.app, Review(match)))
    while not screen.reviewing.review.done:
        driver.frame()
    yield driver.take()
    screen.reviewing.switch()
    while screen.reviewing.playback.is_playing:
        driver.frame()
    yield driver.take()


def _change_ms(driver: _Timed, **change: object) -> float:
    """From cold, as the first time in a run is."""
    for cache in (art.bank, art._atlas, look._chrome, blends_of):
        cache.cache_clear()
    began = time.perf_counter()
    driver.app.flow.preferences.set_for_this_run(**change)
    driver.frame()
    return _ms_since(began)


def _changes(driver: _Timed, display: str) -> tuple[float, float]:
    """To this machine from another, and the slowest to one of its stonesets."""
    driver.begin(Setup())
    _change_ms(driver, display=next(name for name in MACHINES if name != display))
    machine = _change_ms(driver, display=display)
    usual_last = reversed(MACHINES[display].stonesets)
    return machine, max(_change_ms(driver, stonesets={display: name}) for name in usual_last)


def _summary(frames: list[_Frame]) -> str:
    return f"{median(frame.ms for frame in frames):.2f}/{max(frames).ms:.1f}"


def _measure(driver: _Timed, display: str) -> None:
    machine_ms, stones_ms = _changes(driver, display)
    parts = list(_play(driver))
    every = [frame for part in parts for frame in part]
    working = [_Frame(frame.working_ms, frame.working_ms) for frame in every]
    misses = verdict(
        median=median(frame.ms for frame in every) < _MEDIAN_MS,
        worst=max(every).ms < _WORST_MS,
        change=max(machine_ms, stones_ms) < _CHANGE_MS,
    )
    slow = sum(frame.ms >= _WORST_MS for frame in every) / len(every)
    summaries = map(_summary, (*parts, every, working))
    figures = (f"{slow:.2%}", f"{machine_ms:.0f}", f"{stones_ms:.0f}")
    print_row(_WIDTHS, display, *summaries, *figures, misses)


def run(displays: Sequence[str] = tuple(MACHINES)) -> None:
    print(
        f"Limits: {_MEDIAN_MS} ms at the median and {_WORST_MS} at worst over all frames,"
        f" and {_CHANGE_MS} to change machine or stones."
    )
    parts = ("idle", "mouse", "master", "review", "replay", "all", "CPU only")
    print_row(_WIDTHS, "", *parts, f"≥{_WORST_MS} ms", "machine", "stones", "")
    spare_the_collector()
    for display in displays:
        with tempfile.TemporaryDirectory() as folder:  # kept games would slow the later machines
            flow = seeded_flow(FolderStore(Path(folder)))
            flow.world = World()  # for its stopwatch
            _measure(_Timed(open_app(LaunchOptions(), flow, Platform())), display)
