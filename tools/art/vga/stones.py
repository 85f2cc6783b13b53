"""VGA's stones: square pixels, subtle colour, and texture."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR, CUT, INK, LIGHT, SHADE
from ishido_retro.machines.vga import COLOURS
from tools.art.kit import cutting
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import (
    Array,
    Bank,
    bevel,
    coordinates,
    fill,
    grown,
    moved,
    noise,
    shades,
    shrunk,
)

CUTTER = Cutter(cell=(40, 52), body=(0, 0, 38, 50), shadow=(2, 2), symbol=(28, 30))
SHAPE = (52, 40)
X, Y = coordinates(SHAPE)
PEN = (3, 3)


def _glyphs(names: str, relief: str, pen: tuple[float, float] = PEN, less: int = 0) -> list[Array]:
    return [CUTTER.inked(CUTTER.sign(name, pen, less), relief) for name in names.split()]


def _ishido() -> Bank:
    """Two greys, two tans and two beiges, each a rock with a grain of its own."""
    mix = Mixer(COLOURS)
    slate, granite, ash = mix("343c48"), mix("687484"), mix("b0b8c0")
    umber, tan, sand = mix("503018"), mix("a06c2c"), mix("e0b058")
    cream, blush, rust = mix("f8ecd0"), mix("e0a890"), mix("901810")

    def folded(along: Array, warp: float, seed: int) -> Array:
        """0 along each seam of the rock, and 1 between two."""
        seams: Array = np.abs(np.sin(along + warp * noise(SHAPE, 20, 20, seed)))
        return seams

    cleft = (Y / 9 - X / 30 + 1.6 * noise(SHAPE, 14, 20, 1)) % 1
    crystals = noise(SHAPE, 1.7, 1.7, 2, 1)
    pits = 0.6 * noise(SHAPE, 4, 2, 6, 1) + 0.4 * noise(SHAPE, 13, 9, 7)
    rocks = (
        (shades(cleft, (BLACK, slate, slate, slate, granite), 2), granite, BLACK, WHITE),
        (shades(crystals, (slate, granite, ash, ash, ash, WHITE), 9), WHITE, granite, BLACK),
        (shades(folded(X / 4.5 + Y / 14, 5, 3), (tan, tan, umber, umber), 2), tan, BLACK, cream),
        (shades(folded(Y / 2.8 + X / 16, 3, 4), (tan, sand, sand, sand), 1.5), cream, tan, BLACK),
        (shades(pits, (umber, tan, blush, blush, cream, cream), 3), cream, tan, rust),
        (shades(folded((X + Y) / 8, 7, 5) ** 0.6, (granite, ash, cream, cream, WHITE), 2),
         WHITE, ash, slate),
    )  # fmt: skip
    body = CUTTER.rounded(7, 7)
    faces = [CUTTER.slab(body, rock, lit, shaded, 2) for rock, lit, shaded, _ in rocks]
    # Each symbol is polished round in its rock's main colour, so that no grain runs into it.
    polish = (slate, ash, umber, sand, blush, cream)
    inks = [
        (ink, smooth, BLACK if shaded == BLACK else lit)
        for (_, lit, shaded, ink), smooth in zip(rocks, polish, strict=True)
    ]
    glyphs = _glyphs("yin-yang wheel lotus torii tomoe knot", "sunk")
    for glyph in glyphs:
        fill(glyph, grown(glyph == INK) & (glyph == CLEAR), SHADE)
    return stoneset(faces, glyphs, inks, mix.palette)


def _inner_shapes() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(3, 3)
    colours = [mix(name) for name in ("e81820", "f8e030", "30b058", "2858f0", "60e8f0", "e070e8")]
    faces = [CUTTER.slab(body, colour, (WHITE, colour), (BLACK, colour), 3) for colour in colours]
    glyphs = []
    for name in ("square", "circle", "triangle", "diamond", "heart", "star"):
        hole = CUTTER.sign(name, (0.1, 0.1), less=4)
        glyph = CUTTER.inked(grown(hole) & ~hole)
        fill(glyph, moved(grown(hole), 1, 1) & ~grown(hole), LIGHT)
        # Carved through: the board shows at the bottom, in the stone's own shadow.
        fill(glyph, hole, (BLACK, CUT))
        fill(glyph, hole & ~moved(hole, 3, 3), BLACK)
        glyphs.append(glyph)
    return stoneset(faces, glyphs, [(BLACK, BLACK, WHITE)] * 6, mix.palette)


def _chungfu() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(4, 4)
    ivory, bone = mix("f8f0d8"), mix("c8b890")
    colours = [mix(name) for name in ("c00010", "309058", "1840d0", "000", "982898", "e88410")]
    faces = []
    for colour in colours:
        face = CUTTER.slab(
            body, shades(1.1 - (X + Y) / 130, (bone, ivory, ivory, WHITE)), WHITE, bone, 2
        )
        back = shrunk(body) & ~moved(shrunk(body), 0, -6)
        fill(face, moved(back, 0, -2) & shrunk(body), bone)
        fill(face, back, colour if colour != BLACK else mix("404040"))
        faces.append(face)
    brush = CUTTER._replace(symbol=(28, 34))
    names = ("east", "south", "west", "north", "red-dragon", "green-dragon")
    glyphs = [brush.inked(moved(brush.sign(name, (3, 2.4)), 0, -3), "raised") for name in names]
    return stoneset(faces, glyphs, [(colour, bone, WHITE) for colour in colours], mix.palette)


def _egypt() -> Bank:
    mix = Mixer(COLOURS)
    gold, bronze, gleam = mix("e0b038"), mix("805018"), mix("fff0a0")
    shapes = (cutting.ARCH, cutting.OCTAGON, cutting.SHIELD, cutting.HEXAGON, cutting.BLOCK)
    bodies = [*map(CUTTER.outline, shapes), CUTTER.rounded(19, 19)]
    gems = (
        (mix("183098"), gleam), (mix("b02818"), gleam), (mix("20b8c0"), BLACK),
        (mix("289060"), WHITE), (mix("f0e8d8"), BLACK), (mix("602070"), gleam),
    )  # fmt: skip
    faces = []
    for seed, (body, (gem, _)) in enumerate(zip(bodies, gems, strict=True)):
        face = CUTTER.slab(body, gold, gleam, bronze)
        depth = 0.78 - (X + Y) / 170 + 0.16 * (noise(SHAPE, 6, 6, seed) - 0.5)
        fill(face, shrunk(body, 4), shades(depth, (BLACK, gem, gem, gem, WHITE)))
        bevel(face, shrunk(body, 3), bronze, gleam)
        faces.append(face)
    inks = [(ink, BLACK if ink != BLACK else WHITE, WHITE) for _, ink in gems]
    glyphs = _glyphs("ankh eye falcon scarab djed reed", "raised", (2.6, 2.6), less=5)
    return stoneset(faces, glyphs, inks, mix.palette)


def _ginza() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(5, 5)
    red, orange, yellow = mix("e81838"), mix("ff8818"), mix("fff048")
    green, cyan, blue = mix("30b060"), mix("48e8f8"), mix("1838e0")
    pink, violet, wine = mix("e058b0"), mix("7018c0"), mix("800828")
    signs = (
        ((red, red, wine), WHITE), ((WHITE, yellow, yellow, orange), BLACK),
        ((yellow, green, green, green), BLACK), ((WHITE, cyan, cyan, cyan), BLACK),
        ((cyan, blue, blue, blue, BLACK), WHITE), ((WHITE, pink, pink, violet), BLACK),
    )  # fmt: skip
    faces = [
        CUTTER.slab(body, shades(Y / 52, ramp), WHITE, (BLACK, ramp[-1]), 1) for ramp, _ in signs
    ]
    inks = [(ink, WHITE if ink == BLACK else BLACK, WHITE) for _, ink in signs]
    glyphs = _glyphs("tsu mu shi su mi ho", "raised", (4, 4))
    return stoneset(faces, glyphs, inks, mix.palette)


def stones() -> dict[str, Bank]:
    return {
        "ishido": _ishido(),
        "inner-shapes": _inner_shapes(),
        "chungfu": _chungfu(),
        "egypt": _egypt(),
        "ginza": _ginza(),
    }
