"""The Macintosh's eight stonesets, in colour."""

from collections.abc import Sequence

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR, CUT, INK, LIGHT, SHADE
from ishido_retro.machines.mac_ii import COLOURS
from tools.art.kit import cutting, quarry
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import Array, Bank, blank, edge, fill, grown, moved, shrunk
from tools.art.kit.polishing import carved, cast, polished, shading
from tools.art.kit.ramps import mixed_ramp

CUTTER = Cutter(cell=(38, 47), body=(0, 0, 36, 45), shadow=(2, 2), symbol=(25, 27))
SHAPE = CUTTER.cell[::-1]
PEN = (2.6, 2.6)
_SIX_COLOURS = ("b80810", "f8a800", "28a068", "58e0f8", "1028e0", "c830b0")


def _signs(names: str, pen: tuple[float, float] = PEN, less: int = 0) -> list[Array]:
    return [CUTTER.sign(name, pen, less) for name in names.split()]


def _carved_rock(
    body: Array,
    glyphs: list[Array],
    figures: Sequence[Array],
    rocks: str,
    border: Array | bool = False,
) -> Bank:
    """A rock is its dark, its middle and its light, and then the paint of its carving."""
    mix, faces, inks = Mixer(COLOURS), [], []
    for rock, figure in zip(rocks.split(), figures, strict=True):
        *stops, ink = rock.split("/")
        ramp = mixed_ramp(mix, " ".join(["000", *stops, "fff"]), 24)
        faces.append(polished(CUTTER, body, ramp, 0.36 + 0.28 * figure, 4))
        fill(faces[-1], border, mix(ink))
        inks.append((mix(ink), ramp.at(0.2), ramp.at(0.78)))
    return stoneset(faces, glyphs, inks, mix.palette)


def _broken(body: Array, piece: str, sign: Array) -> Array:
    left = body & ~CUTTER.outline(piece)
    glyph = np.where(CUTTER.slab(left, INK, INK, INK, 0) == CLEAR, CUT, CLEAR)
    fill(glyph, ~left & (glyph == CLEAR), BLACK)
    fill(glyph, edge(left, 2) & ~edge(body, 2), LIGHT)
    fill(glyph, edge(left) & ~edge(body), SHADE)
    return carved(sign, glyph)


def _ishido() -> Bank:
    signs = _signs("yin-yang knot lotus torii crescent trigram")
    figures = [quarry.granite(SHAPE, 1), quarry.marble(SHAPE, 2, 18), quarry.agate(SHAPE, 3)]
    figures += [quarry.cloudy(SHAPE, 4), quarry.granite(SHAPE, 5), quarry.agate(SHAPE, 6, 10)]
    return _carved_rock(
        CUTTER.rounded(8, 8), list(map(carved, signs)), figures,
        "600/b21/e64/fff a77/fcc/fee/a00 960/fb1/fe6/210 "
        "143/4a8/9db/010 139/36e/8af/fe8 203/527/96b/fff",
    )  # fmt: skip


def _runes() -> Bank:
    body, signs = CUTTER.rounded(3, 3), _signs("fehu uruz tiwaz sowilo othala gebo", (3.4, 3.4), 2)
    return _carved_rock(
        body, [_broken(body, *each) for each in zip(cutting.CHIPS, signs, strict=True)],
        [quarry.granite(SHAPE, seed) for seed in range(6)],
        "411/922/d77/fff 840/f92/fc7/200 353/7a6/bda/121 "
        "266/7de/cff/012 116/24c/79f/fe6 524/b49/e9c/202",
    )  # fmt: skip


def _genesis() -> Bank:
    body, signs = CUTTER.rounded(3, 3), _signs("light sea tree moon fish bird", less=2)
    return _carved_rock(
        body, [_broken(body, *each) for each in zip(cutting.BREAKS, signs, strict=True)],
        [quarry.cloudy(SHAPE, seed) for seed in range(6)],
        "600/c20/f75/ffd 860/ec2/fe9/420 043/196/7da/ffd "
        "268/8df/dff/014 116/43b/98e/ffd 724/d69/fac/402",
    )  # fmt: skip


def _shaman() -> Bank:
    """Three clays, each painted with two others."""
    signs = _signs("hand paw thunderbird dancer lightning turtle", (3, 3), less=1)
    body = CUTTER.rounded(11, 11)
    cyan, brown, black = "067/3cc/aee", "520/a52/d96", "111/333/777"
    return _carved_rock(
        body, list(map(CUTTER.inked, signs)), [quarry.cloudy(SHAPE, seed, 5) for seed in range(6)],
        f"{cyan}/940 {cyan}/000 {brown}/fe3 {brown}/000 {black}/f32 {black}/4ee",
        border=edge(shrunk(body, 2), 2),
    )  # fmt: skip


