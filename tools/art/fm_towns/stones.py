"""The FM Towns's stones: river pebbles, cut glass, and painted porcelain."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.fm_towns import COLOURS
from tools.art.kit import quarry
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.light import smoothly
from tools.art.kit.paint import Bank, blank, edge, fill, placed
from tools.art.kit.polishing import carved, cast, polished
from tools.art.kit.ramps import mixed_ramp

CUTTER = Cutter(cell=(38, 49), body=(0, 0, 36, 47), shadow=(2, 2), symbol=(25, 27))
SHAPE = CUTTER.cell[::-1]

# Cherry, fern, fireworks, maple, the harvest moon and snow, each with the colour of its brush.
_SEASONS = (
    ("5Q 5 5 3.2 2 4.2 0 5 .8 5.8 0 6.8 2; -D 5 5 .9", "e0407c"),
    ("S 3 10 4.6 5 6.6 0; Q 4 7.6 .4 6.6 0 4.6 3 5.6; Q 4.2 7.8 8 8.2 10 6.6 6.8 6.2;"
     " Q 5 4.4 2 3 2 1 4.4 2.4; Q 5.2 4.8 8.4 4.6 10 2.6 7 3", "187828"),
    ("12L 5 2.8 5 .2; D 5 5 1", "7028c0"),
    ("P 5 -.2 6.3 3 9.4 1.4 8 5 10.2 6.6 6.4 7.2 5 7 3.6 7.2 -.2 6.6 2 5 .6 1.4 3.7 3; L 5 6 5 10",
     "d02808"),
    ("D 5 4.4 4.4; -L 4 6 11 6; L 5.4 7.2 10 7.2; L 0 9.4 7 9.4", "c88000"),
    ("6L 5 5 5 0; 6L 3.6 1.2 5 2.6 6.4 1.2", "1860c8"),
)  # fmt: skip


def _ishido() -> Bank:
    """Carnelian, amber, malachite, turquoise, sodalite and rose quartz."""
    mix, body = Mixer(COLOURS), CUTTER.rounded(12, 13)
    rocks = (
        ("200 b82800 f06020 ffe0c8", quarry.agate(SHAPE, 1, 4), "fff8e8"),
        ("402000 e0a010 fce060 fffff0", quarry.cloudy(SHAPE, 2), "281000"),
        ("001008 085038 289070 d0ffe0", quarry.agate(SHAPE, 3, 10), "fff8e8"),
        ("083038 40c0e0 98ecf8 f8ffff", quarry.marble(SHAPE, 4, 16), "001828"),
        ("000018 1c2890 5068d8 e8f0ff", 1 - quarry.marble(SHAPE, 5, 18), "ffe060"),
        ("401028 d05090 f898c0 fff", quarry.cloudy(SHAPE, 6, 8), "800820"),
    )
    faces, inks = [], []
    for stops, figure, ink in rocks:
        ramp = mixed_ramp(mix, stops, 24)
        faces.append(polished(CUTTER, body, ramp, 0.32 + 0.26 * figure, 7))
        wall, lip = (0.05, 0.25) if ink.startswith("f") else (0.3, 0.9)
        inks.append((mix(ink), ramp.at(wall), ramp.at(lip)))
    names = ("yin-yang", "wheel", "lotus", "torii", "tomoe", "knot")
    glyphs = [carved(CUTTER.sign(name, (2.4, 2.4))) for name in names]
    return stoneset(faces, glyphs, inks, mix.palette)


def _inner_shapes() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(6, 6)
    pearl = mixed_ramp(mix, "504860 c8c0d0 fff8f0 fff", 12)
    glasses = (
        "400 d00018 fdd", "430 f0b800 ffe", "030 28a060 efd",
        "034 58d8f8 eff", "004 2028d8 ddf", "303 d030b8 fef",
    )  # fmt: skip
    ramps = [mixed_ramp(mix, stops, 22) for stops in glasses]
    depths = 0.36 + 0.2 * np.indices(SHAPE)[0] / SHAPE[0]  # light gathers at the foot of a glass
    faces = [polished(CUTTER, body, ramp, depths, 9) for ramp in ramps]
    names = ("square", "circle", "triangle", "diamond", "heart", "star")
    glyphs = [cast(CUTTER.sign(name, (0.1, 0.1), less=1), pearl, 6) for name in names]
    return stoneset(faces, glyphs, [(BLACK, ramp.at(0.1), WHITE) for ramp in ramps], mix.palette)


def _seasons() -> Bank:
    """A white medallion on a coloured glaze."""
    mix, body, medallion = Mixer(COLOURS), CUTTER.rounded(5, 5), CUTTER.rounded(14, 15, (4, 8))
    glazes = (
        "300 c00810 fdc", "430 f0c020 ffe", "020 309048 dfd",
        "034 50c8e0 fff", "002 1030b0 ccf", "202 a850b0 fef",
    )  # fmt: skip
    faces = [polished(CUTTER, body, mixed_ramp(mix, stops), 0.5, 4) for stops in glazes]
    glyphs = []
    for drawing, colour in _SEASONS:
        glyph, brush = blank(*CUTTER.cell, CLEAR), mixed_ramp(mix, f"fffcf4 {colour}", 6)
        fill(glyph, medallion, brush(placed(smoothly(drawing, 22, 23, (1.8, 1.8)), SHAPE, 7, 12)))
        fill(glyph, edge(medallion), mix("c89830"))
        glyphs.append(glyph)
    return stoneset(faces, glyphs, [(BLACK, BLACK, WHITE)] * 6, mix.palette)


def stones() -> dict[str, Bank]:
    return {"ishido": _ishido(), "inner-shapes": _inner_shapes(), "seasons": _seasons()}
