"""What CGA lays over a square, its pointer and its emblem."""

from ishido_retro.machines.cga import CGA
from tools.art.kit.fonts import tiny
from tools.art.kit.marks import emblem, outlined_marks, pointer, rulers
from tools.art.kit.paint import Array

_POINTER = (
    "#..... "
    "##.... "
    "###... "
    "####.. "
    "#####. "
    "###### "
    "#.##.. "
    "...##. "
    "...##. "
)  # fmt: skip
_EMBLEM = (
    "..############.. "
    "..#........###.. "
    "..#........#.#.. "
    "..#........###.. "
    "..#........#.#.. "
    "..#........###.. "
    "..############.. "
    "................ "
    "################ "
    "#.#.##....#....# "
    "#.#.############ "
    "################ "
)  # fmt: skip


def marks() -> dict[str, Array]:
    on_squares = outlined_marks(CGA, bright=3, accent=1, thickness=1)
    return on_squares | {
        "pointer": pointer(_POINTER, 3),
        "rulers": rulers(tiny(), (5, 7), ink=0, paper=1),
        "emblem": emblem(_EMBLEM),
    }
