"""The screen as a bitmap: each of its 360 tiles is its own, after a few for sprites."""

from array import array

from ishido_retro.engine.widths import Byte, Word
from tools.cartridge.game import art
from tools.cartridge.game import hardware as gb
from tools.cartridge.game.hardware import next_frame, paint, peek, poke
from tools.cartridge.game.interrupt import CURSOR, LAST_MOVE, NOWHERE, SPRITE_SHADES

DARK, DIM, PALE, LIGHT = 0, 1, 2, 3

_ON, _TILES_AT_8000, _TALL_SPRITES, _SPRITES, _BACKGROUND = 0x80, 0x10, 4, 2, 1
_SHADES, _FLASHED_SHADES = 0b00_01_10_11, 0b00_00_01_10
_FIRST_TILE = (gb.BITMAP - gb.SPRITE_TILES) // gb.TILE_BYTES
_BANK_CHANGE_LINE = 64  # the tiles of lines 48 to 87 are in both banks, so it need not be exact
_AT_THAT_LINE, _VBLANK_AND_STAT, _SECOND_PALETTE = 0x40, 3, 0x10
_ROW_STARTS = array("H", range(gb.BITMAP, gb.TILE_MAP, gb.COLUMNS * gb.TILE_BYTES))


def switch_off() -> None:
    """It may harm a real screen to be switched off outside the vertical blank."""
    if peek(gb.LCDC) & _ON:
        poke(gb.IE, 0)  # an interrupt could outlast the blank
        while peek(gb.LY) != gb.FIRST_BLANK_LINE:
            pass
        poke(gb.LCDC, 0)
    CURSOR.y = LAST_MOVE.y = NOWHERE
    for sprite in range(4):
        poke(gb.OAM + 4 * sprite, NOWHERE)


def switch_on() -> None:
    if not peek(gb.LCDC) & _ON:
        poke(gb.LCDC, _ON | _TILES_AT_8000 | _TALL_SPRITES | _SPRITES | _BACKGROUND)
        poke(gb.IF, 0)
        poke(gb.IE, _VBLANK_AND_STAT)


def prepare() -> None:
    """Set all of video memory and its registers, none of which is known at power-on."""
    poke(gb.IE, 0)
    switch_off()
    for at in range(160):
        poke(gb.OAM + at, 0)
    for sprite in range(4):
        poke(gb.OAM + 4 * sprite + 2, 2 * sprite)
        poke(gb.OAM + 4 * sprite + 3, sprite // 2 * _SECOND_PALETTE)
    for at in range(len(art.SPRITES)):
        poke(gb.SPRITE_TILES + at, art.SPRITES[at])
    for row in range(gb.ROWS):
        for column in range(gb.COLUMNS):
            poke(gb.TILE_MAP + 32 * row + column, (_FIRST_TILE + gb.COLUMNS * row + column) & 255)
    poke(gb.SCX, 0)
    poke(gb.SCY, 0)
    poke(gb.LYC, _BANK_CHANGE_LINE)
    poke(gb.STAT, _AT_THAT_LINE)
    poke(gb.BGP, _SHADES)
    poke(gb.OBP1, SPRITE_SHADES)


def address_of(column: Byte, y: Byte) -> Word:
    return _ROW_STARTS[y // 8] + column * gb.TILE_BYTES + y % 8 * 2


def stamp(stamps: bytes, start: Word, column: Byte, y: Byte, rows: Byte) -> None:
    """Paint a picture that is two tiles wide."""
    address = address_of(column, y)
    paint(address, stamps, start, rows)
    paint(address + gb.TILE_BYTES, stamps, start + 3 * rows, rows)


def pause(frames: Byte) -> None:
    for _ in range(frames):
        next_frame()


def glow(frames: Byte) -> None:
    next_frame()
    poke(gb.BGP, _FLASHED_SHADES)
    pause(frames)
    poke(gb.BGP, _SHADES)
