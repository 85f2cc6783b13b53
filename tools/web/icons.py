"""The page's icon: four of the game's own stones."""

from ishido_retro.graphics import png
from ishido_retro.graphics.pictures import CLEAR, Picture, sheet_of
from ishido_retro.machines import art
from ishido_retro.machines.catalogue import MACHINES

GROUND = 0x14161C
_STONES = (0, 7, 14, 21)  # no two share a colour or a symbol


def icon(side: int, scale: int) -> bytes:
    """Draw a square PNG. Its side is a multiple of `scale`, by which the stones are enlarged."""
    machine = MACHINES["vga"]
    stones = art.stone_art(machine, machine.stonesets[0])
    palette = [*art.palette_for(machine, stones, machine.boards[0]), GROUND]
    ground = len(palette) - 1
    block = sheet_of([stones.stone(stone) for stone in _STONES], 2).recoloured({CLEAR: ground})
    small = side // scale
    corner = ((small - block.width) // 2, (small - block.height) // 2)
    return png.encode(Picture.blank(small, small, ground).pasted(block, *corner), palette, scale)
