"""A seeded monkey at the keys, the pad and the mouse."""

from functools import lru_cache
from random import Random

import pyxel

from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play import Deal, best_move
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.text.fields import Record
from ishido_retro.ui.scenes import stage
from tools.driver import Driver, WatchedPlatform, seeded_flow
from tools.limits import breach

# A name is given twice where a player would press it more often.
_KEY_NAMES = "UP DOWN DOWN LEFT RIGHT RETURN RETURN SPACE ESCAPE TAB TAB PAGEUP BACKSPACE F10 LCTRL"
_KEY_NAMES += " HOME END KP_4"
_BUTTON_NAMES = "A A B X Y START DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT LEFTSHOULDER RIGHTSHOULDER"
_KEYS = [getattr(pyxel, f"KEY_{name}") for name in _KEY_NAMES.split()]
_BUTTONS = [
    getattr(pyxel, f"GAMEPAD{pad}_BUTTON_{name}")
    for pad in (1, 2)
    for name in _BUTTON_NAMES.split()
]
_LETTERS = "abcdefghijklmnopqrstuvwxyzW019?/ ë石[]#"


@lru_cache(maxsize=1)
def _half_played(deal: int) -> Record:
    match = Match(Setup(), Deal.numbered(deal))
    while match.game.left > 30 and match.game.board.legal_count > 1:
        match.place(best_move(match.game, "novice"))
    return to_record(match)


class Monkey:
    def __init__(self, driver: Driver, seed: int) -> None:
        self.driver, self.app = driver, driver.app
        self.seen: set[tuple[str, str]] = set()
        self._random = Random(seed)

    @classmethod
    def on(cls, scene: str, display: str, seed: int, deal: int | None = None) -> "Monkey":
        app = open_app(LaunchOptions(display), seeded_flow(seed=seed), WatchedPlatform())
        record = _half_played(seed if deal is None else deal)
        stage(app, scene, from_record(record))
        return cls(Driver(app), seed)

    def run(self, inputs: int) -> None:
        for _ in range(inputs):
            self._input()
            display = self.app.look.machine.name
            self.seen.add((display, self.driver.screen))
            if fault := breach(display, self.app.frame(), self.app.palette):
                raise AssertionError(f"{self.driver.screen} on {display}: {fault}")

    def _input(self) -> None:
        driver, random, roll = self.driver, self._random, self._random.random()
        spots = self.app.canvas.hotspots
        if roll < 0.25:
            driver.press(random.choice(_KEYS))
        elif roll < 0.45:
            driver.press(random.choice(_BUTTONS))
        elif roll < 0.55:
            driver.type(random.choice(_LETTERS))
        elif roll < 0.57:
            pyxel.set_btnv(pyxel.MOUSE_WHEEL_Y, random.choice((-9, -1, 1)))
            driver.frame()
        elif roll < 0.62:
            driver.frame(random.choice((17, 200, 3000, 40_000)))
        elif roll < 0.7:
            driver.press(pyxel.KEY_TAB, pyxel.KEY_RETURN)  # on a board, a legal move
        else:
            area = (
                random.choice(spots).area
                if spots and roll < 0.93
                else self.app.look.machine.area.inset(-9, -9)
            )
            driver.point(
                (random.randrange(area.x, area.right), random.randrange(area.y, area.bottom))
            )
            driver.press(pyxel.MOUSE_BUTTON_RIGHT if roll > 0.99 else pyxel.MOUSE_BUTTON_LEFT)

    def find_the_way_out(self) -> None:
        """From any screen, Back leads to the title or the board, once unsaved work is given up."""
        for _ in range(40):
            if len(self.app.screens) == 1:
                return
            if self.driver.offers("discard"):
                self.driver.click("discard")
            else:
                self.driver.press(pyxel.KEY_ESCAPE)
        raise AssertionError(f"no way out of {self.driver.screen}")
