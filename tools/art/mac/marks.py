"""What the Macintosh lays over a square, and its pointer."""

from ishido_retro.graphics.colours import BLACK, WHITE
from ishido_retro.machines.mac import MAC
from tools.art.kit.marks import outlined_marks, pointer
from tools.art.kit.paint import Array

_POINTER = (
    "#....... "
    "##...... "
    "###..... "
    "####.... "
    "#####... "
    "######.. "
    "#######. "
    "######## "
    "#####... "
    "##.##... "
    "#...##.. "
    "....##.. "
    ".....##. "
    ".....##. "
)  # fmt: skip


def marks() -> dict[str, Array]:
    on_squares = outlined_marks(MAC, bright=WHITE, accent=WHITE, thickness=2)
    return on_squares | {"pointer": pointer(_POINTER, BLACK, rim=WHITE)}
