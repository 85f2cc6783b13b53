"""The Amiga's stones, each shaded through three colours of its own, between black and white."""

from pathlib import Path

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR, SHADE
from ishido_retro.machines.amiga import AMIGA, COLOURS
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import Array, Bank, coordinates, fill, grown, shades, shrunk
from tools.art.kit.polishing import shading

CUTTER = Cutter(cell=(20, 20), body=(0, 0, 19, 19), shadow=(1, 1), symbol=(11, 11))
X, Y = coordinates(CUTTER.cell)


def _set(body: Array, level: Array, signs: list[Array], colours: str) -> Bank:
    """A stone's colours are its three shades and then its ink."""
    mix, faces, inks = Mixer(COLOURS), [], []
    for names in colours.split():
        dark, middle, light, ink = map(mix, names.split("/"))
        face = CUTTER.slab(body, dark, dark, dark, 0)
        fill(face, body, shades(level, (BLACK, dark, middle, light, WHITE), 2.5))
        faces.append(face)
        inks.append((ink, light if ink == BLACK else dark, light))
    glyphs = [CUTTER.inked(sign, over=np.where(grown(sign), SHADE, CLEAR)) for sign in signs]
    return stoneset(faces, glyphs, inks, mix.palette)


def _tiles(name: str, corner: float, depth: int, colours: str) -> Bank:
    body = CUTTER.rounded(corner, corner)
    level = 0.64 - (X + Y) / 130 + shading(body, depth, AMIGA.pixel_height)
    return _set(body, level, CUTTER.small_signs(name), colours)


def _marbles() -> Bank:
    """Glass balls, with the suits of cards and two dice in them."""
    ball = CUTTER.rounded(9.5, 9.5)
    level = 0.86 - np.hypot(X - 6.5, Y - 5.5) / 22 + 0.5 * (np.hypot(X - 5, Y - 4) < 1.6)
    level += 0.25 * (shrunk(ball) & ~shrunk(ball, 2) & (X + Y > 27))
    return _set(
        ball, level, CUTTER.small_signs("marbles", Path(__file__).with_name("symbols.txt")),
        "600/d11/f76/fff 850/fc0/ff8/000 053/4b6/9fb/000 "
        "018/05f/7af/fff 405/92a/d7d/fff 667/bbc/eef/000",
    )  # fmt: skip


def stones() -> dict[str, Bank]:
    return {
        "ishido": _tiles(
            "ishido", 4, 3,
            "600/c10/f53/fff a60/fc3/fe9/000 043/097/5db/fe9 "
            "378/7de/cff/000 116/33c/78f/fff 635/d79/fbd/000",
        ),
        "inner-shapes": _tiles(
            "inner-shapes", 1, 2,
            "800/f11/f88/fff a40/f90/fd6/000 283/6f7/cfc/000 "
            "055/0aa/6ee/fff 008/24f/8af/fff 707/e4e/faf/000",
        ),
        "marbles": _marbles(),
    }  # fmt: skip
