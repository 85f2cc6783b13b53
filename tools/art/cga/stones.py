"""CGA's stones. Each set picks its own palette, and pairs a tile's colour with a symbol's."""

from collections.abc import Sequence
from pathlib import Path

from ishido_retro.graphics.colours import RGBI
from ishido_retro.graphics.pictures import LIGHT
from tools.art.kit import cutting
from tools.art.kit.cutting import Cutter, stoneset
from tools.art.kit.paint import Array, Bank, Paint, edge, fill, grids, moved, shrunk

CUTTER = Cutter(cell=(20, 21), body=(0, 0, 19, 20), shadow=(1, 1), symbol=(11, 11))
SIGNS = grids(Path(__file__).with_name("symbols.txt"))


def palette(*numbers: int) -> list[int]:
    return [RGBI[number] for number in numbers]


def _paint(digits: str) -> Paint:
    return (int(digits[0]), int(digits[1])) if len(digits) == 2 else int(digits)


def _set(name: str, colours: list[int], bodies: Sequence[Array], recipes: str) -> Bank:
    """Each recipe is a face, its lit edge, its shaded edge and its ink; two digits dither."""
    faces, inks = [], []
    for body, recipe in zip(bodies, recipes.split(","), strict=True):
        face, lit, shaded, ink = recipe.split()
        faces.append(CUTTER.slab(body, _paint(face), _paint(lit), _paint(shaded)))
        inks.append((int(ink), 0, 3))
    glyphs = [CUTTER.inked(CUTTER.sign(SIGNS[f"{name}{number}"])) for number in range(1, 7)]
    return stoneset(faces, glyphs, inks, colours)


def _chungfu() -> Bank:
    body = CUTTER.rounded(2, 2)
    faces, inks = [], []
    for paper, ink in ((3, 0), (2, 0), (0, 1), (0, 2), (0, 3), (1, 0)):
        face = CUTTER.slab(body, paper, ink or 3, ink or paper)
        fill(face, shrunk(body) & ~moved(shrunk(body), 0, -3), ink or (0, paper))
        faces.append(face)
        inks.append((ink, 0, 3))
    signs = (moved(CUTTER.sign(SIGNS[f"chungfu{number}"]), 0, -1) for number in range(1, 7))
    return stoneset(faces, list(map(CUTTER.inked, signs)), inks, palette(0, 10, 12, 14))


def _runes() -> Bank:
    colours = ((3, 0, 3), (1, 0, 3), (2, 0, 3), (0, 3, 3), (0, 2, 2), (0, 1, 1))
    glyphs = []
    for number, chip in enumerate(cutting.CHIPS, 1):
        body = CUTTER.rounded(2, 2) & ~CUTTER.outline(chip)
        shape = CUTTER.shaping(body)
        fill(shape, edge(shrunk(body)), LIGHT)
        glyphs.append(CUTTER.inked(CUTTER.sign(SIGNS[f"runes{number}"]), over=shape))
    inks = [(ink, rim, rim) for _, ink, rim in colours]
    return stoneset(
        [CUTTER.flat(paper) for paper, *_ in colours], glyphs, inks, palette(0, 10, 12, 14)
    )


def stones() -> dict[str, Bank]:
    rounded = CUTTER.rounded
    shapes = (cutting.BLOCK, cutting.OCTAGON, cutting.ARCH, cutting.SHIELD, cutting.HEXAGON)
    return {
        "ishido": _set(
            "ishido", palette(0, 11, 12, 15), [rounded(4, 4)] * 6,
            "3 2 2 2, 3 3 1 0, 2 3 23 3, 2 2 20 0, 0 3 3 3, 0 2 2 2",
        ),
        "inner-shapes": _set(
            "inner-shapes", palette(0, 11, 13, 15), [rounded(1, 1)] * 6,
            "1 3 10 0, 2 3 20 0, 3 3 30 0, 0 3 3 3, 0 1 1 1, 0 2 2 2",
        ),
        "chungfu": _chungfu(),
        "magica": _set(
            "magica", palette(1, 11, 13, 15), [rounded(9.5, 9.5)] * 6,
            "0 1 1 1, 0 2 2 2, 0 3 3 3, 3 3 3 0, 3 2 2 2, 1 3 1 0",
        ),
        "ramses": _set(
            "ramses", palette(1, 11, 12, 15), [*map(CUTTER.outline, shapes), rounded(8, 8)],
            "3 3 1 0, 2 3 2 0, 0 3 3 3, 1 3 1 0, 0 2 2 2, 0 1 1 1",
        ),
        "runes": _runes(),
        "shaman": _set(
            "shaman", palette(0, 11, 12, 15), [rounded(7, 6)] * 6,
            "1 2 2 2, 1 3 1 0, 2 3 2 3, 2 20 20 0, 0 2 2 2, 0 1 1 1",
        ),
    }  # fmt: skip
