"""The Genesis's stones. Each has two shades of the one palette that they share."""

from collections.abc import Iterator
from pathlib import Path

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR, INK
from ishido_retro.machines.genesis import COLOURS
from tools.art.genesis.boards import in_levels, striped
from tools.art.kit import cutting
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import Array, Bank, bevel, blank, coordinates, fill, grown, moved

CUTTER = Cutter(cell=(16, 24), body=(0, 0, 15, 23), shadow=(1, 1), symbol=(11, 13))
X, Y = coordinates(CUTTER.cell[::-1])


def _shades(mix: Mixer, colours: str) -> Iterator[tuple[int, ...]]:
    """For each stone its dark shade, its light one and its ink."""
    for names in colours.split():
        yield tuple(map(mix, in_levels(names.replace("/", " ")).split()))


def _face(body: Array, dark: int, light: int, level: Array) -> Array:
    face = blank(*CUTTER.cell)
    fill(face, moved(body, 1, 1) | moved(body, 1, 0) | moved(body, 0, 1), BLACK)
    fill(face, body, striped(level, (dark, light)))
    bevel(face, body, WHITE, dark)
    return face


def _set(name: str, body: Array, level: Array, colours: str, signs: Path | None = None) -> Bank:
    mix = Mixer(COLOURS)
    tones = list(_shades(mix, colours))
    faces = [_face(body, dark, light, level) for dark, light, _ in tones]
    glyphs = [CUTTER.inked(sign, "raised") for sign in CUTTER.small_signs(name, signs)]
    inks = [(ink, light if ink == BLACK else BLACK, light) for _, light, ink in tones]
    return stoneset(faces, glyphs, inks, mix.palette)


def _elements() -> Bank:
    """Crystals, each with a power glowing in its black heart."""
    mix, body = Mixer(COLOURS), CUTTER.outline(cutting.HEXAGON)
    tones = list(_shades(mix, "400/600 530/760 032/163 256/577 005/137 404/736"))
    faces = [_face(body, dark, light, 1.3 - Y / 22) for dark, light in tones]
    glyphs = []
    for power in CUTTER.small_signs("elements", Path(__file__).with_name("symbols.txt")):
        glyph = blank(*CUTTER.cell, CLEAR)
        fill(glyph, grown(power, corners=True), BLACK)
        fill(glyph, power, INK)
        glyphs.append(glyph)
    return stoneset(faces, glyphs, [(WHITE, BLACK, WHITE)] * 6, mix.palette)


def stones() -> dict[str, Bank]:
    return {
        "ishido": _set(
            "ishido", CUTTER.rounded(3, 3), 1.9 - Y / 12,
            "300/500/777 640/771/000 032/153/771 246/577/000 004/127/777 304/526/771",
        ),
        "inner-shapes": _set(
            "inner-shapes", CUTTER.rounded(1, 1), 2.2 - (X + Y) / 17,
            "400/700/777 520/740/000 152/374/000 034/045/777 004/117/777 404/717/000",
        ),
        "elements": _elements(),
    }  # fmt: skip
