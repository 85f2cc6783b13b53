"""The phoenix of the Genesis's finale, in sprites: a body, a beating wing and a waving tail."""

import numpy as np

from ishido_retro.graphics.colours import WHITE
from tools.art.kit.bands import banded
from tools.art.kit.paint import Array, moved
from tools.art.kit.scenery import Scene

COLOURS = "200 500 720 740 760 775 054 276"
INK, CRIMSON, SCARLET, ORANGE, GOLD, CREAM, TEAL, JADE = range(30, 38)

_BODY = "Q 0 8.8 2.4 6.8 5 6.4 6.2 5.2 6.4 3.2 7.4 2.3 8.5 2.9 8.4 4 7.7 4.6 7.7 6.8 6 9.2 3 9.7"
_CREST = "B 7.2 2.6 6 1 4.6 .9; B 7.5 2.4 7 .9 6 0; B 6.8 3 5.6 2.3 4.2 2.7"


def body() -> Array:
    cel = Scene(64, 48)
    cel.outlined(cel.stretched(_CREST, 2), np.where(cel.y < 8, JADE, GOLD), INK)
    cel.outlined(cel.stretched("P 8.2 2.8 9.3 3.1 9.9 4 8.2 3.9"), CREAM, INK)
    mask = cel.stretched(_BODY)
    cel.outlined(mask, SCARLET, INK)
    cel.paint(mask & ~moved(mask, -7, -7), ORANGE)
    cel.paint(mask & ~moved(mask, -3, -4), GOLD)
    cel.paint(mask & ~moved(mask, 1, 2), CRIMSON)
    cel.paint(mask & (abs(cel.y - 24 - cel.x % 4 / 2) < 1.5), JADE)
    cel.paint(cel.box(48, 14, 4, 3), WHITE)
    cel.paint(cel.box(50, 14, 2, 2), INK)
    return cel.picture


def wing(lift: float) -> Array:
    """A fan of feathers. `lift` is from 1, straight up, to -1. It joins the body at its foot."""
    height = round(72 * abs(lift))
    cel = Scene(74, height)
    back, up = 64 - cel.x, (height - cel.y) / abs(lift)
    back = back + 7 * np.sin(up / 16)  # the wrist leads
    far, angle = np.hypot(back, up), np.arctan2(up, back) / 1.62
    across = abs(angle * 8 % 1 - 0.5) * 2
    span = (38 + 4.6 * (angle * 8 // 1)) * (1 - 0.2 * across**2)
    along = np.where(angle < 1, far / span, 2)
    mask = (along < 1) & (cel.y > 1)
    cel.outlined(
        mask, banded(along, (SCARLET, SCARLET, CRIMSON, SCARLET, ORANGE, GOLD, CREAM)), INK
    )
    cel.paint(mask & (along > 0.42) & ((1 - across) * far < 6), CRIMSON)
    cel.paint(mask & (abs(along - 0.36) < 0.05), JADE)
    return cel.picture if lift > 0 else cel.picture[::-1]


def tail(phase: float) -> Array:
    """Three plumes, each with an eye near its end."""
    cel = Scene(106, 52)
    for length, spread, lag in ((84, -15, 0.2), (92, 15, -0.2), (104, 0, 0)):
        along = (106 - cel.x) / length
        middle = 26 + along * (spread + 5 * np.sin(2 * np.pi * (along - phase + lag)))
        vane = 1.6 + 4.4 * np.exp(-(((along - 0.82) / 0.13) ** 2))
        plume = (along < 1) & (abs(cel.y - middle) < vane)
        cel.outlined(plume, banded(along, (SCARLET, ORANGE, GOLD, GOLD)), CRIMSON)
        eye = np.hypot((along - 0.82) * length / 1.6, cel.y - middle)
        cel.paint(eye < 3.8, np.where(eye < 2, JADE, TEAL))
    return cel.picture
