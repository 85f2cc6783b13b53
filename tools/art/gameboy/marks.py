"""What the Game Boy lays over a square, its pointer and its emblem."""

from ishido_retro.machines.gameboy import GAMEBOY
from tools.art.kit.fonts import tiny
from tools.art.kit.marks import emblem, outlined_marks, pointer, rulers
from tools.art.kit.paint import Array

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
    return on_squares | {
        "pointer": pointer(_POINTER, 3),
        "rulers": rulers(tiny(), (5, 7), ink=3, paper=0),
        "emblem": emblem(_EMBLEM),
    }
