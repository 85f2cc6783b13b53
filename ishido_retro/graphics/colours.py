"""Colours as 0xRRGGBB, and the nearest of a few to any other."""

from collections.abc import Callable, Iterable
from functools import cache

Palette = tuple[int, ...]

RGBI = (
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
)  # fmt: skip

# The first entries of a palette whose colours are chosen. Every board gives the last five,
# and the menus are drawn in them.
BLACK, WHITE, DEEP, DARK, MID, PALE, ACCENT = range(7)


def channels(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def distance(first: int, second: int) -> int:
    (red, green, blue), (r, g, b) = channels(first), channels(second)
    return (red - r) ** 2 + (green - g) ** 2 + (blue - b) ** 2


def lightness(colour: int) -> int:
    """Return a number that orders colours from dark to light."""
    red, green, blue = channels(colour)
    return 2 * red**2 + 7 * green**2 + blue**2


def nearest_among(palette: Iterable[int]) -> Callable[[int], int]:
    """Prepare a search for the nearest colour, which a photograph makes thousands of times."""
    colours = list(palette)
    points = list(map(channels, colours))

    def nearest(colour: int) -> int:
        red, green, blue = channels(colour)
        distances = [(red - r) ** 2 + (green - g) ** 2 + (blue - b) ** 2 for r, g, b in points]
        return colours[distances.index(min(distances))]

    return nearest


def levels_of(bits: int) -> tuple[int, ...]:
    """Return the evenly spaced levels of a channel that has so many bits."""
    return tuple(round(255 * level / (2**bits - 1)) for level in range(2**bits))


def on_levels(colour: int, levels: tuple[int, ...]) -> int:
    """Return the nearest colour whose every channel is one of `levels`."""
    return int.from_bytes(bytes(_nearest_level(channel, levels) for channel in channels(colour)))


@cache
def _nearest_level(channel: int, levels: tuple[int, ...]) -> int:
    return min(levels, key=lambda level: abs(level - channel))
