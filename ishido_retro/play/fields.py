"""Reads the values of a JSON object as people really type them. A fault names its key."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.notation import named, one_of, whole_number

Record = dict[str, Any]
T = TypeVar("T")


def plain_key(key: str) -> str:
    """So that a key typed as "Moves" does not pass as an unknown one."""
    return key.strip().lower()


def as_object(value: object, what: str) -> Record:
    if not isinstance(value, dict):
        raise IshidoError(f"{what} must be a JSON object, not {quoted(value)}")
    return {plain_key(key): item for key, item in value.items()} | value


def field(record: Record, key: str, read: Callable[[Any], T], default: T) -> T:
    """One key of an object, read by `read`; a fault names the key."""
    if record.get(key) is None:
        return default
    try:
        return read(record[key])
    except IshidoError as error:
        raise IshidoError(f'"{key}": {error}') from None


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    return one_of(str(value), ("true", "false", "1", "0"), "true or false") in ("true", "1")


def list_of(read: Callable[[Any], T], limit: int) -> Callable[[Any], tuple[T, ...]]:
    def read_list(value: object) -> tuple[T, ...]:
        if not isinstance(value, list):
            raise IshidoError(f"must be a list, not {quoted(value)}")
        if len(value) > limit:
            raise IshidoError(f"may have {limit} entries, not {len(value)}")
        return tuple(map(read, value))

    return read_list


def number_in(lowest: int, highest: int) -> Callable[[Any], int]:
    return lambda value: whole_number(value, lowest, highest, "a number in range")


def name_in(table: Mapping[str, T], what: str) -> Callable[[Any], T]:
    return lambda value: named(value, table, what)
