"""Squares as "f5", and stones as "C4"."""

from ishido_retro.play.errors import IshidoError, quoted

SQUARE_NAMES = tuple(f"{column}{row}" for row in range(1, 9) for column in "abcdefghijkl")
STONE_NAMES = tuple(f"{colour}{symbol}" for colour in "ABCDEF" for symbol in range(1, 7))
_SQUARES = {name: index for index, name in enumerate(SQUARE_NAMES)}
_STONES = {name: index for index, name in enumerate(STONE_NAMES)}


def square_index(name: object) -> int:
    index = _SQUARES.get(name.strip().lower()) if isinstance(name, str) else None
    if index is None:
        raise IshidoError(f"{quoted(name)} is not a square (a1 to l8)")
    return index


def stone_index(name: object) -> int:
    index = _STONES.get(name.strip().upper()) if isinstance(name, str) else None
    if index is None:
        raise IshidoError(f"{quoted(name)} is not a stone (A1 to F6)")
    return index
