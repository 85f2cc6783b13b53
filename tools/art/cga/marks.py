"""What CGA lays over a square, and its pointer."""

from ishido_retro.machines.cga import CGA
from tools.art.kit.marks import outlined_marks, pointer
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


def marks() -> dict[str, Array]:
    on_squares = outlined_marks(CGA, bright=3, accent=3, thickness=1)
    return on_squares | {"pointer": pointer(_POINTER, 3)}
