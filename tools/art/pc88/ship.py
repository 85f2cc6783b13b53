"""The treasure ship of the PC-88's finale, with a dragon for its prow."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.machines.pc88 import GREEN, PC88, RED, YELLOW
from tools.art.kit.paint import Array
from tools.art.kit.scenery import Scene
from tools.art.pc88.dithers import Outlined, tone

_TREASURE = (
    "L 5 0 5 1.4; L .4 3.2 .4 1.6 9.6 1.6 9.2 3.2; L 2 4.2 8 4.2; L 2.4 6.8 7.6 6.8;"
    " L .8 9.8 9.2 9.8; L 5 4.2 5 9.8; L 7.2 7.8 8 8.6"
)
_SAIL = "Q 2.7 .9 4.7 .7 6.7 .9 7.1 3 6.8 5.5 4.9 5.2 2.9 5.6 3.1 3"
_HULL = (
    "Q .2 4.8 1.4 6.6 4.6 7.3 7.4 6.9 8.2 5.6 8.1 3.8 8.8 3.8 9 6.4 7.8 9.6 4.6 10.2 1.6 9.4 .5 7"
)
_DRAGON = (
    "Q 1.6 5.4 2.6 3.6 4.6 3 5.6 4 7.6 4.2 8.6 3.4 9.4 4.2 9 5.6 6.6 6 5 6.6 6.6 7.6 8.4 7.6"
    " 7.6 8.8 4.6 8.8 2.4 8"
)
_HEAD = (238, 30, 82, 36)
_MANE = "P 8.3 2.8 7.6 2.7 7.8 3.3 7.3 3.5 7.8 4 7.4 4.5 7.9 4.7 7.5 5.3 8 5.4 7.6 6.2 8.4 5.8"
_CORAL = "S 1.7 6.6 1.6 5.2 1.2 4.2; S 1.6 5.6 2.1 4.8 2.1 3.8; L 1.6 5 1.7 3.9; L 2.1 4.9 2.5 4.4"


def _draw_figurehead(cel: Scene) -> None:
    def part(drawing: str, pen: float = 0.1) -> Array:
        return cel.figure(drawing, *_HEAD, pen)

    cel.outlined(part("S 3.8 3.4 2.6 1.4 .4 .4; L 2.8 1.6 3.2 0", 4), WHITE)
    cel.paint(part("P 5 5.6 8 6 7.6 8 5 8"), RED)
    cel.outlined(part("P 7.8 5.4 8.8 5.4 8.3 6.9; P 6.6 5.4 7.4 5.4 7 6.8"), WHITE)
    cel.outlined(part(_DRAGON), YELLOW)
    cel.outlined(part("D 4.4 4.8 .6 .5"), WHITE)
    cel.paint(part("D 4.6 4.8 .3 .5; D 8.6 4.4 .25 .2"), BLACK)
    cel.paint(part("L 3.4 3.6 5.2 4; S 7.4 5 6 5.4 4.4 6 3 7.4", 3), RED)


def _draw_sail(cel: Scene) -> None:
    cel.outlined(cel.stretched("L 4.8 .1 4.8 7", 6), tone("840"))
    cel.outlined(cel.stretched("P 4.9 0 6.2 .25 4.9 .5"), RED)
    sail = cel.stretched(_SAIL)
    seam = cel.x - 10 * np.sin((cel.y - 10) / 70 * np.pi)
    cel.outlined(sail, WHITE)
    cel.paint(sail & (seam % 40 < 20), tone("ff8"))
    cel.outlined(cel.stretched("L 2.5 .9 6.9 .9", 6), tone("f80"))
    cel.outlined(cel.reach(162, 44, 50) < 1, RED)
    cel.paint(cel.figure(_TREASURE, 132, 30, 60, 27, 6), WHITE)


def _draw_treasure(cel: Scene) -> None:
    """Coral, bales of rice, and gold."""
    cel.outlined(cel.stretched(_CORAL, 7), tone("f48"))
    for x, y in ((96, 98), (128, 100), (112, 89)):
        cel.outlined(cel.reach(x, y, 17) < 1, tone("fc4"))
        cel.paint(abs(cel.reach(x, y, 17) - 0.5) < 0.1, RED)
    for x, y in ((196, 86), (180, 92), (212, 92), (164, 99), (196, 99), (228, 98)):
        cel.outlined(cel.reach(x, y, 16, 4.6) < 1, YELLOW)
        cel.paint(cel.box(x - 8, y - 2, 8, 1), WHITE)


def ship() -> Array:
    cel = Outlined(320, 144, PC88.pixel_height)
    _draw_sail(cel)
    _draw_treasure(cel)
    cel.outlined(cel.stretched(_MANE), GREEN)
    hull = cel.stretched(_HULL)
    cel.outlined(hull, RED)
    sheer = cel.y + ((cel.x - 148) / 28) ** 2
    cel.paint(hull & (sheer > 122), tone("800"))
    cel.paint(hull & ((sheer < 110) | (abs(sheer - 122) < 1)), YELLOW)
    cel.paint(hull & (abs(sheer - 110) < 0.6), BLACK)
    cel.paint(hull & (abs(sheer - 116) < 2 - abs(cel.x % 24 - 12) / 3), WHITE)
    scales = (cel.y + abs(cel.x % 12 - 6) / 2) % 4 < 1
    cel.paint(hull & scales & (cel.x > 240) & (sheer < 108), RED)
    _draw_figurehead(cel)
    return cel.picture
