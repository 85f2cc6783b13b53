"""CGA's stones. Each set picks its own palette, and pairs a tile's colour with a symbol's."""

from collections.abc import Sequence
from pathlib import Path

from ishido_retro.graphics.colours import RGBI
from ishido_retro.graphics.pictures import CLEAR, CUT, INK, LIGHT, SHADE
from tools.art.kit import cutting
from tools.art.kit.cutting import Cutter, stoneset
from tools.art.kit.paint import (
    Array,
    Bank,
    Paint,
    blank,
    edge,
    fill,
    grid,
    grids,
    grown,
    moved,
    shrunk,
    tiled,
)

CUTTER = Cutter(cell=(20, 21), body=(1, 1, 19, 20), shadow=(0, 0), symbol=(11, 11))
SIGNS = grids(Path(__file__).with_name("symbols.txt"))
GROUND = 0


def palette(*numbers: int) -> list[int]:
    return [RGBI[number] for number in numbers]


def _recipes(text: str) -> list[list[int]]:
    """Three digits for each colour: its face, its frame and its symbol."""
    return [list(map(int, recipe)) for recipe in text.split()]


def _shaded_edge(body: Array) -> Array:
    """Every other pixel along the right and the bottom, which parts a stone from the next."""
    return body & ~(moved(body, -1, 0) & moved(body, 0, -1)) & tiled(grid("#. .#"), body.shape)


def _face(body: Array, paper: Paint, frame: Paint, thickness: int = 2) -> Array:
    """The frame is thick, for it is all that lifts a dark stone off the board."""
    face = blank(*CUTTER.cell)
    fill(face, grown(body, corners=True), GROUND)
    fill(face, body, frame)
    fill(face, shrunk(body, thickness), paper)
    fill(face, _shaded_edge(body), GROUND)
    return face


def _glyphs(name: str, raised: int = 0) -> list[Array]:
    signs = (CUTTER.sign(SIGNS[f"{name}{number}"]) for number in range(1, 7))
    return [CUTTER.inked(moved(sign, 0, -raised)) for sign in signs]


def _set(name: str, colours: list[int], bodies: Sequence[Array], text: str) -> Bank:
    recipes = _recipes(text)
    faces = [
        _face(body, paper, frame) for body, (paper, frame, _) in zip(bodies, recipes, strict=True)
    ]
    return stoneset(faces, _glyphs(name), [(ink, GROUND, 3) for *_, ink in recipes], colours)


def _inner_shapes() -> Bank:
    """Solid shapes survive a dither, so two tiles are dithered to colours of their own."""
    body = CUTTER.rounded(1, 1)
    faces = [_face(body, bright, bright) for bright in (1, 2, 3)]
    faces.append(_face(body, GROUND, 3, thickness=1))
    faces += [_face(body, (bright, GROUND), bright, thickness=1) for bright in (1, 2)]
    glyphs = _glyphs("inner-shapes")
    for glyph in glyphs:
        fill(glyph, grown(glyph == INK) & (glyph == CLEAR), SHADE)
    inks = [(GROUND, bright, 3) for bright in (1, 2, 3)] + [(3, GROUND, 3)] * 3
    return stoneset(faces, glyphs, inks, palette(0, 11, 13, 15))


def _chungfu() -> Bank:
    """Each tile shows its back along the bottom, in its symbol's colour."""
    body, recipes = CUTTER.rounded(2, 2), _recipes("330 332 011 022 033 110")
    back = shrunk(body) & ~moved(body, 0, -5)
    faces = []
    for paper, frame, ink in recipes:
        face = _face(body, paper, frame, thickness=1)
        fill(face, back, ink or (GROUND, paper))
        faces.append(face)
    inks = [(ink, GROUND, 3) for *_, ink in recipes]
    return stoneset(faces, _glyphs("chungfu", raised=2), inks, palette(0, 10, 12, 14))


def _runes() -> Bank:
    """The glyph breaks the stone, so it draws the frame too."""
    recipes, glyphs = _recipes("330 110 220 033 022 011"), []
    for rune, chip in zip(_glyphs("runes"), cutting.CHIPS, strict=True):
        body = CUTTER.rounded(2, 2) & ~CUTTER.outline(chip)
        glyph = blank(*CUTTER.cell, CUT)
        fill(glyph, grown(body, corners=True), GROUND)
        fill(glyph, body, rune)
        fill(glyph, edge(body, 2) & (rune == CLEAR), LIGHT)
        fill(glyph, _shaded_edge(body), GROUND)
        glyphs.append(glyph)
    faces = [CUTTER.flat(paper) for paper, *_ in recipes]
    inks = [(ink, GROUND, frame) for _, frame, ink in recipes]
    return stoneset(faces, glyphs, inks, palette(0, 10, 12, 14))


def stones() -> dict[str, Bank]:
    rounded = CUTTER.rounded
    shapes = (cutting.BLOCK, cutting.OCTAGON, cutting.ARCH, cutting.SHIELD, cutting.HEXAGON)
    return {
        "ishido": _set(
            "ishido", palette(0, 11, 12, 15), [rounded(4, 4)] * 6, "120 330 233 220 033 022"
        ),
        "inner-shapes": _inner_shapes(),
        "chungfu": _chungfu(),
        "magica": _set(
            "magica", palette(0, 11, 13, 15), [rounded(9, 9)] * 6, "011 022 033 330 322 110"
        ),
        "ramses": _set(
            "ramses", palette(1, 11, 12, 15), [*map(CUTTER.outline, shapes), rounded(8, 8)],
            "330 220 033 110 322 011",
        ),
        "runes": _runes(),
        "shaman": _set(
            "shaman", palette(0, 11, 12, 15), [rounded(7, 6)] * 6, "122 110 233 220 022 011"
        ),
    }  # fmt: skip
