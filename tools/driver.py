"""Plays the real game with no window, through Pyxel's own keys, buttons and mouse."""

import os
from functools import cache
from random import Random

import pyxel

from ishido_retro.graphics.geometry import Point
from ishido_retro.platforms.main_loop import MainLoop
from ishido_retro.storage.library import Library
from ishido_retro.storage.settings import Settings
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.app import App
from ishido_retro.ui.scenes import Stage

FRAME_MS = 17


class Rehearsal(Stage):
    """A home whose clock, deals and identities are the same on every run."""

    def __init__(self, kiosk: bool = False, touch: bool = False, seed: int = 0) -> None:
        self.kiosk, self.touch, self.can_quit = kiosk, touch, not kiosk
        self.errors: list[str] = []
        self._random = Random(seed)
        self._moment = 0

    def moment(self) -> int:
        self._moment += 1
        return self._moment

    def new_deal(self) -> int:
        return self._random.randrange(100_000)

    def new_identity(self) -> str:
        return self._random.randbytes(8).hex()

    def log_error(self, report: str) -> None:
        self.errors.append(report)


@cache
def _runner() -> MainLoop:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    folder = os.getcwd()
    runner = MainLoop(App(Stage(), Library(MemoryStore()), Settings()), headless=True)
    os.chdir(folder)  # Pyxel moved it
    return runner


class Driver:
    def __init__(self, app: App) -> None:
        self.app, self.runner = app, _runner()
        self.runner.attach(app)
        self.frame()

    @property
    def screen(self) -> str:
        return type(self.app.top).__name__

    def frame(self, elapsed_ms: int = FRAME_MS) -> None:
        self.runner.step(elapsed_ms)
        pyxel.flip()

    def wait(self, total_ms: int, step_ms: int = 250) -> None:
        for _ in range(total_ms // step_ms):
            self.frame(step_ms)

    def press(self, *keys: int) -> None:
        for key in keys:
            for down in (True, False):
                pyxel.set_btn(key, down)
                self.frame()

    def type(self, text: str) -> None:
        for letter in text:
            pyxel.set_input_text(letter)
            self.press(ord(letter.lower()) if letter.isascii() else pyxel.KEY_F12)

    def point(self, point: Point) -> None:
        """Put the mouse on the window's pixel that shows this one of the frame's."""
        width, height = self.app.look.machine.size
        x, y = (point[0] + 0.5) * pyxel.width / width, (point[1] + 0.5) * pyxel.height / height
        pyxel.set_mouse_pos(int(x), int(y))

    def offers(self, name: str) -> bool:
        return any(spot.name == name for spot in self.app.canvas.hotspots)

    def hover(self, name: str) -> None:
        areas = [spot.area for spot in self.app.canvas.hotspots if spot.name == name]
        if not areas:
            raise LookupError(f"{self.screen} does not offer {name!r}")
        self.point((areas[-1].x + areas[-1].w // 2, areas[-1].y + areas[-1].h // 2))

    def click(self, *names: str) -> None:
        for name in names:
            self.hover(name)
            self.press(pyxel.MOUSE_BUTTON_LEFT)
