"""Stones and slabs for 256 colours: rounded, lit, and carved or inlaid."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import INK, LIGHT, SHADE
from tools.art.kit.cutting import Cutter
from tools.art.kit.light import glint, lit, pillow
from tools.art.kit.logos import logo
from tools.art.kit.paint import Array, blank, coordinates, edge, fill, grown, moved, tiled
from tools.art.kit.ramps import GROUND, METAL, Ramp


def shading(mask: Array, depth: int, tall: float = 1, gloss: float = 0.3) -> Array:
    """What rounding a slab's edge adds to its level."""
    surface = pillow(mask, depth)
    return 0.42 * lit(surface, tall) + gloss * glint(surface, tall)


def polished(
    cutter: Cutter, body: Array, ramp: Ramp, figure: Array | float, depth: int, tall: float = 1
) -> Array:
    """A stone's face, with its shadow. `figure` is its level where it is flat."""
    face = cutter.slab(body, BLACK, BLACK, BLACK, 0)
    x, y = coordinates(body.shape)
    sheen = 0.12 * (1 - x / body.shape[1] - y / body.shape[0])
    fill(face, body, ramp(figure + sheen + shading(body, depth, tall) - 0.12 * edge(body)))
    return face


def carved(sign: Array, over: Array | None = None) -> Array:
    """A glyph cut into the stone and painted, with one wall in shadow and one lip lit."""
    glyph = blank(*sign.shape[::-1]) if over is None else over.copy()
    fill(glyph, moved(sign, 1, 1) | moved(sign, 0, 1), LIGHT)
    fill(glyph, moved(sign, -1, -1) | moved(sign, 0, -1) | moved(sign, -1, 0), SHADE)
    fill(glyph, sign, INK)
    return glyph


def cast(sign: Array, metal: Ramp, depth: int = 2, tall: float = 1) -> Array:
    """A glyph of metal that stands proud of the stone."""
    glyph = blank(*sign.shape[::-1])
    fill(glyph, grown(sign) | moved(grown(sign), 1, 1), SHADE)
    down = coordinates(sign.shape)[1] / sign.shape[0]
    fill(glyph, sign, metal(0.86 - 0.3 * down + shading(sign, depth, tall)))
    return glyph


def cast_logo(word: Array, signs: Array, tall: float = 1) -> Array:
    """The name in the metal of the windows."""
    flat = logo(word, signs, WHITE, BLACK, 3)
    letters = flat == WHITE
    sheen = 0.72 + 0.2 * np.cos(coordinates(flat.shape)[1] * tall / 13)
    return np.where(letters, METAL(sheen + shading(letters, 4, tall)), flat)


def inlaid(cell: tuple[int, int], ramp: Ramp, figure: Array, tall: float = 1) -> Array:
    """A slab of whole squares, with a groove between them."""
    piece = np.ones(cell[::-1], bool)
    piece[0] = piece[:, 0] = False
    relief = 0.55 * shading(piece, 2, tall, gloss=0) - 0.4 * ~piece
    return ramp(figure + tiled(relief, figure.shape))


def draw_slab(
    picture: Array, mask: Array, ramp: Ramp, figure: Array | float, depth: int, tall: float = 1
) -> None:
    fill(picture, mask, ramp(figure + shading(mask, depth, tall)))


def draw_shadow(picture: Array, mask: Array, reach: int) -> None:
    """On the ground."""
    for step in range(reach, 0, -1):
        fill(picture, moved(grown(mask), step, step), GROUND.at(0.2 * step / reach))
