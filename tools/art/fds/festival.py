"""The drummers, drums and lanterns of the Famicom's finale, each in one block's colours."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from tools.art.kit.paint import Array, grid, placed
from tools.art.kit.scenery import Scene

GOLD, RED, PINK, MINT, SKIN, BLUE = range(4, 10)

_FACE = ".##....##. #..#..#..# .......... .......... ...####... ...####... ....##...."
_RAISED = ("L 3.6 6 2.2 5.2", "L 2 5.2 1.4 3.4", "L 1.4 3.2 2.4 .2")
_STRIKING = ("L 3.6 6 2.2 6.6", "L 1.9 6.8 2.2 7.8", "L 2.4 7.8 4.2 9.2")


def lantern(paper: int, glow: int) -> Array:
    cel = Scene(16, 24)
    cel.paint((cel.out < 3) & (cel.y < 22), WHITE)
    body = cel.reach(8, 11, 7, 9.5) < 1
    cel.outlined(body, np.where(cel.reach(8, 11, 3.5, 6) < 1, glow, paper))
    cel.paint(body & (cel.y % 4 < 1), paper)
    return cel.picture


def drum() -> Array:
    """A barrel on its stand. Its skin is white, so it may share a block with the drummer."""
    cel = Scene(48, 40)
    cel.paint(cel.stretched("=L 2.6 7 1.2 10; L 2 9 8 9", 3), GOLD)
    barrel = (cel.out < 20 - (cel.y - 18) ** 2 / 44) & (cel.y > 8) & (cel.y < 33 - cel.out**2 / 80)
    cel.outlined(barrel, np.where(abs(cel.x - 14) < 2, GOLD, RED))
    cel.paint(barrel & (cel.reach(24, 9, 20, 6) < 1), WHITE)
    cel.paint(barrel & (abs(cel.y - 13 + cel.out**2 / 100) < 0.8) & (cel.x % 4 < 2), BLACK)
    cel.outlined(cel.reach(24, 6, 18, 4.5) < 1, WHITE)
    cel.paint(abs(cel.reach(24, 23, 4) - 0.85) < 0.2, BLACK)
    return cel.picture


def drummer(left_is_up: bool, right_is_up: bool) -> Array:
    cel = Scene(48, 48)
    cel.paint(cel.box(15, 25, 18, 15), BLUE)
    cel.paint((cel.y > 25) & (cel.y < 40) & (cel.out < (41 - cel.y) / 2.6), WHITE)
    cel.paint((cel.y > 25) & (cel.out < (34 - cel.y) / 2.6), SKIN)
    for is_up, side in ((left_is_up, 1), (right_is_up, -1)):
        sleeve, arm, stick = _RAISED if is_up else _STRIKING
        cel.outlined(cel.stretched(stick, 2)[:, ::side], WHITE if is_up else BLUE)
        cel.paint(cel.stretched(arm, 4)[:, ::side], SKIN)
        cel.paint(cel.stretched(sleeve, 6)[:, ::side], BLUE)
    head = cel.reach(24, 16, 9, 10) < 1
    cel.outlined(head, np.where(cel.y < 13, BLUE, SKIN))
    cel.paint(cel.reach(24, 5, 3) < 1, BLUE)
    cel.paint(cel.box(15, 11, 18, 3) | cel.stretched("L 7 2.4 7.8 1.7; L 7 2.6 7.8 3", 2), WHITE)
    cel.paint(placed(grid(_FACE), cel.shape, 19, 16), BLACK)
    return cel.picture
