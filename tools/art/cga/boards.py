"""CGA's boards, which take on the stoneset's palette.

Its three inks are all bright, so a square is only dots on bare ground, which any stone outshines.
"""

from ishido_retro.machines.cga import CGA
from tools.art.kit.boards import CONFETTI, board, wallpaper
from tools.art.kit.paint import Bank, blank, pattern


def _basic() -> Bank:
    """The Within is a patch of dots, and the Beyond has only four."""
    within, beyond = blank(*CGA.layout.cell, 0), blank(*CGA.layout.cell, 0)
    within[3::4, 4:17:4] = within[5:19:4, 2::4] = 1
    beyond[9:14:4, 8:13:4] = 1
    return board(within, beyond, pattern("#....... ........ ....#... ........", 2, 0))


def _inner_shapes() -> Bank:
    """The Within is ribbed with dots, and the Beyond has only one."""
    within, beyond = blank(*CGA.layout.cell, 0), blank(*CGA.layout.cell, 0)
    within[3:20:2, 3:19:3] = 2
    beyond[11, 10] = 2
    return board(within, beyond, wallpaper(CONFETTI, (24, 20), 1, 0, 1))


def boards() -> dict[str, Bank]:
    return {"basic": _basic(), "inner-shapes": _inner_shapes()}
