"""EGA's stones: bold flat colour and checker dithers, on pixels 1.37 times as tall as wide."""

from collections.abc import Sequence

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR, LIGHT, SHADE
from ishido_retro.machines.ega import COLOURS
from tools.art.kit import cutting
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import (
    Array,
    Bank,
    bevel,
    box,
    coordinates,
    edge,
    fill,
    grown,
    moved,
    noise,
    shrunk,
)

CUTTER = Cutter(cell=(40, 37), body=(1, 0, 37, 35), shadow=(2, 2), symbol=(25, 21))
PEN = (3, 2)


def _cut(mix: Mixer, bodies: Sequence[Array], recipes: str) -> tuple[list[Array], list[list[int]]]:
    """Each recipe is a face, its lit edge, its shaded edge and its ink."""
    faces, inks = [], []
    for body, recipe in zip(bodies, recipes.split(","), strict=True):
        face, lit, shaded, ink = recipe.split()
        faces.append(CUTTER.slab(body, mix.paint(face), mix.paint(lit), mix.paint(shaded), 2))
        inks.append([mix(ink), mix(shaded[:3]), mix(lit[:3])])
    return faces, inks


def _glyphs(names: str, relief: str = "", less: int = 0) -> list[Array]:
    return [CUTTER.inked(CUTTER.sign(name, PEN, less), relief) for name in names.split()]


def _ishido() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(8, 6)
    faces, inks = _cut(
        mix,
        [body] * 6,
        "aaa fff 555 a00, aaa fff 555 000, f00 f55 a00 fff,"
        "f00 f55 a00 000, 000 aaa 555 fff, 000 555 555/000 f55",
    )
    # Of each two tiles of one colour, one is bound in its ink, so the symbol is not the only clue.
    binding = shrunk(body) & ~CUTTER.rounded(5, 4, inset=(4, 4))
    for colour, paints in ((0, "f00 f55 a00"), (2, "fff fff aaa"), (4, "fff fff aaa")):
        paint, lit, shaded = map(mix, paints.split())
        fill(faces[colour], binding, paint)
        bevel(faces[colour], shrunk(body), lit, shaded)
    glyphs = _glyphs("yin-yang wheel lotus torii crescent trigram")
    glyphs[1] = CUTTER.inked(CUTTER.sign("wheel", (2, 1.3)))
    return stoneset(faces, glyphs, inks, mix.palette)


def _inner_shapes() -> Bank:
    mix = Mixer(COLOURS)
    faces, inks = _cut(
        mix,
        [CUTTER.rounded(2, 2)] * 6,
        "f00 faa f00/000 fff, ff0 fff ff0/000 000, 0a5 5f5 0a5/000 fff,"
        "00f 5ff/00f 00f/000 fff, 5ff fff 5ff/000 000, f5f fff f5f/000 000",
    )
    glyphs = []
    for name in ("square", "circle", "triangle", "diamond", "heart", "star"):
        sign = CUTTER.sign(name, (0.1, 0.1), less=2)
        glyph = CUTTER.inked(sign)
        fill(glyph, grown(sign) & ~sign, BLACK)
        glyphs.append(glyph)
    return stoneset(faces, glyphs, inks, mix.palette)


def _chungfu() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(4, 3)
    colours = ("a00", "0a5", "00f", "000", "a0a", "fa0")
    faces, inks = _cut(mix, [body] * 6, ",".join(f"fff fff aaa {ink}" for ink in colours))
    back = shrunk(body) & ~moved(shrunk(body), 0, -6)
    for face, colour in zip(faces, colours, strict=True):
        fill(face, moved(back, 0, -1) & shrunk(body), mix("aaa"))
        fill(face, back, mix("555" if colour == "000" else colour))
    inks[5][1] = mix("a50")
    names = ("plum", "orchid", "bamboo", "chrysanthemum", "red-dragon", "one-circle")
    glyphs = [CUTTER.inked(moved(CUTTER.sign(name, PEN), 0, -3), "raised") for name in names]
    return stoneset(faces, glyphs, inks, mix.palette)


def _magica() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(18.5, 16)
    colours = ("f55", "ff5", "5f5", "5ff", "f5f", "fff")
    faces, inks = _cut(mix, [body] * 6, ",".join(f"005 55a 000 {ink}" for ink in colours))
    for face, colour in zip(faces, colours, strict=True):
        fill(face, edge(shrunk(body), 2), mix(colour))
        fill(face, edge(shrunk(body)) & ~moved(shrunk(body), -2, -2), (mix(colour), BLACK))
    names = ("mercury", "sulphur", "salt", "tin", "silver", "iron")
    glyphs = [CUTTER.inked(CUTTER.sign(name, (4, 3)), "raised") for name in names]
    return stoneset(faces, glyphs, inks, mix.palette)


