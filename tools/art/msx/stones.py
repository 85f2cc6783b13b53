"""The MSX's stones: plump tiles with a black line round them, and family crests on lacquer."""

from pathlib import Path

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.machines.msx import COLOURS
from tools.art.kit.cutting import Cutter, Mixer, stoneset
from tools.art.kit.paint import Array, Bank, coordinates, fill, moved, shrunk

CUTTER = Cutter(cell=(16, 21), body=(0, 0, 15, 20), shadow=(1, 1), symbol=(11, 11))
X, Y = coordinates(CUTTER.cell[::-1])


def _set(body: Array, signs: list[Array], tiles_and_inks: str) -> Bank:
    """Each tile is thick, and shows its near side."""
    mix, faces, inks = Mixer(COLOURS), [], []
    top = shrunk(body) & moved(shrunk(body), 0, -3)
    for pair in tiles_and_inks.split():
        tile, ink = map(mix, pair.split("/"))
        face = CUTTER.slab(body, (BLACK, tile), tile, tile, 0)
        fill(face, top, tile)
        fill(face, top & ~moved(top, 0, 1) & (X < 9), WHITE)
        faces.append(face)
        inks.append((ink, BLACK, WHITE))
    return stoneset(faces, [CUTTER.inked(moved(sign, 0, -1)) for sign in signs], inks, mix.palette)


def stones() -> dict[str, Bank]:
    crests = CUTTER.small_signs("kamon", Path(__file__).with_name("symbols.txt"))
    return {
        "ishido": _set(
            CUTTER.rounded(3, 3), CUTTER.small_signs("ishido"),
            "d22/fff fd4/000 fff/d22 4d6/000 24f/fd4 92b/fff",
        ),
        "inner-shapes": _set(
            CUTTER.rounded(1, 1), CUTTER.small_signs("inner-shapes"),
            "d00/fff f90/000 ff6/d00 4b6/fff 4ff/00b f4d/000",
        ),
        "kamon": _set(
            CUTTER.rounded(5, 5), crests, "d20/fd6 fd6/000 064/fff fff/000 609/fd6 f9b/609"
        ),
    }  # fmt: skip
