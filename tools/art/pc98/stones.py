"""The PC-98's stones: pastel enamels with hairline borders, and the pieces of shogi."""

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR, INK, SHADE
from ishido_retro.machines.pc98 import COLOURS
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import Array, Bank, blank, coordinates, edge, fill, grown, shades, shrunk

CUTTER = Cutter(cell=(36, 39), body=(0, 0, 35, 38), shadow=(1, 1), symbol=(23, 21))
X, Y = coordinates(CUTTER.cell[::-1])

_WEDGE = "P 5 -.2 8.7 1.5 10.1 10.1 -.1 10.1 1.3 1.5"
_PIECES = (
    "L 1 .6 9 .6; L 1.8 5 8.2 5; L 0 9.6 10 9.6; L 5 .6 5 9.6",  # king
    "=S 5 0 3 2.6 0 4.2; L 3 3.8 7 3.8; L 1.6 6 8.4 6; L 5 4 5 9.8; L .6 9.8 9.4 9.8;"
    " =L 2.4 7.2 3 8.4",  # gold
    "L 5 0 5 7; L 5 1.8 8 1.8; L 2.4 1.4 2.4 4; L 0 4 10 4; L 2.8 5.6 1.2 7.4; L 7.4 5.4 9.4 7;"
    " S 8 7.4 5.6 9.2 1.6 10",  # pawn
    "S 4 0 3 1.6 1 3; L 3.6 1 7 1 6 3; L 1 10 2 8 2 3 8.6 3 8.6 10 7.4 10; L 2 5.2 8.6 5.2;"
    " L 2 7.4 8.6 7.4; L 5.2 3 5.2 7.4",  # bishop
    "L 0 1.4 10 1.4; L 1.6 3.2 8.4 3.2 8.4 6.6 1.6 6.6 1.6 3.2; L 0 8.4 10 8.4; L 5 0 5 10",  # rook
    "S 3 0 3.6 2.4 4.4 4.4; S 8.4 2.4 4.4 4.4 1.8 7 3.4 9.4 9 9.4",  # a promoted pawn
)


def _set(body: Array, glyphs: list[Array], rule: str, tiles_and_inks: str) -> Bank:
    """The light on a tile is a dither that thins out downwards."""
    mix, faces, inks = Mixer(COLOURS), [], []
    for pair in tiles_and_inks.split():
        tile, ink = map(mix, pair.split("/"))
        shaded = shades(0.92 - (X * 0.4 + Y) / 58, (BLACK, *[tile] * 5, WHITE))
        face = CUTTER.slab(body, shaded, WHITE, (BLACK, tile), 1)
        fill(face, edge(shrunk(body, 3)), mix(rule))
        faces.append(face)
        inks.append((ink, tile, WHITE))
    return stoneset(faces, glyphs, inks, mix.palette)


def _written(sign: Array) -> Array:
    glyph = blank(*CUTTER.cell, CLEAR)
    fill(glyph, grown(sign), SHADE)
    fill(glyph, sign, INK)
    return glyph


def _outlined(name: str) -> Array:
    sign = CUTTER.sign(name, (0.1, 0.1), less=2)
    glyph = _written(sign)
    fill(glyph, grown(sign) & ~sign, BLACK)
    return glyph


def stones() -> dict[str, Bank]:
    ways = ("yin-yang", "wheel", "lotus", "torii", "crescent", "trigram")
    shapes = ("square", "circle", "triangle", "diamond", "heart", "star")
    low = CUTTER._replace(body=(0, 4, 35, 34), symbol=(19, 19))
    pieces = [_written(low.drawn(piece, (2, 1.3))) for piece in _PIECES]
    return {
        "ishido": _set(
            CUTTER.rounded(5, 4), [_written(CUTTER.sign(name, (1.6, 1.3))) for name in ways], "fd7",
            "b02/fff fa5/000 386/fd7 7ef/000 34b/fff f7b/b02",
        ),
        "inner-shapes": _set(
            CUTTER.rounded(2, 2), list(map(_outlined, shapes)), "fff",
            "d12/fff fd3/d12 4a6/fff 7df/fd3 13d/fff c5d/fd3",
        ),
        "shogi": _set(
            CUTTER.outline(_WEDGE), pieces, "a62",
            "fd7/000 d21/fff 275/fff 8df/000 43a/fd7 e9a/000",
        ),
    }  # fmt: skip