def _ramses() -> Bank:
    mix = Mixer(COLOURS)
    shapes = (cutting.OCTAGON, cutting.ARCH, cutting.HEXAGON, cutting.SHIELD, cutting.BLOCK)
    bodies = [*map(CUTTER.outline, shapes), CUTTER.rounded(17, 14)]
    faces, inks = _cut(
        mix,
        bodies,
        "00a ff5 a50 ff5, a00 ff5 a50 fff, 0a5 ff5 a50 000,"
        "5ff ff5 a50 00a, fa0 ff5 a50 000, fff ff5 a50 a00",
    )
    for face, body in zip(faces, bodies, strict=True):
        fill(face, edge(shrunk(body, 3)), BLACK)
    return stoneset(faces, _glyphs("ankh eye water falcon scarab cobra", less=2), inks, mix.palette)


def _runes() -> Bank:
    mix, faces, inks = Mixer(COLOURS), [], []
    rocks = "aaa 555 000, 555 000 fff, a50 500 ffa, 5a5 555 000, 55f 000 fff, ffa a50 500"
    for seed, rock in enumerate(rocks.split(",")):
        paint, fleck, ink = map(mix, rock.split())
        face = CUTTER.flat(paint)
        flecks = (noise(face.shape, 2, 1.5, seed, 1) > 0.9) & ~CUTTER.rounded(8, 8, (7, 6))
        fill(face, flecks, fleck)
        faces.append(face)
        inks.append([ink, fleck, WHITE if seed in (0, 5) else mix("aaa")])
    glyphs = []
    names = ("fehu", "thurisaz", "raido", "algiz", "othala", "dagaz")
    for name, chip in zip(names, cutting.CHIPS, strict=True):
        shape = CUTTER.shaping(CUTTER.rounded(4, 3) & ~CUTTER.outline(chip), 2)
        glyphs.append(CUTTER.inked(CUTTER.sign(name, PEN), over=shape))
    return stoneset(faces, glyphs, inks, mix.palette)


def _shaman() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(12, 9)
    faces, inks = _cut(
        mix,
        [body] * 6,
        "5ff fff 0aa a50, 0aa 5ff 055 000, a50 fa5 500 ff5,"
        "a50 fa5 500 000, 000 555 555/000 f55, 000 555 555/000 5ff",
    )
    # Of each two tiles of one colour, at least one is painted at both ends in its ink.
    x, y = coordinates(body.shape)
    from_middle, across = abs(y - 17.5), abs((x - 19.5) % 8 - 4)
    teeth, bands = from_middle > 10 + across * 0.75, from_middle > 12
    for colour, ends in ((0, bands), (2, teeth), (4, teeth), (5, bands)):
        fill(faces[colour], ends & shrunk(body), inks[colour][0])
    glyphs = _glyphs("hand spiral thunderbird sun lightning paw", less=1)
    return stoneset(faces, glyphs, inks, mix.palette)


_GEM_CUTS = (
    "P 2.4 .2 7.6 .2 9 1.8 9 8.2 7.6 9.8 2.4 9.8 1 8.2 1 1.8",
    "D 5 5 5 4",
    "P 5 .2 10.2 8.2 9.2 9.4 .8 9.4 -.2 8.2",
    "P 5 -.2 10 5 5 10.2 0 5",
    "=D 2.7 3.2 2.7 2.4; P .2 4.2 5 2.6 9.8 4.2 5 10",
    "6P 5 -.2 7.4 4 5 5.4 2.6 4",
)


def _gems() -> Bank:
    mix, glyphs = Mixer(COLOURS), []
    colours = ("f00", "ff0", "0f0", "05f", "f0f", "0ff")
    inks = [[mix(colour)] * 2 + [WHITE] for colour in colours]
    for cut in _GEM_CUTS:
        body = CUTTER.outline(cut)
        table, glyph = shrunk(body, 6), CUTTER.shaping(body, 0)
        x, y = coordinates(body.shape)
        middle = y[table].mean()
        facet = np.floor(np.arctan2((y - middle) * 1.37, x - 19.4) / (np.pi / 4) + 0.5) % 8
        crown = shrunk(body) & ~table
        fill(glyph, crown & np.isin(facet, (4, 6)), (LIGHT, CLEAR))
        fill(glyph, crown & np.isin(facet, (0, 2)), (BLACK, CLEAR))
        fill(glyph, crown & (facet == 1), np.array([[BLACK, BLACK], [BLACK, SHADE]]))
        fill(glyph, crown & (facet == 5), np.array([[LIGHT, LIGHT], [LIGHT, CLEAR]]))
        bevel(glyph, grown(table), LIGHT, BLACK)
        fill(glyph, table & box(body.shape, 16, int(middle) - 2, 3, 1), LIGHT)
        glyphs.append(glyph)
    return stoneset([CUTTER.flat(ink[0]) for ink in inks], glyphs, inks, mix.palette)


def stones() -> dict[str, Bank]:
    return {
        "ishido": _ishido(),
        "inner-shapes": _inner_shapes(),
        "chungfu": _chungfu(),
        "magica": _magica(),
        "ramses": _ramses(),
        "runes": _runes(),
        "shaman": _shaman(),
        "gems": _gems(),
    }
