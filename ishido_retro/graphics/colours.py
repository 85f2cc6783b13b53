"""Colours as 0xRRGGBB, and which of them a machine has."""

from collections.abc import Iterable

RGBI = (
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
)  # fmt: skip

# Where a machine chooses its 16 colours, they are shared out so that any stoneset can lie on
# any board: black, white, five for the board and the menus, and nine for the stones.
BLACK, WHITE, DEEP, DARK, MID, PALE, ACCENT = range(7)
BOARD_SLOTS = range(2, 7)
STONE_SLOTS = range(7, 16)


def channels(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def distance(first: int, second: int) -> int:
    return sum((a - b) ** 2 for a, b in zip(channels(first), channels(second), strict=True))


def nearest(colour: int, among: Iterable[int]) -> int:
    return min(among, key=lambda other: distance(colour, other))


def on_levels(colour: int, levels: tuple[int, ...]) -> int:
    """The nearest colour whose every channel is one of `levels`."""
    return int.from_bytes(bytes(nearest(channel, levels) for channel in channels(colour)))
