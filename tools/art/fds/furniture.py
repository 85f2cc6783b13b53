"""The Famicom's black windows with round white frames, and the kerb of its board."""

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.fds import FDS, GREY
from ishido_retro.play.text.notation import square_index
from tools.art.kit.furniture import covering, draw_ruled, drawn_in
from tools.art.kit.gadgets import nothing, rounded, sign
from tools.art.kit.paint import Array, blank, fill

_OPENING_SQUARES = ("a1", "l1", "a8", "l8", "f4", "g5")
_CURSOR = "##.... ####.. #####. ###### #####. ####.. ##.... ......"
_BOX = "#######. #.....#. #.....#. #.....#. #.....#. #.....#. #######. ........"
_FILLED_BOX = "#######. #.....#. #.###.#. #.###.#. #.###.#. #.....#. #######. ........"
_CROSS = "##...##. ###.###. .#####.. ..###... .#####.. ###.###. ##...##. ........"


def _draw_window(picture: Array, area: Rect) -> None:
    fill(picture, covering(picture, area), BLACK)
    fill(picture, rounded(picture.shape, area.inset(2, 2), 4), WHITE)
    fill(picture, rounded(picture.shape, area.inset(4, 4), 2), BLACK)


def _table() -> Array:
    layout, picture = FDS.layout, blank(*FDS.size)
    kerb = (GREY, *[BLACK] * 7)  # dark, for the letters and numbers that lie on it
    draw_ruled(picture, layout.squares.inset(-8, -8), kerb, CLEAR)
    for name in _OPENING_SQUARES:
        square = layout.square(square_index(name))
        lozenge = drawn_in(picture, square.inset(2, 2), "L 5 0 10 5 5 10 0 5 5 0", 1)
        fill(picture, lozenge, WHITE)
    _draw_window(picture, Rect(168, 32, 48, 32))
    _draw_window(picture, layout.menus)
    for y in (42, 47, 52):
        fill(picture, covering(picture, Rect(228, y, 16, 2)), WHITE)
    _draw_window(picture, layout.scoreboard.inset(-8, -8))
    _draw_window(picture, layout.pouch.area.inset(-8, -8))
    return picture


def furniture() -> dict[str, Array]:
    panel, bar = blank(24, 24), blank(8, FDS.metrics.row, BLACK)
    _draw_window(panel, Rect(0, 0, 24, 24))
    bar[[2, 4]] = WHITE
    return {
        "furniture": _table(),
        "panel": panel,
        "bar": bar,
        "close": sign(_CROSS, WHITE, BLACK),
        "button": nothing(),
        "button-chosen": nothing(),
        "field": nothing(),
        "unchecked": sign(_BOX, WHITE),
        "checked": sign(_FILLED_BOX, WHITE),
        "menu-cursor": sign(_CURSOR, WHITE),
    }
