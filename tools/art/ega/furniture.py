"""EGA's lacquered frame, touchstone, plaque and pouch."""

from ishido_retro.machines.ega import EGA
from tools.art.kit.lacquer import lacquered
from tools.art.kit.paint import Array


def furniture() -> dict[str, Array]:
    squares = EGA.layout.squares
    return lacquered(EGA, above=9, below=7, lower_key=squares.band(squares.h + 1, 4))
