"""What VGA lays over a square, its pointer and its emblem."""

from ishido_retro.graphics.colours import ACCENT, BLACK, WHITE
from ishido_retro.machines.vga import VGA
from tools.art.kit.fonts import bold, plain
from tools.art.kit.marks import emblem, outlined_marks, pointer, rulers
from tools.art.kit.paint import Array

_POINTER = (
    "..##........ "
    "..##........ "
    "..##........ "
    "..##........ "
    "..##.##..... "
    "..##.##.##.. "
    "..##.##.##.# "
    "#.########.# "
    "############ "
    "############ "
    ".########### "
    "..########## "
    "..#########. "
    "...########. "
    "...########. "
)  # fmt: skip
_EMBLEM = (
    "###########.#### "
    "#.........#.#..# "
    "#......##.#.#### "
    "#..#...##.#.#..# "
    "#.###.....#.#### "
    "#######.#.#.#### "
    "#########.#.#### "
    "###########.##.# "
    "....###.....#### "
    "..#######...#### "
    "............#### "
    "###########.#### "
)  # fmt: skip


def marks() -> dict[str, Array]:
    on_squares = outlined_marks(VGA, bright=WHITE, accent=ACCENT, thickness=2)
    return on_squares | {
        "pointer": pointer(_POINTER, WHITE),
        "rulers": rulers(bold(plain()), (10, 10), ink=WHITE, paper=BLACK),
        "emblem": emblem(_EMBLEM),
    }
