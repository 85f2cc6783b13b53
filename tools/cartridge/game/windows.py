"""A window that fills the screen, a menu of rows, and a question."""

from ishido_retro.engine.widths import Byte
from tools.cartridge.game import art, screen, words
from tools.cartridge.game.hardware import (
    COLUMNS,
    DOWN,
    START,
    UP,
    A,
    B,
    load_bitmap,
    paint,
)
from tools.cartridge.game.interrupt import PAD
from tools.cartridge.game.lettering import CENTRED, FLUSH_LEFT, LINE, MIDDLE
from tools.cartridge.game.screen import DARK, DIM, LIGHT

_HEADING_Y, _PROMPT_Y = 5, 136
_POINTER_BYTES = len(art.POINTERS) // 2


def stepped(value: Byte, is_forward: bool, count: Byte) -> Byte:
    if is_forward:
        return value + 1 if value + 1 < count else 0
    return value - 1 if value else count - 1


def open_window(heading: Byte, prompt: Byte) -> None:
    """Draw an empty window, and leave the screen off until it is filled."""
    screen.switch_off()
    load_bitmap(art.WINDOW)
    LINE.write(heading, MIDDLE, CENTRED)
    LINE.show(_HEADING_Y, 1, COLUMNS - 1, LIGHT, DIM)
    LINE.write(prompt, MIDDLE, CENTRED)
    LINE.show(_PROMPT_Y, 0, COLUMNS, LIGHT, DARK)


def show_line(y: Byte) -> None:
    LINE.show(y, 1, COLUMNS - 1, DARK, LIGHT)


def say(label: Byte, y: Byte) -> None:
    """Show a label, after any that are queued, in the middle of a window's line."""
    LINE.write(label, MIDDLE, CENTRED)
    show_line(y)


class Menu:
    """Rows that are known by their labels, with a pointer to the left of one."""

    def __init__(self) -> None:
        self.rows = bytearray(6)
        self.count: Byte = 0
        self.row: Byte = 0
        self._column: Byte = 0
        self._top: Byte = 0
        self._pitch: Byte = 0

    def begin(self, column: Byte, top: Byte, pitch: Byte) -> None:
        self._column, self._top, self._pitch = column, top, pitch
        self.count = self.row = 0

    def add(self, label: Byte) -> None:
        self.rows[self.count] = label
        self.show_row(self.count)
        self.count += 1

    def show_row(self, row: Byte) -> None:
        """Show a row's label, with whatever else is set on the line."""
        LINE.write(self.rows[row], 8 * self._column + 8, FLUSH_LEFT)
        LINE.show(self._top + row * self._pitch, self._column + 1, COLUMNS - 1, DARK, LIGHT)

    def chosen(self) -> Byte:
        return self.rows[self.row]

    def point_at(self, row: Byte) -> None:
        self._paint_pointer(False)
        self.row = row
        self._paint_pointer(True)

    def _paint_pointer(self, is_shown: bool) -> None:
        address = screen.address_of(self._column, self._top + self.row * self._pitch)
        paint(address, art.POINTERS, is_shown * _POINTER_BYTES, 8)

    def steer(self) -> Byte:
        """Move the pointer until another button is pressed, and answer with that."""
        self._paint_pointer(True)
        while True:
            button = PAD.wait()
            if not button & (UP | DOWN):
                return button
            self.point_at(stepped(self.row, button == DOWN, self.count))

    def choose(self) -> Byte:
        """Switch the screen on, and answer with the row that is chosen, or with NOTHING for B."""
        screen.switch_on()
        while True:
            button = self.steer()
            if button & (A | START | B):
                return words.NOTHING if button == B else self.chosen()


MENU = Menu()


def confirm(action: Byte, warning: Byte) -> bool:
    open_window(words.MENU_HEADING, words.CHOOSE_PROMPT)
    say(warning, 44)
    MENU.begin(6, 68, 14)
    MENU.add(action)
    MENU.add(words.CANCEL)
    MENU.point_at(1)
    return MENU.choose() == action
