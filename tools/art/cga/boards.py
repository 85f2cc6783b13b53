"""CGA's boards, which take on the stoneset's palette."""

from ishido_retro.machines.cga import CGA
from tools.art.kit.boards import CONFETTI, board, square, wallpaper
from tools.art.kit.paint import Bank, pattern


def boards() -> dict[str, Bank]:
    cell = CGA.layout.cell
    sparse = "#... .... ..#. ...."
    return {
        "basic": board(square(cell, (1, 0), 1, 0, 0),
            square(cell, pattern(sparse, 1, 0), (1, 0), 0, 0),
            pattern("#....... ........ ....#... ........", 2, 0)),
        "inner-shapes": board(square(cell, (2, 0), (3, 2), (2, 0), 0),
            square(cell, pattern("#... .#.. ..#. ...#", 2, 0), (2, 0), (2, 0), 0),
            wallpaper(CONFETTI, (24, 20), 1, 0, 1)),
    }  # fmt: skip
