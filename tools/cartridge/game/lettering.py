"""Writes a line: labels are queued, set on it together, and then it is shown."""

from ishido_retro.engine.widths import Byte, Word
from tools.cartridge.game import hardware, words
from tools.cartridge.game.screen import address_of

FLUSH_LEFT, CENTRED, FLUSH_RIGHT = 0, 1, 2
MIDDLE = 80


class Line:
    def __init__(self) -> None:
        self.language: Byte = 0
        self._pixels = bytearray(8 * (hardware.COLUMNS + 1))  # eight rows of each column
        self._queue = bytearray(24)
        self._queued: Byte = 0
        self._strip = bytearray(8 * 3)

    def add(self, label: Byte) -> None:
        self._queue[self._queued] = label
        self._queued += 1

    def add_number(self, number: Byte, figures: Byte, fewest: Byte) -> None:
        """Queue a number below 100 in small or large figures."""
        if number >= 10 or fewest > 1:
            self.add(figures + number // 10)
        self.add(figures + number % 10)

    def add_digits(self, digits: bytearray, figures: Byte, fewest: Byte) -> None:
        """Queue a number that is kept as digits, the units first."""
        count: Byte = len(digits)
        while count > fewest and digits[count - 1] == 0:
            count -= 1
        while count:
            count -= 1
            self.add(figures + digits[count])

    def add_with(self, sentence: Byte, number: Byte) -> None:
        """Queue a sentence with a number in its blank."""
        self.add(sentence)
        self.add_number(number, words.DIGITS, 1)
        self.add(sentence + 1)

    def set(self, anchor: Byte, alignment: Byte) -> None:
        """Set the queued labels on the line."""
        first: Word = self.language * words.LABEL_COUNT
        width: Byte = 0
        for at in range(self._queued):
            width += words.WIDTHS[first + self._queue[at]]
        x: Byte = anchor - width * alignment // 2
        for at in range(self._queued):
            label: Word = first + self._queue[at]
            self._stencil(words.STARTS[label], (words.WIDTHS[label] + 7) // 8 * 8, x)
            x += words.WIDTHS[label]
        self._queued = 0

    def write(self, label: Byte, anchor: Byte, alignment: Byte) -> None:
        self.add(label)
        self.set(anchor, alignment)

    def _stencil(self, start: Word, size: Byte, x: Byte) -> None:
        at: Byte = x // 8 * 8
        for offset in range(size):
            pixels = words.STENCILS[start + offset]
            if pixels:
                spread: Word = pixels << 8 >> x % 8
                self._pixels[at] |= spread >> 8
                self._pixels[at + 8] |= spread & 255
            at += 1

    def show(self, y: Byte, first: Byte, stop: Byte, ink: Byte, paper: Byte) -> None:
        """Paint these columns, which must hold all that was set, and leave them clear."""
        low_paper, high_paper = 255 * (paper & 1), 255 * (paper >> 1 & 1)
        low_change, high_change = 255 * ((ink ^ paper) & 1), 255 * ((ink ^ paper) >> 1 & 1)
        address: Word = address_of(first, y)
        at: Byte = 8 * first
        for _ in range(first, stop):
            row: Byte = 1
            while row < len(self._strip):
                pixels, self._pixels[at] = self._pixels[at], 0
                self._strip[row] = low_paper ^ pixels & low_change
                self._strip[row + 1] = high_paper ^ pixels & high_change
                row += 3
                at += 1
            hardware.paint(address, self._strip, 0, 8)
            address += hardware.TILE_BYTES


LINE = Line()
