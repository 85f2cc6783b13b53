"""Records from files or standard input, with every fault traced to its file and line."""

import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from io import BufferedReader
from typing import Any, TypeVar, cast

from ishido_retro.play.errors import IshidoError, RecordError
from ishido_retro.play.matches.match import Match
from ishido_retro.play.records.conversion import from_record
from ishido_retro.play.rules.scorings import Scoring
from ishido_retro.storage import jsontext

T = TypeVar("T")


def read_records(path: str, read: Callable[[Any], T]) -> Iterator[T]:
    """Yield what `read` makes of each record in a file; "-" is standard input."""
    name = _name_of(path)
    place = ""
    if path == "-" and sys.stdin is None:
        raise RecordError("standard input is closed")
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as stream:
            for place, record in jsontext.values(cast(BufferedReader, stream)):
                try:
                    if isinstance(record, dict) and record.keys() == {"version", "documents"}:
                        raise IshidoError("this is a backup: restore it with `ishido data import`")
                    result = read(record)
                except IshidoError as error:
                    raise IshidoError(f"{place}: {error}") from None
                yield result
    except OSError as error:
        raise RecordError(f"{name}: {error.strerror}") from None
    except IshidoError as error:
        raise RecordError(f"{name}: {error}") from None
    if not place:
        raise RecordError(f"{name}: it holds no record")


def read_one_match(path: str, scoring: Scoring | None = None) -> Match:
    matches = read_records(path, lambda record: from_record(record, scoring))
    match = next(matches)
    if next(matches, None):
        raise RecordError(f"{_name_of(path)}: it holds several records, and only one can be shown")
    return match


def _name_of(path: str) -> str:
    return "standard input" if path == "-" else path
