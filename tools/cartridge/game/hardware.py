"""The thin layer over the Game Boy. The cartridge has these functions from start.s and hardware.h.

Here they work on a model of its memory, so that the same program also runs under CPython.
"""

from collections.abc import Callable

from ishido_retro.engine.widths import Byte, Word

A, B, SELECT, START, RIGHT, LEFT, UP, DOWN = 1, 2, 4, 8, 16, 32, 64, 128

RAM_ENABLE, SPRITE_TILES, BITMAP, TILE_MAP, BATTERY_RAM, OAM = (
    0,
    0x8000,
    0x8180,
    0x9800,
    0xA000,
    0xFE00,
)
IF, NR50, NR51, NR52, WAVE_RAM = 0xFF0F, 0xFF24, 0xFF25, 0xFF26, 0xFF30
LCDC, STAT, SCY, SCX, LY, LYC = 0xFF40, 0xFF41, 0xFF42, 0xFF43, 0xFF44, 0xFF45
BGP, OBP0, OBP1, IE = 0xFF47, 0xFF48, 0xFF49, 0xFFFF
REGISTERS = 0xFF00

COLUMNS, ROWS, TILE_BYTES = 20, 18, 16
FIRST_BLANK_LINE = 144


class Model:
    def __init__(self) -> None:
        self.memory = bytearray(0x10000)
        self.memory[LY] = FIRST_BLANK_LINE
        self.buttons = 0
        self.at_each_frame: Callable[[], object] = lambda: None


MODEL = Model()


def peek(address: Word) -> Byte:
    return MODEL.memory[address]


def poke(address: Word, value: Byte) -> None:
    MODEL.memory[address] = value


def read_buttons() -> Byte:
    return MODEL.buttons


def next_frame() -> None:
    """Sleep until the vertical blank's interrupt has run. The screen must be on."""
    MODEL.at_each_frame()


def load_bitmap(tiles: bytes) -> None:
    """Fill the screen, which must be off."""
    MODEL.memory[BITMAP:TILE_MAP] = tiles


def paint(address: Word, source: bytes | bytearray, start: Word, rows: Byte) -> None:
    """Paint down a strip of eight pixels, each row when video memory is free.

    A row has three bytes: the pixels to keep, and the two planes.
    """
    for at in range(start, start + 3 * rows, 3):
        for plane in (0, 1):
            MODEL.memory[address + plane] &= source[at]
            MODEL.memory[address + plane] |= source[at + 1 + plane]
        address += 2 if (address + 2) % TILE_BYTES else 2 + (COLUMNS - 1) * TILE_BYTES
