"""The X68000's stones: real rocks, polished and carved, and treasures cast in gold."""

from ishido_retro.graphics.colours import BLACK
from ishido_retro.machines.x68000 import COLOURS, X68000
from tools.art.kit import cutting, quarry
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import Bank
from tools.art.kit.polishing import carved, cast, polished
from tools.art.kit.ramps import mixed_ramp

CUTTER = Cutter(cell=(30, 50), body=(0, 0, 29, 48), shadow=(1, 2), symbol=(21, 30))
SHAPE, TALL = CUTTER.cell[::-1], X68000.pixel_height
PEN = (2.2, 3)

_RELICS = (
    "D 5 5 5; -O 5 5 3.4; -8L 5 3.2 5 2.6; -O 5 5 .9",  # a mirror
    "D 5.6 3.3 3.5; Q 9.1 3.3 8.2 7.6 4.6 10 1 9 4.2 7.6 4.6 5; -D 5.6 3 1.1",  # a comma jewel
    "O 5 2 1.7; P 2.8 2.6 7.2 2.6 9.2 10 .8 10; -L 2.4 5.2 7.6 5.2; -L 1.8 8 8.2 8",  # a bell
    "P 5 -.4 6.4 1.2 6.2 6.6 3.8 6.6 3.6 1.2; L 1.6 7 8.4 7; L 5 7 5 9; D 5 9.4 1.3 .9",  # a sword
    "P 5 10 -.4 3.6 2 1.4 5 .6 8 1.4 10.4 3.6; -=L 4.6 7.4 2.8 2; -L 5 7 5 1",  # a fan
    "D 5 5 4.9; -P 3.2 3.2 6.8 3.2 6.8 6.8 3.2 6.8",  # a coin
)


def _ishido() -> Bank:
    """Amethyst, white marble, jasper, jade, lapis and tiger's eye."""
    mix, body = Mixer(COLOURS), CUTTER.rounded(5, 7)
    rocks = (
        ("100018 602080 a860d0 f8e0ff", 0.3 + 0.26 * quarry.cloudy(SHAPE, 1, 7), "f8f8f0"),
        ("404858 b0b4c0 ecece8 fff", 0.42 + 0.46 * quarry.marble(SHAPE, 2, 20), "181820"),
        ("180000 801410 d04028 ffd0b0", 0.3 + 0.26 * quarry.agate(SHAPE, 3), "fff0d0"),
        ("042010 38a060 88e0a0 f0fff0", 0.36 + 0.26 * quarry.cloudy(SHAPE, 4), "002010"),
        ("000020 1030b0 4070f0 d8e8ff", 0.22 + 0.34 * quarry.granite(SHAPE, 5), "ffe070"),
        ("281000 b85c08 f09828 fff0c0", 0.26 + 0.42 * quarry.timber(SHAPE, 6, 3), "301000"),
    )
    faces, inks = [], []
    for stops, figure, ink in rocks:
        ramp = mixed_ramp(mix, stops, 22)
        faces.append(polished(CUTTER, body, ramp, figure, 4, TALL))
        is_dark_ink = ink < "8"
        inks.append(
            (mix(ink), ramp.at(0.3 if is_dark_ink else 0), ramp.at(0.9 if is_dark_ink else 0.2))
        )
    names = ("yin-yang", "wheel", "lotus", "torii", "crescent", "trigram")
    return stoneset(faces, [carved(CUTTER.sign(name, PEN)) for name in names], inks, mix.palette)


def _inner_shapes() -> Bank:
    """Enamel, with a shape of silver set in it."""
    mix, body = Mixer(COLOURS), CUTTER.rounded(3, 4)
    silver = mixed_ramp(mix, "202838 8894b0 e0e8f8 fff", 14)
    enamels = (
        "300 d00818 fcc", "420 ff9800 ffd", "020 30a058 dfd",
        "023 30d8f0 eff", "003 1830e8 ccf", "202 c030b8 fdf",
    )  # fmt: skip
    ramps = [mixed_ramp(mix, stops) for stops in enamels]
    faces = [polished(CUTTER, body, ramp, 0.48, 5, TALL) for ramp in ramps]
    names = ("square", "circle", "triangle", "diamond", "heart", "star")
    glyphs = [cast(CUTTER.sign(name, (0.1, 0.1), less=2), silver, 4, TALL) for name in names]
    return stoneset(faces, glyphs, [(BLACK, ramp.at(0.1), BLACK) for ramp in ramps], mix.palette)


def _relics() -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.outline(cutting.OCTAGON)
    gold = mixed_ramp(mix, "301000 b07010 f8d048 fffce0", 16)
    lacquers = (
        "402 f89858 fed", "200 c01810 fba", "011 108868 bfe",
        "002 0040d8 bcf", "102 981890 fcf", "444 d0d0cc fff",
    )  # fmt: skip
    ramps = [mixed_ramp(mix, stops) for stops in lacquers]
    figures = (0.38 + 0.14 * quarry.cloudy(SHAPE, seed, 6) for seed in range(6))
    faces = [polished(CUTTER, body, *each, 3, TALL) for each in zip(ramps, figures, strict=True)]
    signs = (CUTTER.drawn(drawing, (1.4, 1.8)) for drawing in _RELICS)
    glyphs = [cast(sign, gold, 2, TALL) for sign in signs]
    return stoneset(faces, glyphs, [(BLACK, BLACK, BLACK)] * 6, mix.palette)


def stones() -> dict[str, Bank]:
    return {"ishido": _ishido(), "inner-shapes": _inner_shapes(), "relics": _relics()}
