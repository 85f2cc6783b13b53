"""The Famicom's stones. Each fills a block, in black, white and one colour."""

from pathlib import Path

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.graphics.pictures import CLEAR, INK
from ishido_retro.machines.fds import COLOURS
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import Bank, blank, fill, grown, moved

CUTTER = Cutter(cell=(16, 16), body=(0, 0, 15, 15), shadow=(1, 1), symbol=(11, 11))
SIGNS = Path(__file__).with_name("symbols.txt")


def _tiles(name: str, corner: float, tiles_and_inks: str) -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(corner, corner)
    faces, inks = [], []
    for pair in tiles_and_inks.split():
        tile, ink = map(mix, pair.split("/"))
        face = blank(*CUTTER.cell, BLACK)
        fill(face, body, tile)
        lit = body & ~(moved(body, 1, 0) & moved(body, 0, 1))
        fill(face, lit & moved(body, -1, -1), WHITE)
        faces.append(face)
        inks.append((ink, BLACK, WHITE))
    return stoneset(faces, list(map(CUTTER.inked, CUTTER.small_signs(name))), inks, mix.palette)


def _quest() -> Bank:
    """An adventure's treasures: a sword, a shield, a key, a potion, a crown and a skull."""
    mix = Mixer(COLOURS)
    colours = list(map(mix, ("d31655", "ff8332", "f6de8b", "36f632", "36c9ff", "9410ff")))
    faces, glyphs = [], []
    for colour in colours:
        face = blank(*CUTTER.cell, BLACK)
        fill(face, CUTTER.rounded(2, 2), colour)
        faces.append(face)
    for treasure in CUTTER.small_signs("quest", SIGNS):
        glyph = blank(*CUTTER.cell, CLEAR)
        fill(glyph, grown(treasure, corners=True), BLACK)
        fill(glyph, treasure, INK)
        glyphs.append(glyph)
    return stoneset(faces, glyphs, [(WHITE, BLACK, WHITE)] * 6, mix.palette)


def stones() -> dict[str, Bank]:
    return {
        "ishido": _tiles(
            "ishido", 3, "c23400/fff f6de8b/000 4e4e4e/fff 36c9ff/000 9410ff/fff 009555/000"
        ),
        "inner-shapes": _tiles(
            "inner-shapes", 0.5, "d31655/fff e7ac00/000 558100/fff a7f6db/000 1750ff/fff e75eff/000"
        ),
        "quest": _quest(),
    }
