"""The Macintosh's one board, on a choice of desktop patterns."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.machines.mac import MAC
from tools.art.kit.boards import BAMBOO, board, square, wallpaper, waves
from tools.art.kit.paint import Array, Bank, Paint, edge, noise, pattern


def _square(paint: Paint, joint: Paint) -> Array:
    return square(MAC.layout.cell, paint, paint, paint, joint)


def boards() -> dict[str, Bank]:
    within = _square(WHITE, joint=(BLACK, WHITE))
    beyond = _square(pattern("#... .... ..#. ....", BLACK, WHITE), joint=(BLACK, WHITE))
    desktops = {
        "grey": pattern("#. .#", BLACK, WHITE),
        "weave": pattern("####.#.# ....#.#. ####.#.# ....#.#."
                         " .#.##### #.#..... .#.##### #.#.....", BLACK, WHITE),
        "bricks": pattern("############ #........... #.#.#.#.#.#. #..........."
                          " ############ ......#..... #.#.#.#.#.#. ......#.....", BLACK, WHITE),
        "waves": waves(24, 12, BLACK, WHITE, 3),
        "bamboo": wallpaper(BAMBOO, (22, 32), WHITE, BLACK, 1),
        "pebbles": np.where(edge(noise((48, 48), 7, 6, 4, 1) > 0.5), WHITE, BLACK),
    }  # fmt: skip
    return {name: board(within, beyond, tile) for name, tile in desktops.items()}
