"""Players who each have one device, and can only do what it can."""

from itertools import product

import pyxel

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index
from tests.machines.representatives import REPRESENTATIVES
from tests.ui.watching import lines_on


class Hand:
    def __init__(self, driver):
        self.driver, self.app = driver, driver.app

    def menu(self, title, *labels):
        self.open_menu(title)
        self.choose(*labels)

    def play_to_the_end(self):
        """People take the first legal square, and the computer is given its time."""
        match = self.app.top.match
        for _ in range(5000):
            if match.game.over:
                self.driver.wait(1500, 500)
                return match
            if match.seat.is_person:
                self.place(match.game.legal_squares()[0])
            else:
                self.driver.frame(300)
        raise AssertionError("the game never ended")

    def see_the_result(self):
        self.go_on()
        if self.driver.screen == "Fireworks":
            self.go_on()
        assert self.driver.screen == "ResultScreen"
        if "Your name…" in self.labels():
            self.choose("Your name…")
            self.write("Ada")
        self.driver.wait(1500, 500)
        return "\n".join(lines_on(self.app))

    def labels(self):
        return [row.label for row in self.app.top.rows()]

    def row(self, label):
        return next(row for row in self.app.top.rows() if row.label == label)

    def set(self, label, value):
        for _ in range(40):
            if self.row(label).value == value:
                return
            self.turn(label)
        raise AssertionError(f"{label} never came to {value}")


class Mouse(Hand):
    def choose(self, *labels):
        for label in labels:
            while not self.driver.offers(label) and self.driver.offers("▼"):
                self.driver.click("▼")
            self.driver.click(label)

    def open_menu(self, title):
        self.choose(*["Start"] * self.driver.offers("Start"), title)

    def turn(self, label):
        self.driver.click(f"{label}►" if self.row(label).checked is None else label)

    def place(self, square):
        self.driver.click(square)

    def go_on(self):
        self.driver.point(self.app.canvas.squares[square_index("c4")][:2])
        self.driver.pause()
        self.driver.press(pyxel.MOUSE_BUTTON_LEFT)

    def write(self, text):
        self.driver.click(*text, "Done")


class Keyboard(Hand):
    DOWN, RIGHT, NEXT = pyxel.KEY_DOWN, pyxel.KEY_RIGHT, pyxel.KEY_TAB
    CONFIRM, MENU = pyxel.KEY_RETURN, pyxel.KEY_F10

    def _press_until(self, key, arrived):
        for _ in range(100):
            if arrived(self.app.top):
                return
            self.driver.press(key)
        raise AssertionError(f"out of reach on {self.driver.screen}")

    def _go_to(self, label):
        self._press_until(self.DOWN, lambda top: top.rows()[top.chosen(top.rows())].label == label)

    def choose(self, *labels):
        for label in labels:
            self._go_to(label)
            self.go_on()

    def open_menu(self, title):
        self.driver.press(self.MENU)
        if self.driver.screen == "StartMenu":
            self.choose(title)
        else:
            titles = ("Game", "Move", "Oracle", "Options", "Help")
            self.driver.press(*[self.RIGHT] * titles.index(title))

    def turn(self, label):
        self._go_to(label)
        self.driver.press(self.RIGHT)

    def place(self, square):
        if self.app.top.match.mode.shows_legal_squares:
            self._press_until(self.NEXT, lambda top: SQUARE_NAMES[top.cursor] == square)
        else:
            along, across = self.RIGHT, self.DOWN
            if self.app.canvas.layout.upright:
                along, across = across, along
            self._press_until(along, lambda top: SQUARE_NAMES[top.cursor][0] == square[0])
            self._press_until(across, lambda top: SQUARE_NAMES[top.cursor] == square)
        self.go_on()

    def go_on(self):
        self.driver.pause()
        self.driver.press(self.CONFIRM)

    def write(self, text):
        self.driver.type(text)
        self.go_on()


class Pad(Keyboard):
    DOWN, RIGHT = pyxel.GAMEPAD1_BUTTON_DPAD_DOWN, pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT
    NEXT = pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER
    CONFIRM, MENU = pyxel.GAMEPAD1_BUTTON_A, pyxel.GAMEPAD1_BUTTON_START

    def write(self, text):
        for letter in text.lower():
            self._press_until(self.DOWN, lambda top, key=letter: key in top.keys[top.row])
            self._press_until(self.RIGHT, lambda top, key=letter: key == top.key)
            self.go_on()
        self.driver.press(self.MENU)


HANDS = (Mouse, Keyboard, Pad)
# A mouse must find things where each machine has put them. Keys go by its style.
HANDS_ON_MACHINES = [*product(MACHINES, [Mouse]), *product(REPRESENTATIVES, [Keyboard, Pad])]
