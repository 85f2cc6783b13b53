"""Ishuda's tiles: five character cells by two, in one colour on black.

Each colour has its own edging too, for eyes that cannot tell yellow from green.
"""

from pathlib import Path

from ishido_retro.graphics.colours import RGBI
from tools.art.kit.cutting import Cutter, stoneset
from tools.art.kit.paint import Bank, blank, edge, fill, grids, pattern

CUTTER = Cutter(cell=(40, 16), body=(3, 0, 34, 15), shadow=(0, 0), symbol=(20, 9))
SIGNS = grids(Path(__file__).with_name("symbols.txt"))
COLOURS = ((12, "."), (14, "."), (10, "#"), (9, "# ."), (13, "#"), (11, "##.. ..##"))


def stones() -> dict[str, Bank]:
    body, field = CUTTER.rounded(4, 2), CUTTER.rounded(1, 1, (5, 2))
    faces, inks = [], []
    for colour, edging in COLOURS:
        face = blank(*CUTTER.cell, 0)
        hollow = edging == "#"
        fill(face, body, colour)
        if hollow:
            fill(face, CUTTER.rounded(2, 1, (3, 1)), 0)
        else:
            fill(face, body & ~edge(body) & ~field, pattern(edging, 0, colour))
        if colour == 13:
            fill(face, body & ~CUTTER.rounded(1, 1, (3, 1)), pattern("####.. ..####", colour, 0))
        faces.append(face)
        inks.append((colour if hollow else 0, 0, colour))
    glyphs = [CUTTER.inked(CUTTER.sign(SIGNS[f"ishuda{number}"])) for number in range(1, 7)]
    return {"ishuda": stoneset(faces, glyphs, inks, RGBI)}
