"""The Macintosh's one board, on a choice of desktop patterns."""

import numpy as np

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.machines.mac import MAC
from tools.art.kit.boards import BAMBOO, board, square, wallpaper, waves
from tools.art.kit.paint import Bank, edge, noise, pattern


def boards() -> dict[str, Bank]:
    cell = MAC.layout.cell
    within = square((30, 70), pattern("#... .... ..#. ....", BLACK, WHITE), WHITE, WHITE, BLACK)
    beyond = square((30, 70), (BLACK, WHITE), (BLACK, WHITE), BLACK, BLACK)
    for tile in (within, beyond):
        tile[cell[1]] = BLACK
    within[cell[1] + 1, 1:] = within[cell[1] - 1, 1:] = WHITE
    beyond[cell[1] - 1] = BLACK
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
