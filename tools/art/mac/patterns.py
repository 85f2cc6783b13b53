"""What stands for colour on the Macintosh's stones: masks of their black."""

import numpy as np

from tools.art.kit.paint import Array, grid, tiled

_SHAPE = (35, 30)
# Across from the stone's middle column, and down from its top row.
_Y, _X = np.indices(_SHAPE) - np.array([0, 14]).reshape(2, 1, 1)


def _repeated(rows: str) -> Array:
    return tiled(grid(rows), _SHAPE)


def _bands(along: Array, period: float) -> Array:
    return along % period < period / 2


def _ridges(period: int) -> Array:
    """How far across each pixel is from the nearest of a row of peaks."""
    distance: Array = abs((_X + period // 2) % period - period // 2)
    return distance


_RIPPLE = np.cos(_X * np.pi / 4.5)

# The end of a two-tone stone that its symbol leaves free.
ENDS = {
    "swell": 21.5 + 2 * np.sin(_X * np.pi / 13) < _Y,
    "level": _Y > 20,
    "roof": 12 + 3 * (abs(_X) > 10) > _Y,
    "crescent": np.hypot(_X, _Y - 5) > 16.2,
    "headdress": _Y < 10.5 + (_X / 4.6) ** 2,
    "slope": _Y > 21 - _X / 5,
    "teeth": 22 - _ridges(8) < _Y,
    "sea": _Y > 21.5 + 1.4 * _RIPPLE,
}

PATTERNS = {
    "waves": ~_bands(_Y - 1.2 * _RIPPLE + 1, 5),
    "checks": _bands(_X + 2, 8) ^ _bands(_Y + 1, 8),
    "bars": _bands(_X, 4),
    "rays": _bands(np.arctan2(_X, _Y - 12) / (2 * np.pi) + 1 / 56, 1 / 14),
    "bricks": _repeated("...##... ...##... ######## #......# #......# #......# ######## ...##..."),
    "slant": _bands(_X + _Y, 8),
    "zigzag": _bands(_Y + _ridges(8), 6),
    "lozenges": _ridges(8) + abs((_Y + 1) % 8 - 4) < 4,
}
