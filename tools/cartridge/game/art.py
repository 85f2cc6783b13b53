"""The pictures and the sounds, as tables."""

from array import array
from itertools import accumulate

from ishido_retro.engine.stones import KINDS
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import Picture
from ishido_retro.machines.gameboy import GAMEBOY
from tools.cartridge import music, pictures
from tools.cartridge.pictures import as_stamp, as_tiles, in_a_cell

_LAYOUT, _BOARD = GAMEBOY.layout, pictures.board()
CELL_WIDTH, CELL_HEIGHT = _LAYOUT.cell
SIDE_COLUMN = _LAYOUT.touchstone[0] // 8
TOUCHSTONE_Y, POUCH_Y = _LAYOUT.touchstone[1], _LAYOUT.pouch.first_mark[1]
PEBBLES_ACROSS, PEBBLE_HEIGHT = _LAYOUT.pouch.columns, _LAYOUT.pouch.pitch[1]

TITLE = as_tiles(pictures.title_under(Rect(76, 74, 82, 62)))
WINDOW = as_tiles(pictures.window())
BOARD = as_tiles(_BOARD)


def _at_the_side(y: int, height: int, *placed: tuple[Picture, int]) -> bytes:
    part = _BOARD.crop(8 * SIDE_COLUMN, y, 16, height)
    for picture, x in placed:
        part = part.under(in_a_cell(picture, x % 16, part.size))
    return as_stamp(part)


# A square starts at a tile's edge or half way across one, so each stone is here both ways.
FOUR_WAY_MARK, STAMP_BYTES = KINDS, 2 * CELL_HEIGHT * 3
_STONES = [*map(pictures.stone, range(KINDS))]
STONES = b"".join(
    as_stamp(in_a_cell(each, x)) for each in (*_STONES, pictures.mark("made")) for x in (0, 4)
)
TOUCHSTONES = b"".join(
    [_at_the_side(TOUCHSTONE_Y, CELL_HEIGHT, (each, _LAYOUT.touchstone[0])) for each in _STONES]
) + _at_the_side(TOUCHSTONE_Y, CELL_HEIGHT)

_PEBBLES = [
    (pictures.mark("stone-left"), _LAYOUT.pouch.first_mark[0] + at * _LAYOUT.pouch.pitch[0])
    for at in range(PEBBLES_ACROSS)
]
POUCH_ROWS = b"".join(
    _at_the_side(POUCH_Y, PEBBLE_HEIGHT, *_PEBBLES[:count]) for count in range(PEBBLES_ACROSS + 1)
)

_POINTER = in_a_cell(pictures.mark("menu-cursor"), 0, (8, 8))
_PAPER = Picture.blank(8, 8, GAMEBOY.theme.paper)
POINTERS = as_stamp(_PAPER) + as_stamp(_PAPER.under(_POINTER))

# A sprite's colour 0 is clear, so its darkest shade is colour 1.
SPRITES = b"".join(
    as_tiles(in_a_cell(pictures.mark(name).recoloured({0: 1}), 0), CELL_HEIGHT)
    for name in ("cursor", "last")
)

SILENCE, CLACK, REFUSAL, FOUR_WAY, END, HIGH_SCORE, TUNE = range(7)
_SCORES = [*map(music.score_of, ("", "clack", "refusal", "four-way", "end", "high-score", "title"))]
SOUNDS = b"".join(_SCORES)
SOUND_STARTS = array("H", accumulate(map(len, _SCORES[:-1]), initial=0))
WAVE = music.wave_memory()
