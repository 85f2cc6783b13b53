"""What happens in every vertical blank, even while the computer thinks: sprites, buttons, sound."""

from ishido_retro.engine.widths import Byte, Word
from tools.cartridge import music
from tools.cartridge.game import art
from tools.cartridge.game.hardware import (
    DOWN,
    LEFT,
    OAM,
    OBP0,
    REGISTERS,
    RIGHT,
    UP,
    next_frame,
    poke,
    read_buttons,
)

NOWHERE = 0  # as a sprite's y
SPRITE_X, SPRITE_Y = 8, 16  # of the screen's corner
SPRITE_SHADES, _BLINKED_SHADES = 0b00_01_11_00, 0b11_01_00_00

_DIRECTIONS = LEFT | RIGHT | UP | DOWN
_FRAMES_BEFORE_REPEAT, _FRAMES_BETWEEN_REPEATS = 16, 5
_QUEUE = 4
_NO_SOUND = 255


class Marker:
    """A mark of two sprites."""

    def __init__(self) -> None:
        self.x: Byte = 0
        self.y: Byte = NOWHERE
        self._shown_x: Byte = 0
        self._shown_y: Byte = NOWHERE

    def show(self, entry: Word, glides: bool) -> None:
        if not glides or self.y == NOWHERE or self._shown_y == NOWHERE:
            self._shown_x, self._shown_y = self.x, self.y
        else:
            self._shown_x = _halfway(self._shown_x, self.x)
            self._shown_y = _halfway(self._shown_y, self.y)
        poke(entry, self._shown_y)
        poke(entry + 1, self._shown_x)
        poke(entry + 4, self._shown_y)
        poke(entry + 5, self._shown_x + 8)


def _halfway(start: Byte, goal: Byte) -> Byte:
    return (start + goal + (start < goal)) // 2


class Pad:
    """Queues presses. The interrupt writes one end and the program the other."""

    def __init__(self) -> None:
        self.frames: Word = 0
        self.luck: Word = 0  # stirred by when each button was pressed
        self.is_awaited = False  # for whoever plays it in an emulator
        self._held: Byte = 0
        self._until_repeat: Byte = 0
        self._queue = bytearray(_QUEUE)
        self._first: Byte = 0
        self._last: Byte = 0

    def read(self) -> None:
        self.frames = (self.frames + 1) & 0xFFFF
        held = read_buttons()
        fresh, self._held = held & ~self._held, held
        if fresh:
            self.luck = (self.luck * 33 + self.frames) & 0xFFFF
            self._until_repeat = _FRAMES_BEFORE_REPEAT
        elif self._until_repeat:
            self._until_repeat -= 1
        else:
            fresh, self._until_repeat = held & _DIRECTIONS, _FRAMES_BETWEEN_REPEATS
        after = (self._last + 1) % _QUEUE
        if fresh and after != self._first:
            self._queue[self._last] = fresh & -fresh  # one button at a time
            self._last = after

    def take(self) -> Byte:
        """Answer with the next button pressed, or 0."""
        if self._first == self._last:
            return 0
        button = self._queue[self._first]
        self._first = (self._first + 1) % _QUEUE
        return button

    def is_idle_for(self, frames: Byte) -> bool:
        """Sleep so long, unless a button is pressed."""
        self.is_awaited = True
        while frames and self._first == self._last:
            next_frame()
            frames -= 1
        self.is_awaited = False
        return frames == 0

    def wait(self) -> Byte:
        """Sleep until a button is pressed, and answer with it."""
        while self._first == self._last:
            self.is_awaited = True
            next_frame()
        self.is_awaited = False
        return self.take()


class Speaker:
    def __init__(self) -> None:
        self.wanted: Byte = art.SILENCE
        self._at: Word = 0
        self._wait: Byte = 0

    def play_on(self) -> None:
        if self.wanted != _NO_SOUND:
            self._at, self._wait, self.wanted = art.SOUND_STARTS[self.wanted], 0, _NO_SOUND
        while self._wait == 0:
            register = art.SOUNDS[self._at]
            if register == music.END:
                return
            poke(REGISTERS + register, art.SOUNDS[self._at + 1])
            self._wait = art.SOUNDS[self._at + 2]
            self._at += 3
        self._wait -= 1


CURSOR, LAST_MOVE, PAD, SPEAKER = Marker(), Marker(), Pad(), Speaker()


def every_frame() -> None:
    CURSOR.show(OAM, True)  # first, as sprites may be touched only in the blank
    LAST_MOVE.show(OAM + 8, False)
    poke(OBP0, _BLINKED_SHADES if PAD.frames & 16 else SPRITE_SHADES)
    PAD.read()
    SPEAKER.play_on()
