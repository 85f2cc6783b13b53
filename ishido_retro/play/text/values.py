"""Reads a number, or one of some names, as a person may type it."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from ishido_retro.engine.deal import LAST_DEAL
from ishido_retro.play.errors import IshidoError, quoted

T = TypeVar("T")


def whole_number(value: object, lowest: int, highest: int, what: str) -> int:
    """Read a number given as 1990, 1990.0 or "1990"."""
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
    """Find the name that `value` spells, in any letter case."""
    names = tuple(names)
    if isinstance(value, str) and value.strip().lower() in names:
        return value.strip().lower()
    raise IshidoError(f"{quoted(value)} is not {what}: choose from {', '.join(names)}")


def named(value: object, table: Mapping[str, T], what: str) -> T:
    """Find the thing in a table that `value` names, in any letter case."""
    return table[one_of(value, table, what)]
