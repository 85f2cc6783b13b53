"""The Game Boy's stones, eleven pixels by fifteen, in four shades."""

from pathlib import Path

from ishido_retro.graphics.pictures import CLEAR, CUT, INK
from ishido_retro.machines.gameboy import GREENS
from tools.art.kit.cutting import Cutter, stoneset
from tools.art.kit.paint import Bank, Paint, blank, box, edge, fill, grids, pattern

CUTTER = Cutter(cell=(12, 16), body=(1, 1, 11, 15), shadow=(0, 0), symbol=(7, 7))
SIGNS = grids(Path(__file__).with_name("symbols.txt"))


def _pocket() -> Bank:
    # The two dark fills have a light outline, or they would sink into the Beyond.
    fills = (
        (3, 0),
        (0, 3),
        (pattern("##.. ##.. ..## ..##", 0, 3), 0),
        (pattern("#... .... ..#. ....", 3, 1), 3),
        (pattern("# .", 0, 3), 0),
        (pattern("#.", 0, 3), 0),
    )
    glyphs = []
    for number in range(1, 7):
        body = CUTTER.sign(SIGNS[f"pocket{number}"])
        glyph = blank(*CUTTER.cell, CUT)
        fill(glyph, body, CLEAR)
        fill(glyph, edge(body), INK)
        glyphs.append(glyph)
    faces = [CUTTER.flat(paint) for paint, _ in fills]
    return stoneset(faces, glyphs, [(outline, 0, 3) for _, outline in fills], GREENS)


def _tiles(name: str, corner: float, colours: tuple[tuple[int, int, Paint], ...]) -> Bank:
    """Each colour is a face, an ink, and the paint of a band at either end."""
    body, faces = CUTTER.rounded(corner, corner), []
    bands = ~box(body.shape, 0, 4, 12, 9)
    for paper, _, band in colours:
        face = CUTTER.slab(body, paper, paper, paper)
        fill(face, bands & body, band)
        fill(face, edge(body), 3 if paper == 1 else 0)
        faces.append(face)
    glyphs = [CUTTER.inked(CUTTER.sign(SIGNS[f"{name}{number}"])) for number in range(1, 7)]
    return stoneset(faces, glyphs, [(ink, 0, 3) for _, ink, _ in colours], GREENS)


def stones() -> dict[str, Bank]:
    plain = ((3, 0, 3), (0, 3, 0), (1, 3, 1))
    comb, checks = pattern("#.", 0, 3), pattern("##.. ..##", 0, 3)
    return {
        "pocket": _pocket(),
        "ishido": _tiles("ishido", 2.6, (*plain, (3, 0, comb), (0, 3, 3), (3, 0, 1))),
        "inner-shapes": _tiles(
            "inner-shapes", 0.5, (*plain, (3, 0, checks), (0, 3, comb), (3, 0, 0))
        ),
    }
