"""The Lynx's stones, nine pixels by eleven: flat, bright, and in two tones."""

from pathlib import Path

from ishido_retro.graphics.colours import BLACK
from ishido_retro.graphics.pictures import CLEAR, CUT
from ishido_retro.machines.lynx import COLOURS
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import Bank, blank, coordinates, fill, moved

CUTTER = Cutter(cell=(10, 12), body=(0, 0, 9, 11), shadow=(1, 1), symbol=(7, 7))
SIGNS = Path(__file__).with_name("symbols.txt")


def _tiles(name: str, corner: float, tiles_and_inks: str) -> Bank:
    mix, body = Mixer(COLOURS), CUTTER.rounded(corner, corner)
    faces, inks = [], []
    for pair in tiles_and_inks.split():
        tile, ink = map(mix, pair.split("/"))
        face = blank(*CUTTER.cell)
        fill(face, moved(body, 1, 1), BLACK)
        fill(face, body, tile)
        faces.append(face)
        inks.append((ink, BLACK, tile))
    return stoneset(
        faces, list(map(CUTTER.inked, CUTTER.small_signs(name, SIGNS))), inks, mix.palette
    )


def _arcade() -> Bank:
    """A game's sprites, with no tile behind them, each lit across its top left corner."""
    mix, (x, y) = Mixer(COLOURS), coordinates(CUTTER.cell[::-1])
    faces, glyphs = [], []
    for tones in ("f22/f90", "fe0/fff", "3b6/fe0", "2ef/fff", "35f/2ef", "e4b/fff"):
        body, light = map(mix, tones.split("/"))
        face = CUTTER.flat(body)
        fill(face, x + y < 6.5, light)
        faces.append(face)
    for sprite in CUTTER.small_signs("arcade", SIGNS):
        glyph = blank(*CUTTER.cell, CUT)
        fill(glyph, moved(sprite, 1, 1) | moved(sprite, 1, 0) | moved(sprite, 0, 1), BLACK)
        fill(glyph, sprite, CLEAR)
        glyphs.append(glyph)
    return stoneset(faces, glyphs, [(BLACK, BLACK, BLACK)] * 6, mix.palette)


def stones() -> dict[str, Bank]:
    return {
        "ishido": _tiles("ishido", 1.6, "e11/fff fd0/000 2a4/000 24f/fd0 fff/e11 5cf/24f"),
        "inner-shapes": _tiles(
            "inner-shapes", 0.5, "e11/fe0 f90/608 fe0/e11 3a6/fff 6df/608 b3f/fff"
        ),
        "arcade": _arcade(),
    }
