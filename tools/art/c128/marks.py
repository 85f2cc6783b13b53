"""The C128's marks and pointer, which fill whole character cells."""

import numpy as np

from ishido_retro.graphics.colours import BLACK
from tools.art.kit.fonts import each, heavy, plain
from tools.art.kit.marks import emblem, rulers
from tools.art.kit.paint import Array, blank, box, coordinates, fill, grid, placed

_EMBLEM = (
    "...##########... "
    "...#........#... "
    "...#.###.#..#... "
    "...#........#... "
    "...#.#......#... "
    "...##########... "
    "................ "
    ".##############. "
    ".#.#.#.#.###.##. "
    "##.#.#.#.###.### "
    "###......####### "
    "################ "
)  # fmt: skip
_STAR = (
    ".......##....... ......####...... ....########.... ################ "
    "....########.... ......####...... .......##....... ................"
)
_SPARK = "........ ........ ...##... .######. ...##... ........ ........ ........"


def marks() -> dict[str, Array]:
    """A mark takes over the colour of each cell that it inks, so these keep to a tile's sides."""
    shape = (16, 40)
    x, y = coordinates(shape)
    sides = (x < 8) | (x > 32)
    from_side = np.minimum(x, 40 - x)

    def mark(mask: Array, colour: int, ground: Array) -> Array:
        picture = blank(40, 16)
        fill(picture, ground, BLACK)
        fill(picture, mask, colour)
        return picture

    middle = abs(x - 20) < 12
    cross = abs(abs(x - 20) / 2.4 - abs(y - 8)) < 1
    plus = box(shape, 18, 4, 4, 8) | box(shape, 11, 7, 18, 2)
    pointer = grid("##...... ####.... ######.. ######## #####... #..###.. ....###. ........")

    def digit(name: str) -> Array:
        return placed(heavy(plain()[name]).repeat(2, axis=1), shape, 13, 5)

    return {
        **{f"{count}-way": mark(digit(str(count)), 10, middle) for count in (1, 2, 3)},
        "4-way": mark((middle | (abs(y - 8) < 4)) & ~digit("4"), 14, y > 0),
        "site": mark(plus, 11, middle),
        "cursor": mark(sides & ((from_side < 3) | (abs(y - 7.5) > 6.5)), 15, sides),
        "legal": mark(abs(x - 20) / 2.4 + abs(y - 8) < 3.6, 10, middle),
        "hint": mark(abs(abs(x - 20) / 2.4 + abs(y - 8) - 4) < 1, 14, middle),
        "last": mark((x < 6) & (y < 4) & (x / 2 + y < 4), 15, (x < 8) & (y < 8)),
        "fault": mark(sides & (abs(abs(from_side - 4) / 1.4 - abs(y - 8) / 2) < 0.8), 12, sides),
        "refused": mark(cross & middle, 12, middle),
        "arrived": mark(sides & (abs(y - 8) < 8 - from_side), 15, sides),
        "shadow": mark(y < 0, BLACK, (y // 1 + x // 2) % 2 == 0),
        "rulers": rulers(each(plain(), heavy), (8, 8), ink=14, paper=BLACK),
        "emblem": emblem(_EMBLEM),
        "made": mark(box(shape, 3, 1, 2, 5) | box(shape, 0, 3, 8, 1), 15, (x < 8) & (y < 8)),
        "star": np.where(grid(_STAR), 14, BLACK),
        "spark": np.where(grid(_SPARK), 15, BLACK),
        "flash": mark(sides, 15, sides),
        "kin-colour": mark(sides & (from_side < 5), 15, sides),
        "kin-symbol": mark(sides & (y // 2 % 2 == 0) & (from_side < 5), 7, sides),
        "pointer": np.where(pointer, 15, BLACK),
        "stone-left": np.where(box((8, 4), 0, 2, 2, 4), 11, BLACK),
    }
