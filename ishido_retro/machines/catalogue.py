"""Every machine that has a file in this folder, and which of them suits a screen."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from ishido_retro.graphics.geometry import Point
from ishido_retro.machines.machine import Machine


def _discovered() -> dict[str, Machine]:
    names = {path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"catalogue"}
    modules = [import_module(f"{__package__}.{name}") for name in sorted(names)]
    found = [each for file in modules for each in vars(file).values() if isinstance(each, Machine)]
    return {machine.name: machine for machine in sorted(found, key=lambda each: each.order)}


MACHINES = _discovered()
(DEFAULT_MACHINE,) = (name for name, machine in MACHINES.items() if machine.is_default)
(NARROW_MACHINE,) = (name for name, machine in MACHINES.items() if machine.is_for_narrow_screens)


def picture_shape(machine: Machine, square_pixels: bool = False) -> float:
    """Its height over its width, as the player sees it."""
    width, height = machine.size
    shape = height * (1 if square_pixels else machine.pixel_height) / width
    return round(shape, 9)  # so that every 4:3 picture has the very same


def whole_size(machine: Machine, square_pixels: bool = False) -> Point:
    """The least picture of the right shape that has room for every row and every column."""
    (width, height), shape = machine.size, picture_shape(machine, square_pixels)
    return max(width, round(height / shape)), max(height, round(width * shape))


def machine_fitting(width: int, height: int, among: Iterable[Machine] = MACHINES.values()) -> str:
    """Name the machine with the finest picture that a screen can show with no pixel lost.

    Shape is left out: the shapes differ little, and the widest and tallest are the coarsest.
    """

    def merit(machine: Machine) -> tuple[bool, int, int]:
        least_width, least_height = whole_size(machine)
        pixels = machine.size[0] * machine.size[1]
        if least_width > width or least_height > height:
            return False, -pixels, 0  # the smallest loses least
        return True, pixels, len(machine.colours.stone_slots)

    return max(among, key=merit).name
