"""A real window under Xvfb, beside an empty Pyxel program and a game with fewer machines."""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.window import FPS
from ishido_retro.ui.render.sizing import shown_size
from tools.bench.lone_machine import copy_of_game
from tools.bench.report import print_row, verdict
from tools.xvfb import VirtualScreen

_STARTS, _IDLE_RUNS, _IDLE_FRAMES = 11, 3, 120
_TIMES_EMPTY = 2.2
_TIMES_ALONE = 1.05  # in calls, as the time of a start wanders by more than this
_WIDTHS = (10, 20, 20, 24, 18, 18, 0)
_WATCH = """
import os, time, pyxel
run, marks = pyxel.run, []
def watched(update, draw):
    def timed():
        if pyxel.frame_count in (1, 60, {frames}):
            marks.append([time.time(), time.process_time()])
        if pyxel.frame_count == {frames}:
            print(marks, flush=True)
            os._exit(0)
        update()
    run(timed, draw)
pyxel.run = watched
"""
_COUNT = """
import cProfile, os, pyxel
profile = cProfile.Profile()
def counted(update, draw):
    update()
    profile.disable()
    print(sum(entry.callcount for entry in profile.getstats()), flush=True)
    os._exit(0)
pyxel.run = counted
profile.enable()
"""
_EMPTY = "pyxel.init({}, {}, fps={}, display_scale=1); pyxel.run(lambda: None, lambda: None)"
_GAME = "from ishido_retro.cli import main; main({})"


class _Program(NamedTuple):
    screen: VirtualScreen
    folder: Path  # Python imports from here first
    text: str

    def _output(self, preamble: str) -> str:
        command = [sys.executable, "-c", preamble + self.text]
        return self.screen.start(command, stdout=-1, cwd=self.folder).communicate()[0]

    def _marks(self, frames: int) -> list[list[float]]:
        """Seconds since the launch, and of CPU, at the first frame, the 60th and the last."""
        began = time.time()
        marks = json.loads(self._output(_WATCH.format(frames=frames)))
        return [[wall - began, cpu] for wall, cpu in marks]

    def calls_to_first_frame(self) -> int:
        return int(self._output(_COUNT))

    def first_frame_ms(self) -> float:
        return 1000 * self._marks(1)[0][0]

    def idle_frame_ms(self) -> float:
        _, start, end = self._marks(60 + _IDLE_FRAMES)
        return 1000 * (end[1] - start[1]) / _IDLE_FRAMES


def _medians(
    measure: Callable[[_Program], float], programs: Sequence[_Program], runs: int
) -> list[float]:
    """They take turns, so that a busy moment on the machine falls on all."""
    rounds = [list(map(measure, programs)) for _ in range(runs)]
    return list(map(median, zip(*rounds, strict=True)))


def _against(ours: float, theirs: float, decimals: int) -> str:
    return f"{ours:.{decimals}f}/{theirs:.{decimals}f}: {ours / theirs:.2f}×"


def _measure(screen: VirtualScreen, whole: Path, display: str) -> None:
    lone = copy_of_game(whole.with_name(display), display)
    empty = _Program(screen, whole, _EMPTY.format(*shown_size(MACHINES[display], False), FPS))

    def programs(*flags: str) -> list[_Program]:
        game = _GAME.format(["--display", display, "--data-dir", "data", *flags])
        return [_Program(screen, whole, game), empty, _Program(screen, lone, game)]

    first, *others_first = _medians(_Program.first_frame_ms, programs(), _STARTS)
    calls, lone_calls = map(_Program.calls_to_first_frame, programs()[::2])
    idle, *others_idle = _medians(_Program.idle_frame_ms, programs("--deal", "1"), _IDLE_RUNS)
    print_row(
        _WIDTHS,
        display,
        *(_against(first, other, 0) for other in others_first),
        _against(calls, lone_calls, 0),
        *(_against(idle, other, 1) for other in others_idle),
        verdict(
            empty=first < _TIMES_EMPTY * others_first[0], alone=calls < _TIMES_ALONE * lone_calls
        ),
    )
    for folder in (lone, whole / "data"):
        shutil.rmtree(folder, ignore_errors=True)  # a start with no move stores nothing


def run(displays: Sequence[str] = tuple(MACHINES)) -> None:
    if not all(map(shutil.which, ("Xvfb", "xdotool", "openbox"))):
        print("not measured: it needs Xvfb, xdotool and openbox")
        return
    print(
        f"Milliseconds, the game's/the other's. Alone is a copy with not {len(MACHINES)} machines"
        " but this, the default and the phone's.\nLimits for the first frame:"
        f" {_TIMES_EMPTY}× the empty program's time, and {_TIMES_ALONE}× the calls made alone."
    )
    firsts = ("first frame/empty", "first frame/alone", "calls to it/alone")
    print_row(_WIDTHS, "", *firsts, "idle CPU/empty", "idle CPU/alone", "")
    with VirtualScreen(800, 600) as screen, tempfile.TemporaryDirectory() as folder:
        screen.environment["SDL_AUDIODRIVER"] = "dummy"
        whole = copy_of_game(Path(folder, "whole"))
        for display in displays:
            _measure(screen, whole, display)
