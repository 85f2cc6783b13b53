"""The shrine maiden of the PC-88's Oracle, drawn as its adventure games drew a portrait."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.machines.pc88 import BLUE, CYAN, MAGENTA, PC88, RED, YELLOW
from tools.art.kit.paint import Array, moved
from tools.art.pc88.dithers import Outlined, tone

SKIN, BLUSH, HAIR = tone("fdb"), tone("fa8"), tone("006")
HEAD = (64, 6, 152, 76)  # within the portrait

_LONG_HAIR = "=Q 5.1 .3 3.4 .7 2.5 2.2 2.4 4.6 2 7.4 5.1 7.6"
_ROBE = "=Q 5.2 5.2 4.2 5 2.4 5.7 1.4 7.4 .3 10.4 5.2 10.4"
_SLEEVES = "=Q 1.7 8.8 3.2 8.1 4.5 7.3 4.7 8.4 3.9 10.6 1.6 10.6"
_HANDS = "=Q 5.03 6.1 4.7 6.4 4.5 7.4 4.7 7.9 5.03 7.8"
_FACE = "=Q 5.1 1.6 2.4 2.2 1.6 5.4 2.4 8.1 4.4 9.7 5.1 9.8"
_FRINGE = (
    "=P 5.1 .2 2.6 .8 1.1 3 .7 7 1 10.2 2.1 10.2 2 4.6 2.9 4.5 3.1 3.2 3.4 4.4 4.6 4.4 4.8 3"
    " 5.1 4.4"
)


def maiden() -> Array:
    cel = Outlined(280, 172, PC88.pixel_height)
    cel.outlined(cel.stretched("=P 5 1.2 2.2 .2 2.2 1.6"), RED)
    cel.outlined(cel.stretched(_LONG_HAIR), HAIR)
    robe = cel.stretched(_ROBE)
    cel.outlined(robe, tone("aaf"))
    cel.paint(robe & moved(robe, -14, 0), WHITE)
    cel.outlined(cel.stretched("=P 4 4.9 5.05 6.8 5.05 4.9"), RED)
    cel.outlined(cel.stretched("=P 4.5 4.2 4.4 5.1 5.05 6.1 5.05 4.2"), BLUSH)
    cel.outlined(cel.stretched("P 3.2 8.6 6.8 8.6 7 10.2 3 10.2"), RED)
    cel.outlined(cel.stretched(_SLEEVES), WHITE)
    cel.paint(cel.stretched("=S 4.2 7.7 4.3 8.5 3.7 10", 3) & (cel.y % 4 < 3), RED)
    cel.paint(cel.stretched("=S 2.6 5.9 2.8 7 2.7 8.1", 2), BLUE)
    cel.outlined(cel.stretched(_HANDS), SKIN)
    cel.paint(cel.stretched("L 5 6.2 5 7.8", 2), BLACK)
    face, fringe = cel.figure(_FACE, *HEAD), cel.figure(_FRINGE, *HEAD)
    cel.outlined(face, SKIN)
    cel.paint(face & moved(fringe, 0, 2), BLUSH)
    cel.outlined(fringe, HAIR)
    cel.paint(fringe & (abs(cel.y - 20 - cel.out**2 / 500) < cel.x % 8 / 4), CYAN)
    cel.paint(cel.figure("=S 2.6 6.1 3.3 6.6 4.2 6.3; L 5 7.3 5.1 7.5", *HEAD, 2.4), BLACK)
    cel.paint(cel.figure("S 4.6 8.3 5 8.45 5.4 8.3", *HEAD, 2.4), RED)
    cel.paint(cel.figure("=D 3 7.4 .5 .25", *HEAD), tone("f88"))
    cel.outlined(cel.figure("P 5 -.5 5.9 .6 5 1.6 4.1 .6", *HEAD), YELLOW)
    return cel.picture


def open_eyes() -> Array:
    """To be laid over her head."""
    cel = Outlined(*HEAD[2:], PC88.pixel_height)
    whites = cel.stretched("=Q 2.5 5.7 3.4 5.1 4.3 5.7 4.1 6.8 2.8 6.8")
    cel.paint(whites, WHITE)
    cel.paint(whites & cel.stretched("=D 3.5 6 .6 .9"), np.where(cel.y > 48, MAGENTA, BLUE))
    cel.paint(
        cel.stretched("=D 3.5 5.9 .25 .4") | cel.stretched("=S 2.4 5.9 3.3 5.2 4.2 5.4", 4), BLACK
    )
    cel.paint(cel.stretched("D 3.25 5.7 .18 .2; D 6.25 5.7 .18 .2"), WHITE)
    return cel.picture
