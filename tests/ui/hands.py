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

    def menu(self, menu, *ids):
        self.open_menu(menu)
        self.choose(*ids)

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
        if self.driver.screen == "Finale":
            self.go_on()
        assert self.driver.screen == "ResultScreen"
        if "your-name" in self.ids():
            self.choose("your-name")
            self.write("Ada")
        self.driver.wait(1500, 500)
        return "\n".join(lines_on(self.app))

    def read_the_oracle(self):
        while self.driver.screen.endswith("Reading"):
            self.turn_page()

    def turn_page(self):
        self.go_on()

    def ids(self):
        return [row.id for row in self.app.top.rows()]

    def row(self, id):
        return next(row for row in self.app.top.rows() if row.id == id)

    def set(self, id, option):
        """Step a row until it has an option, such as a number or a mode."""
        for _ in range(40):
            if self.row(id).option == option:
                return
            self.turn(id)
        raise AssertionError(f"{id} never came to {option}")


class Mouse(Hand):
    def choose(self, *ids):
        for id in ids:
            while not self.driver.offers(id) and self.driver.offers("scroll-down"):
                self.driver.click("scroll-down")
            self.driver.click(id)

    def turn_page(self):
        self.driver.click(next(filter(self.driver.offers, ("go-on", "next", "ok"))))

    def open_menu(self, menu):
        self.choose(*["menus"] * self.driver.offers("menus"), f"{menu}-menu")

    def turn(self, id):
        self.driver.click(f"{id}►" if self.row(id).checked is None else id)

    def place(self, square):
        self.driver.click(square)

    def go_on(self):
        self.driver.point(self.app.canvas.squares[square_index("c4")][:2])
        self.driver.pause()
        self.driver.press(pyxel.MOUSE_BUTTON_LEFT)

    def write(self, text):
        self.driver.click(*text.lower(), "done")


class Finger(Mouse):
    """It never hovers: it is nowhere until it comes down."""

    def stroke(self, *points):
        """Come down on the first point, pass the others a frame apart, and lift at the last."""
        self.driver.pause()
        pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, True)
        for point in points[:-1] or points:
            self.driver.point(point)
            self.driver.frame()
        self.driver.point(points[-1])
        pyxel.set_btn(pyxel.MOUSE_BUTTON_LEFT, False)
        self.driver.frame()

    def draw(self, *pixels):
        """Make a stroke through the middles of these pixels of the editor's grid."""
        areas = map(self.app.top.grid.area_of, pixels)
        self.stroke(*((x + width // 2, y + height // 2) for x, y, width, height in areas))

    def place(self, square):
        self.driver.click(square, square)


class Keyboard(Hand):
    DOWN, RIGHT, NEXT = pyxel.KEY_DOWN, pyxel.KEY_RIGHT, pyxel.KEY_TAB
    CONFIRM, MENU = pyxel.KEY_RETURN, pyxel.KEY_F10

    def _press_until(self, key, arrived):
        for _ in range(100):
            if arrived(self.app.top):
                return
            self.driver.press(key)
        raise AssertionError(f"out of reach on {self.driver.screen}")

    def _go_to(self, id):
        self._press_until(self.DOWN, lambda top: top.rows()[top.chosen(top.rows())].id == id)

    def choose(self, *ids):
        for id in ids:
            self._go_to(id)
            self.go_on()

    def open_menu(self, menu):
        self.driver.press(self.MENU)
        if self.driver.screen == "StartMenu":
            self.choose(f"{menu}-menu")
        else:
            menus = [each.id for each in self.app.screens.bottom.menus]
            self.driver.press(*[self.RIGHT] * menus.index(menu))

    def turn(self, id):
        self._go_to(id)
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
