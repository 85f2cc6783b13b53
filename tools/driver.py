"""Plays the real game with no window, through Pyxel's own keys, buttons and mouse."""

import os
from bisect import bisect_left
from functools import cache
from random import Random

import pyxel

from ishido_retro.flow.flow import Flow
from ishido_retro.graphics.geometry import Point
from ishido_retro.language.messages import in_english
from ishido_retro.platforms.main_loop import MainLoop
from ishido_retro.storage.stores import MemoryStore, Store
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.pointer import DOUBLE_CLICK_MS
from ishido_retro.ui.routes import new_app
from ishido_retro.ui.scenes.staging import StagedWorld

FRAME_MS = 17


class SeededWorld(StagedWorld):
    """Its deals and identities differ from one another, and are the same on every run."""

    def __init__(self, seed: int = 0) -> None:
        super().__init__()
        self._deals, self._identities = Random(seed), Random(f"identities {seed}")

    def random_deal(self) -> int:
        return self._deals.randrange(100_000)

    def new_identity(self) -> str:
        return self._identities.randbytes(8).hex()


class WatchedPlatform(Platform):
    """Keeps the errors that a kiosk would log."""

    def __init__(self, touch: bool = False, can_quit: bool = True) -> None:
        self.touch, self.can_quit = touch, can_quit
        self.errors: list[str] = []

    def log_error(self, report: str) -> None:
        self.errors.append(report)


def seeded_flow(store: Store | None = None, kiosk: bool = False, seed: int = 0) -> Flow:
    return Flow(store or MemoryStore(), SeededWorld(seed), kiosk)


@cache
@in_english()  # or its stand-in app would change the language
def headless_loop() -> MainLoop:
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    folder = os.getcwd()
    loop = MainLoop(new_app(seeded_flow(), Platform()), headless=True)
    os.chdir(folder)  # Pyxel moved it
    return loop


class Driver:
    def __init__(self, app: App) -> None:
        self.app, self.loop = app, headless_loop()
        self.loop.attach(app)
        self.frame()

    @property
    def screen(self) -> str:
        return type(self.app.top).__name__

    def frame(self, elapsed_ms: int = FRAME_MS) -> None:
        self.loop.step(elapsed_ms)
        pyxel.flip()

    def wait(self, total_ms: int, step_ms: int = 250) -> None:
        for _ in range(total_ms // step_ms):
            self.frame(step_ms)

    def press(self, *keys: int) -> None:
        for key in keys:
            for down in (True, False):
                pyxel.set_btn(key, down)
                self.frame()

    def chord(self, modifier: int, key: int) -> None:
        pyxel.set_btn(modifier, True)
        self.press(key)
        pyxel.set_btn(modifier, False)
        self.frame()

    def turn_wheel(self, notches: int) -> None:
        pyxel.set_btnv(pyxel.MOUSE_WHEEL_Y, notches)
        self.frame()

    def type(self, text: str) -> None:
        for letter in text:
            pyxel.set_input_text(letter)
            self.press(ord(letter.lower()) if letter.isascii() else pyxel.KEY_F12)

    def point(self, point: Point) -> None:
        """Put the mouse on the window's pixel that shows this one of the frame's."""
        to_frame = self.loop.window.to_frame
        x = bisect_left(range(pyxel.width), point[0], key=lambda x: to_frame(x, 0)[0])
        y = bisect_left(range(pyxel.height), point[1], key=lambda y: to_frame(0, y)[1])
        pyxel.set_mouse_pos(x, y)

    def offers(self, id: str) -> bool:
        return any(spot.id == id for spot in self.app.canvas.hotspots)

    def hover(self, id: str) -> None:
        areas = [spot.area for spot in self.app.canvas.hotspots if spot.id == id]
        if not areas:
            raise LookupError(f"{self.screen} does not offer {id!r}")
        self.point((areas[-1].x + areas[-1].w // 2, areas[-1].y + areas[-1].h // 2))

    def pause(self) -> None:
        """Long enough that the next click or press is not the second of a double one."""
        self.app.pointer.tick(DOUBLE_CLICK_MS)
        self.app.double_press.tick(DOUBLE_CLICK_MS)

    def click(self, *ids: str) -> None:
        for id in ids:
            self.hover(id)
            self.pause()
            self.press(pyxel.MOUSE_BUTTON_LEFT)
