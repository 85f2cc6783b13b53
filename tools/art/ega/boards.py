"""EGA's boards: each theme's five colours, its motif for the Beyond and its backdrop."""

import numpy as np

from ishido_retro.graphics.colours import ACCENT, BLACK, DARK, DEEP, MID, PALE
from ishido_retro.machines.ega import COLOURS, EGA
from tools.art.kit.boards import (
    BAMBOO,
    CONFETTI,
    board,
    grain,
    parquet,
    square,
    stamp,
    wallpaper,
    waves,
)
from tools.art.kit.cutting import named_palette
from tools.art.kit.paint import Array, Bank, blank, fill
from tools.art.kit.symbols import SYMBOLS

_ROSETTE = "4Q 5 0 6.2 2.6 5 4.4 3.8 2.6"
_STARS = (
    "D 2.5 2.5 2; -D 3.4 2.1 1.7; P 7.5 5.6 8 7 9.4 7.5 8 8 7.5 9.4 7 8 5.6 7.5 7 7;"
    " D 8 2 .3; D 2 8 .3"
)
_BLANKET = "L 0 3 2.5 0 5 3 7.5 0 10 3; L 0 5 2.5 2 5 5 7.5 2 10 5; P 5 6.4 7 8.2 5 10 3 8.2"


def boards() -> dict[str, Bank]:
    cell = EGA.layout.cell
    themes = {
        "ishido": ("500 a50 fa5 ffa ff5", _ROSETTE, waves(40, 16, DEEP, BLACK)),
        "inner-shapes": ("005 555 aaa fff 5ff", SYMBOLS["diamond"],
            wallpaper(CONFETTI, (40, 30), ACCENT, DEEP, 1)),
        "chungfu": ("050 0a5 5a5 afa ff5", SYMBOLS["plum"],
            wallpaper(BAMBOO, (30, 34), DARK, DEEP)),
        "magica": ("005 55a aaf fff ff5", SYMBOLS["star"],
            wallpaper(_STARS, (44, 32), ACCENT, DEEP, 0.1)),
        "ramses": ("005 a50 aa5 ffa fa0", SYMBOLS["ankh"], np.vstack(
            [np.pad(wallpaper(SYMBOLS[name], (18, 14), BLACK, DARK, 2), 2, constant_values=DARK)
             for name in ("ankh", "eye", "water", "falcon")])),
        "runes": ("055 555 5aa aff afa", SYMBOLS["knot"],
            wallpaper(SYMBOLS["knot"], (26, 20), DEEP, BLACK, 3)),
        "shaman": ("500 a55 faa ffa 5ff", SYMBOLS["spiral"],
            wallpaper(_BLANKET, (32, 24), DARK, DEEP, 2.5)),
        "gems": ("505 a5a aaf fff ff5", SYMBOLS["diamond"],
            wallpaper("4L 5 0 10 5; D 5 5 .9", (24, 18), DEEP, BLACK, 2)),
    }  # fmt: skip

    def within(seed: int) -> Array:
        wood = blank(*cell, MID)
        fill(wood, grain(cell[::-1], seed, 4) > 0.66, (PALE, MID))
        return square(cell, wood, PALE, (DARK, MID), DARK)

    banks = {}
    for name, (colours, motif, backdrop) in themes.items():
        beyond = stamp(square(cell, (DEEP, DARK), DARK, DEEP, BLACK), motif, (19, 15), DEEP, 2)
        banks[name] = board(parquet(within), beyond, backdrop, named_palette(colours, COLOURS))
    return banks