def _inner_shapes() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(2, 2)
    ramps = [mixed_ramp(mix, f"000 {colour} fff", 15) for colour in _SIX_COLOURS]
    faces = [CUTTER.slab(body, ramp.at(0.5), ramp.at(0.8), ramp.at(0.3), 3) for ramp in ramps]
    glyphs = map(carved, _signs("square circle triangle diamond heart star", (0.1, 0.1), 2))
    paints = (WHITE, BLACK, WHITE, BLACK, WHITE, WHITE)
    inks = [(paint, ramp.at(0.15), ramp.at(0.7)) for paint, ramp in zip(paints, ramps, strict=True)]
    return stoneset(faces, list(glyphs), inks, mix.palette)


def _chungfu() -> Bank:
    """Ivory on a back of the symbol's colour."""
    mix, body = Mixer(COLOURS), CUTTER.rounded(5, 5)
    ivory, top = mixed_ramp(mix, "706040 e8dcb8 fffcf0 fff"), body & moved(body, 0, -7)
    colours = ("d01010", "f8a000", "30a870", "202028", "1838f0", "c030a8")
    ramps = [mixed_ramp(mix, f"000 {colour} fff", 15) for colour in colours]
    faces = [polished(CUTTER, body, ramp, 0.46, 2) for ramp in ramps]
    for face in faces:
        fill(face, top, ivory(0.56 + shading(top, 3)))
    brush = CUTTER._replace(symbol=(26, 29))
    names = ("east", "south", "west", "north", "red-dragon", "green-dragon")
    glyphs = [brush.inked(moved(brush.sign(name, (3, 2.4)), 0, -4), "sunk") for name in names]
    return stoneset(faces, glyphs, [(ramp.at(0.42), BLACK, WHITE) for ramp in ramps], mix.palette)


def _magica() -> Bank:
    """Ovals of jet in silver, each with a sign that glows."""
    mix, body = Mixer(COLOURS), CUTTER.rounded(18, 22)
    jet, silver = mixed_ramp(mix, "000 181820 c0c0d8"), mixed_ramp(mix, "404050 b8b8c8 fff", 8)
    face = polished(CUTTER, body, jet, 0.3, 8)
    fill(face, edge(body, 2), silver(0.5 + shading(body, 2)))
    glyphs = []
    for sign in _signs("mercury sulphur lead tin air iron", less=2):
        glyph = blank(*CUTTER.cell)
        fill(glyph, grown(sign, 2) & shrunk(body, 2), SHADE)
        fill(glyph, grown(sign), LIGHT)
        glyphs.append(CUTTER.inked(sign, over=glyph))
    ramps = [mixed_ramp(mix, f"000 {colour} fff", 15) for colour in _SIX_COLOURS]
    inks = [(ramp.at(0.72), ramp.at(0.25), ramp.at(0.45)) for ramp in ramps]
    return stoneset([face] * 6, glyphs, inks, mix.palette)


def _ramses() -> Bank:
    mix = Mixer(COLOURS)
    gold = mixed_ramp(mix, "301000 b07818 f8d858 fffce0", 14)
    shapes = (cutting.OCTAGON, cutting.ARCH, cutting.HEXAGON, cutting.SHIELD, cutting.BLOCK)
    bodies = [*map(CUTTER.outline, shapes), CUTTER.rounded(18, 22)]
    gems = ("b80020", "f07810", "109058", "10c8e8", "1028e0", "9828a8")
    faces = [
        polished(CUTTER, body, mixed_ramp(mix, f"000 {gem} fff", 21), 0.44, 6)
        for body, gem in zip(bodies, gems, strict=True)
    ]
    glyphs = [cast(sign, gold) for sign in _signs("ankh eye sun-disc falcon scarab reed", less=3)]
    return stoneset(faces, glyphs, [(BLACK, BLACK, WHITE)] * 6, mix.palette)


def stones() -> dict[str, Bank]:
    return {
        "ishido": _ishido(),
        "inner-shapes": _inner_shapes(),
        "chungfu": _chungfu(),
        "magica": _magica(),
        "ramses": _ramses(),
        "runes": _runes(),
        "shaman": _shaman(),
        "genesis": _genesis(),
    }
