"""The Game Boy's stones, eleven pixels by fifteen, in four shades."""

from pathlib import Path

from ishido_retro.graphics.pictures import CLEAR, CUT, INK
from ishido_retro.machines.gameboy import GREENS
from tools.art.kit.cutting import Cutter, stoneset
from tools.art.kit.paint import Bank, Paint, blank, box, edge, fill, grids, moved, pattern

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


def _tiles(name: str, corner: float, lowered: int, end_pattern: str) -> Bank:
    """The symbol keeps to one end of the stone, which leaves the other for a block of colour."""
    body = CUTTER.rounded(corner, corner)
    end = body & ~moved(box(body.shape, 0, 1, 12, 15), 0, 5 if lowered > 0 else -5)
    # Each is the ground of the symbol, the other end and an outline. Only the two shades that the
    # board has too are outlined: in a crowd, outlines would run into the black stones.
    colours: tuple[tuple[int, Paint, int | None], ...] = (
        (3, 3, None), (0, 0, None), (1, 1, 3), (3, 0, None), (0, 3, None),
        (2, pattern(end_pattern, 0, 3), 0),
    )  # fmt: skip
    faces, inks = [], []
    for paper, paint, outline in colours:
        face = blank(*CUTTER.cell)
        fill(face, body, paper)
        fill(face, end, paint)
        if outline is not None:
            fill(face, edge(body), outline)
        faces.append(face)
        inks.append((0 if paper > 1 else 3, 0, 3))
    signs = (moved(CUTTER.sign(SIGNS[f"{name}{number}"]), 0, lowered) for number in range(1, 7))
    return stoneset(faces, list(map(CUTTER.inked, signs)), inks, GREENS)


def stones() -> dict[str, Bank]:
    return {
        "pocket": _pocket(),
        "ishido": _tiles("ishido", 2.6, lowered=-2, end_pattern="#."),
        "inner-shapes": _tiles("inner-shapes", 0.5, lowered=2, end_pattern="##.. ##.. ..## ..##"),
    }
