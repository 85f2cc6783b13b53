"""Reads the values of a JSON object as people really type them. A fault names its key."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ishido_retro.play.errors import IshidoError, quoted
from ishido_retro.play.text.values import named, one_of, whole_number

Record = dict[str, Any]
T = TypeVar("T")


def plain_key(key: str) -> str:
    """Trim and lower a key, so that "Moves" does not pass as an unknown one."""
    return key.strip().lower()


class _TypedKey(str):
    """A key such as "Moves": it is found as "moves", and written out as it was typed."""

    def __hash__(self) -> int:
        return hash(plain_key(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and plain_key(self) == plain_key(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def as_object(value: object, what: str) -> Record:
    """Return the object with each key once, to be looked up in its plain spelling."""
    if not isinstance(value, dict):
        raise IshidoError(f"{what} must be a JSON object, not {quoted(value)}")
    record: Record = {}
    for typed, item in value.items():
        if not isinstance(typed, str):
            raise IshidoError(f"a key must be text, not {quoted(typed)}")
        key = typed if typed == plain_key(typed) else _TypedKey(typed)
        if key in record and record[key] != item:
            earlier = next(other for other in record if other == key)
            raise IshidoError(
                f"{quoted(earlier)} and {quoted(key)} are the same key, with different values"
            )
        record[key] = item
    return record


def field(record: Record, key: str, read: Callable[[Any], T], default: T) -> T:
    """Read one key of an object by `read`. A fault names the key."""
    if record.get(key) is None:
        return default
    try:
        return read(record[key])
    except IshidoError as error:
        raise IshidoError(f'"{key}": {error}') from None


def flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    text = value if isinstance(value, str) else quoted(value)
    return one_of(text, ("true", "false", "1", "0"), "true or false") in ("true", "1")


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
