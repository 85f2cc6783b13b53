"""What EGA lays over a square, and its pointer."""

from ishido_retro.graphics.colours import ACCENT, WHITE
from ishido_retro.machines.ega import EGA
from tools.art.kit.marks import outlined_marks, pointer
from tools.art.kit.paint import Array

_POINTER = (
    "##.......... "
    "####........ "
    "######...... "
    "########.... "
    "##########.. "
    "############ "
    "#######..... "
    "###.####.... "
    "#....####... "
    "......####.. "
    "......####.. "
)  # fmt: skip


def marks() -> dict[str, Array]:
    on_squares = outlined_marks(EGA, bright=WHITE, accent=ACCENT, thickness=2)
    return on_squares | {"pointer": pointer(_POINTER, WHITE)}
