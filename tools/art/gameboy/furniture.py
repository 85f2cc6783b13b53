"""The Game Boy's side column, and a cartridge's menus."""

from ishido_retro.graphics.geometry import Rect
from ishido_retro.machines.gameboy import GAMEBOY
from tools.art.kit.furniture import covering, draw_ruled
from tools.art.kit.gadgets import nothing, rounded, sign
from tools.art.kit.paint import Array, blank, fill

_BOX = ".#####. #.....# #.....# #.....# #.....# #.....# .#####."
_FILLED_BOX = ".#####. #.....# #.###.# #.###.# #.###.# #.....# .#####."
_CURSOR = "##..... ####... #####.. ######. #####.. ####... ##....."


def _menus() -> dict[str, Array]:
    panel = blank(12, 12, 0)
    for depth, (radius, shade) in enumerate(((3, 2), (2.5, 0), (1.5, 3)), 1):
        fill(panel, rounded(panel.shape, Rect(0, 0, 12, 12).inset(depth, depth), radius), shade)
    bar = blank(8, 10, 1)
    return {
        "panel": panel,
        "bar": bar,
        "close": sign("#...# .#.#. ..#.. .#.#. #...#", 3),
        "button": nothing(),
        "button-chosen": nothing(),
        "field": nothing(),
        "unchecked": sign(_BOX, 1),
        "checked": sign(_FILLED_BOX, 0),
        "menu-cursor": sign(_CURSOR, 0),
    }


def furniture() -> dict[str, Array]:
    layout, picture = GAMEBOY.layout, blank(*GAMEBOY.size)
    fill(picture, covering(picture, Rect(144, 0, 16, 128)), 0)
    for y in (3, 6, 9):
        fill(picture, covering(picture, Rect(148, y, 9, 1)), 3)
    draw_ruled(
        picture, Rect(*layout.touchstone, *layout.cell).inset(-1, -1)._replace(w=14), (1,), 2
    )
    draw_ruled(picture, layout.pouch.area.inset(0, 2), (0,), 1)
    return {"furniture": picture} | _menus()
