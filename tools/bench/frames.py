"""Milliseconds to update and draw a frame, as median/worst, saving to a real folder."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from ishido_retro.flow.world import World
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.platforms.main_loop import spare_the_collector
from ishido_retro.play.coach.review import Review
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.storage.folder import FolderStore
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.render import look
from ishido_retro.ui.render.blends import blends_of
from ishido_retro.ui.screens.review.screen import ReviewScreen
from tools.bench.report import print_row, verdict
from tools.bench.timed_frames import MEDIAN_MS, WORST_MS, Frame, Timed, ms_since, summary
from tools.driver import FRAME_MS, seeded_flow

_CHANGE_MS = 100
_MOUSE_MOVES = 60  # short of the end, where par and accuracy take whole frames by design
_WIDTHS = (10, *[11] * 7, 8, 8, 8, 0)


def _play(driver: Timed) -> Iterator[list[Frame]]:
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


def _change_ms(driver: Timed, **change: object) -> float:
    """From cold, as the first time in a run is."""
    for cache in (art.bank, art._atlas, look._chrome, blends_of):
        cache.cache_clear()
    began = time.perf_counter()
    driver.app.flow.preferences.set_for_this_run(**change)
    driver.frame()
    return ms_since(began)


def _changes(driver: Timed, display: str) -> tuple[float, float]:
    """To this machine from another, and the slowest to one of its stonesets."""
    driver.begin(Setup())
    _change_ms(driver, display=next(name for name in MACHINES if name != display))
    machine = _change_ms(driver, display=display)
    usual_last = reversed(MACHINES[display].stonesets)
    return machine, max(_change_ms(driver, stonesets={display: name}) for name in usual_last)


def _measure(driver: Timed, display: str) -> None:
    machine_ms, stones_ms = _changes(driver, display)
    parts = list(_play(driver))
    every = [frame for part in parts for frame in part]
    working = [Frame(frame.working_ms, frame.working_ms) for frame in every]
    misses = verdict(
        median=median(frame.ms for frame in every) < MEDIAN_MS,
        worst=max(every).ms < WORST_MS,
        change=max(machine_ms, stones_ms) < _CHANGE_MS,
    )
    slow = sum(frame.ms >= WORST_MS for frame in every) / len(every)
    summaries = map(summary, (*parts, every, working))
    figures = (f"{slow:.2%}", f"{machine_ms:.0f}", f"{stones_ms:.0f}")
    print_row(_WIDTHS, display, *summaries, *figures, misses)


def run(displays: Sequence[str] = tuple(MACHINES)) -> None:
    print(
        f"Limits: {MEDIAN_MS} ms at the median and {WORST_MS} at worst over all frames,"
        f" and {_CHANGE_MS} to change machine or stones."
    )
    parts = ("idle", "mouse", "master", "review", "replay", "all", "CPU only")
    print_row(_WIDTHS, "", *parts, f"≥{WORST_MS} ms", "machine", "stones", "")
    spare_the_collector()
    for display in displays:
        with tempfile.TemporaryDirectory() as folder:  # kept games would slow the later machines
            flow = seeded_flow(FolderStore(Path(folder)))
            flow.world = World()  # for its stopwatch
            _measure(Timed(open_app(LaunchOptions(display), flow, Platform())), display)
