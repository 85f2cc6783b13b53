"""What the Game Boy lays over a square, its pointer and its emblem."""

import numpy as np

from ishido_retro.graphics.pictures import CLEAR
from ishido_retro.machines.gameboy import GAMEBOY
from tools.art.kit.fonts import tiny
from tools.art.kit.marks import emblem, outlined_marks, pointer, rulers
from tools.art.kit.paint import Array, coordinates, edge

_POINTER = (
    "#.... "
    "##... "
    "###.. "
    "####. "
    "##### "
    "..#.. "
)  # fmt: skip
_EMBLEM = (
    "...##########... "
    "...##......##... "
    "...##......##... "
    "...##......##... "
    "...##......##... "
    "...##########... "
    "...##.#######... "
    "...#...####.#... "
    "...##.###.###... "
    "...##########... "
    "...###.#.###.... "
    "...########..... "
)  # fmt: skip


def marks() -> dict[str, Array]:
    on_squares = outlined_marks(GAMEBOY, bright=3, accent=3, thickness=1)
    # On so small a stone, a mark with a rim would hide the symbol.
    ring = edge(np.ones(GAMEBOY.layout.cell[::-1], bool))
    x, y = coordinates(ring.shape)
    on_squares["arrived"] = np.where(ring, np.where((x + y) // 2 % 2, 3, 0), CLEAR)
    on_squares["kin-colour"] = np.where(ring, 3, CLEAR)
    return on_squares | {
        "pointer": pointer(_POINTER, 3),
        "rulers": rulers(tiny(), (5, 7), ink=3, paper=0),
        "emblem": emblem(_EMBLEM),
    }
