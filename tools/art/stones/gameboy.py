"""The Game Boy's stones, eleven pixels by fifteen, in four shades."""

from ishido_retro.displays.gameboy import GREENS
from ishido_retro.storage.pictures import CLEAR, CUT
from tools.art.cutting import Cutter, stoneset
from tools.art.paint import Bank, blank, box, edge, fill, grids, pattern

CUTTER = Cutter(cell=(12, 16), body=(1, 1, 11, 15), shadow=(0, 0), symbol=(7, 7))
SIGNS = grids("symbols_gameboy")


def _pocket() -> Bank:
    fills = (".", "#", "##.. ##.. ..## ..##", "#... .... ..#. ....", "# .", "#.")
    glyphs = []
    for number in range(1, 7):
        body = CUTTER.sign(SIGNS[f"pocket{number}"])
        glyph = blank(*CUTTER.cell, CUT)
        fill(glyph, body, CLEAR)
        fill(glyph, edge(body), 0)
        glyphs.append(glyph)
    faces = [CUTTER.flat(pattern(rows, 0, 3)) for rows in fills]
    return stoneset(faces, glyphs, [(0, 0, 3)] * 6, GREENS)


def _tiles(name: str, corner: float, colours: tuple[tuple[int, int, str], ...]) -> Bank:
    """Each colour is a face, an ink, and the pattern of a band at either end."""
    body, faces = CUTTER.rounded(corner, corner), []
    bands = box(body.shape, 2, 2, 9, 2) | box(body.shape, 2, 13, 9, 2)
    for paper, ink, band in colours:
        face = CUTTER.slab(body, paper, max(paper, 2), min(paper + (paper == 0), 2))
        if band:
            fill(face, bands, pattern(band, ink, paper))
        faces.append(face)
    glyphs = [CUTTER.inked(CUTTER.sign(SIGNS[f"{name}{number}"])) for number in range(1, 7)]
    return stoneset(faces, glyphs, [(ink, 0, 3) for _, ink, _ in colours], GREENS)


def stonesets() -> dict[str, Bank]:
    return {
        "pocket": _pocket(),
        "ishido": _tiles(
            "ishido", 2.6, ((3, 0, ""), (0, 3, ""), (1, 3, ""), (3, 0, "#"), (0, 3, "#"), (3, 0, "#."))
        ),
        "inner-shapes": _tiles(
            "inner-shapes", 0.5,
            ((3, 0, ""), (0, 3, ""), (1, 3, "#."), (3, 0, "#"), (0, 3, "#"), (3, 0, "#. .#")),
        ),
    }  # fmt: skip
