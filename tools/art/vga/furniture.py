"""VGA's lacquered frame, touchstone, plaque and pouch."""

from ishido_retro.machines.vga import VGA
from tools.art.kit.lacquer import lacquered
from tools.art.kit.paint import Array


def furniture() -> dict[str, Array]:
    squares = VGA.layout.squares
    return lacquered(VGA, above=10, below=10, lower_key=squares.band(squares.h + 2, 5))
