"""VGA's stones: square pixels, subtle colour, and texture."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CUT, LIGHT
from ishido_retro.machines.vga import COLOURS
from tools.art.kit import cutting
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import (
    Array,
    Bank,
    bevel,
    coordinates,
    edge,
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
    mix = Mixer(COLOURS)
    slate, granite, ash = mix("343c48"), mix("747c88"), mix("b0b8c0")
    umber, tan, sand, cream = mix("483418"), mix("a87c30"), mix("e8b858"), mix("f8e8c8")
    veins = np.abs(np.sin((X + Y) / 9 + 7 * noise(SHAPE, 18, 18, 5)))
    rocks = (
        (0.12 + 0.5 * noise(SHAPE, 30, 3, 1), (BLACK, slate, slate, granite),
         granite, BLACK, WHITE),
        (noise(SHAPE, 2, 2, 2, 1), (granite, ash, ash, ash, ash, WHITE),
         WHITE, granite, mix("102878")),
        (noise(SHAPE, 7, 7, 3), (umber, umber, umber, tan), tan, BLACK, sand),
        (noise(SHAPE, 40, 4, 4), (tan, sand, sand, cream), cream, tan, BLACK),
        (noise(SHAPE, 9, 9, 6), (sand, cream, cream, cream), WHITE, sand, mix("b81c14")),
        (veins**0.4, (ash, WHITE, WHITE), WHITE, ash, BLACK),
    )  # fmt: skip
    body = CUTTER.rounded(7, 7)
    faces = [
        CUTTER.slab(body, shades(level, ramp), lit, shaded, 2)
        for level, ramp, lit, shaded, _ in rocks
    ]
    # The two beiges are set apart by a red line round one of them.
    fill(faces[4], edge(CUTTER.rounded(4, 4, (3, 4))), mix("b81c14"))
    inks = [(ink, shaded, BLACK if shaded == BLACK else lit) for *_, lit, shaded, ink in rocks]
    glyphs = _glyphs("yin-yang wheel lotus torii tomoe knot", "sunk")
    return stoneset(faces, glyphs, inks, mix.palette)


def _inner_shapes() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(3, 3)
    colours = [mix(name) for name in ("e82828", "f8e030", "20b040", "2858f0", "60e8f0", "e070e8")]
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
    colours = [mix(name) for name in ("d01818", "108830", "1840d0", "000", "9820b0", "d87800")]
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
        (mix("183098"), gleam), (mix("b02818"), gleam), (mix("48d0c8"), BLACK),
        (mix("187838"), WHITE), (mix("f0e8d8"), BLACK), (mix("682888"), gleam),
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
    green, cyan, blue = mix("10b040"), mix("48e8f8"), mix("1838e0")
    pink, violet, wine = mix("ff80d8"), mix("7018c0"), mix("800828")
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
