"""A driver that times each frame."""

import time
from statistics import median
from typing import NamedTuple

import pyxel

from ishido_retro.play.matches.setup import Setup
from ishido_retro.ui.app import App
from ishido_retro.ui.screens.game.screen import GameScreen
from ishido_retro.ui.screens.starting.opening import start_game
from tools.driver import FRAME_MS, Driver

MEDIAN_MS, WORST_MS = 1, 8


class Frame(NamedTuple):
    ms: float
    working_ms: float  # without waiting for the disk, or for another program


def ms_since(began: float) -> float:
    return 1000 * (time.perf_counter() - began)


class Timed(Driver):
    def __init__(self, app: App) -> None:
        self._frames: list[Frame] = []
        super().__init__(app)

    def frame(self, elapsed_ms: int = FRAME_MS) -> None:
        began, worked = time.perf_counter(), time.thread_time()
        self.loop.step(elapsed_ms)
        self._frames.append(Frame(ms_since(began), 1000 * (time.thread_time() - worked)))
        pyxel.flip()

    def begin(self, setup: Setup) -> GameScreen:
        start_game(self.app, setup, 0)
        self.frame()
        self.take()
        assert isinstance(self.app.top, GameScreen)
        return self.app.top

    def take(self) -> list[Frame]:
        frames, self._frames = self._frames, []
        return frames


def summary(frames: list[Frame]) -> str:
    return f"{median(frame.ms for frame in frames):.2f}/{max(frames).ms:.1f}"
