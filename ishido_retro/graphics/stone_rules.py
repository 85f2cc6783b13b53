"""What a stoneset must keep to: the machine's colours, and stones that can be told apart."""

from itertools import combinations
from typing import Protocol

from ishido_retro.graphics.colour_models import ColourModel
from ishido_retro.graphics.colours import Palette
from ishido_retro.graphics.geometry import Point
from ishido_retro.graphics.pictures import CLEAR, Picture, StoneArt

LEAST_DIFFERENCE = 0.05


class StoneMachine(Protocol):
    """As much of a machine as a stoneset has to know."""

    @property
    def title(self) -> str: ...

    @property
    def colours(self) -> ColourModel: ...

    @property
    def stone_size(self) -> Point: ...


def suits(machine: StoneMachine, art: StoneArt) -> bool:
    allowed = bytes((CLEAR, *machine.colours.stone_slots))
    return (
        machine.colours.allows(art.palette)
        and art.faces[0].size == machine.stone_size
        and not any(stone.pixels.translate(None, allowed) for stone in art.stones())
    )


def stones_of(machine: StoneMachine, art: StoneArt) -> list[Picture]:
    return [machine.colours.without_clashes(stone) for stone in art.stones()]


def too_alike(stones: list[Picture], palette: Palette) -> list[tuple[int, int]]:
    """Find the pairs of stones that differ in fewer than 5% of their pixels."""
    first_of_each = {index: palette.index(colour) for index, colour in enumerate(palette)}
    size = len(stones[0].pixels)
    # A stone as one integer, so that one XOR compares all of its pixels.
    numbers = [int.from_bytes(stone.recoloured(first_of_each).pixels) for stone in stones]

    def differing(first: int, second: int) -> int:
        return size - (numbers[first] ^ numbers[second]).to_bytes(size).count(0)

    pairs = combinations(range(len(stones)), 2)
    return [pair for pair in pairs if differing(*pair) < LEAST_DIFFERENCE * size]
