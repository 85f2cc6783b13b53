"""What a stoneset must keep to: the machine's colours, and stones that can be told apart."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from ishido_retro.graphics.colours import BLACK, STONE_SLOTS, WHITE, on_levels
from ishido_retro.graphics.pictures import CLEAR, Picture, StoneArt
from ishido_retro.machines.machine import Machine

LEAST_DIFFERENCE = 0.05


def stone_slots(machine: Machine) -> list[int]:
    """The palette entries that a stone may be painted with."""
    return [BLACK, WHITE, *STONE_SLOTS] if machine.levels else list(range(len(machine.palettes[0])))


def suits(machine: Machine, art: StoneArt) -> bool:
    if machine.levels:
        palette_suits = (
            len(art.palette) == 16
            and art.palette[:2] == (0x000000, 0xFFFFFF)
            and all(on_levels(colour, machine.levels) == colour for colour in art.palette)
        )
    else:
        palette_suits = art.palette in machine.palettes
    allowed = bytes((CLEAR, *stone_slots(machine)))
    return (
        palette_suits
        and art.faces[0][:2] == machine.layout.cell
        and not any(stone.pixels.translate(None, allowed) for stone in art.stones())
    )


def colour_cells(machine: Machine, picture: Picture) -> Iterator[tuple[int, int, Picture]]:
    if machine.colour_cell:
        width, height = machine.colour_cell
        for y in range(0, picture.height, height):
            for x in range(0, picture.width, width):
                yield x, y, picture.crop(x, y, width, height)


def without_clashes(machine: Machine, stone: Picture) -> Picture:
    """Where a cell may hold one colour, the commonest wins."""
    pixels = bytearray(stone.pixels)
    for x, y, cell in colour_cells(machine, stone):
        inks = Counter(cell.pixels.translate(None, bytes((0, CLEAR))))
        if len(inks) > 1:
            plain = cell.recoloured(dict.fromkeys(inks, inks.most_common(1)[0][0]))
            for down, row in enumerate(plain.rows(), y):
                start = down * stone.width + x
                pixels[start : start + len(row)] = row
    return stone._replace(pixels=bytes(pixels))


def stones_of(machine: Machine, art: StoneArt) -> list[Picture]:
    return [without_clashes(machine, stone) for stone in art.stones()]


def too_alike(stones: list[Picture], palette: tuple[int, ...]) -> list[tuple[int, int]]:
    """The pairs of stones that differ in fewer than 5% of their pixels."""
    first_of_each = {index: palette.index(colour) for index, colour in enumerate(palette)}
    size = len(stones[0].pixels)
    numbers = [int.from_bytes(stone.recoloured(first_of_each).pixels) for stone in stones]
    lowest_bits = int.from_bytes(b"\1" * size)

    def differing(first: int, second: int) -> int:
        bits = numbers[first] ^ numbers[second]
        bits |= bits >> 1 | bits >> 2 | bits >> 3 | bits >> 4  # a pixel has five bits
        return (bits & lowest_bits).bit_count()

    pairs = combinations(range(len(stones)), 2)
    return [pair for pair in pairs if differing(*pair) < LEAST_DIFFERENCE * size]
