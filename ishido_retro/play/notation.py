"""Squares as "f5", stones as "C4", and the other things that people type."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from ishido_retro.engine.deal import LAST_DEAL
from ishido_retro.play.errors import IshidoError, quoted

SQUARE_NAMES = tuple(f"{column}{row}" for row in range(1, 9) for column in "abcdefghijkl")
STONE_NAMES = tuple(f"{colour}{symbol}" for colour in "ABCDEF" for symbol in range(1, 7))
NAME_LIMIT = 24
QUESTION_LIMIT = 120
T = TypeVar("T")

_SQUARES = {name: index for index, name in enumerate(SQUARE_NAMES)}
_STONES = {name: index for index, name in enumerate(STONE_NAMES)}
_JOINERS = "\u200c\u200d"
_NUMERALS = (
    (1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"),
    (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"),
)  # fmt: skip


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


def whole_number(value: object, lowest: int, highest: int, what: str) -> int:
    """A number given as 1990, 1990.0 or "1990"."""
    number = value
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 100:
        number = int(value)
    if isinstance(value, float) and value.is_integer():
        number = int(value)
    if type(number) is not int or not lowest <= number <= highest:
        raise IshidoError(f"{quoted(value)} is not {what} ({lowest} to {highest})")
    return number


def deal_number(value: object) -> int:
    return whole_number(value, 0, LAST_DEAL, "a deal number")


def one_of(value: object, names: Iterable[str], what: str) -> str:
    """The name that `value` spells, in any letter case."""
    names = tuple(names)
    if isinstance(value, str) and value.strip().lower() in names:
        return value.strip().lower()
    raise IshidoError(f"{quoted(value)} is not {what}: choose from {', '.join(names)}")


def named(value: object, table: Mapping[str, T], what: str) -> T:
    """The thing in a table that `value` names, in any letter case."""
    return table[one_of(value, table, what)]


def printable(text: str) -> str:
    """Text without the characters that could steer a terminal."""
    return "".join(
        letter
        for letter in text
        if letter in _JOINERS or unicodedata.category(letter) not in _UNPRINTABLE
    )


_UNPRINTABLE = frozenset(("Cc", "Cf", "Cs", "Co", "Zl", "Zp"))


def short_text(value: object, limit: int = NAME_LIMIT, what: str = "a name") -> str:
    if not isinstance(value, str):
        raise IshidoError(f"{quoted(value)} is not {what}")
    if len(value.strip()) > limit:
        raise IshidoError(f"{what} may have {limit} characters, not {len(value.strip())}")
    return printable(value).strip()


def slug(name: str) -> str:
    """As much of a name as any file system takes."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:24] or "x"


def roman(number: int) -> str:
    """N is zero. Past 3999, brackets multiply by a thousand as the Romans' bar did."""
    if number >= 4000:
        thousands, rest = divmod(number, 1000)
        return f"({roman(thousands)}){roman(rest) if rest else ''}"
    letters = ""
    for worth, numeral in _NUMERALS:
        count, number = divmod(number, worth)
        letters += numeral * count
    return letters or "N"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
