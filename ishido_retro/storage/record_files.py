"""Records and game codes from files or standard input, with every fault traced to its place."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from io import BufferedReader, BytesIO
from typing import Any, TypeVar, cast

from ishido_retro.play.errors import IshidoError, RecordError
from ishido_retro.play.matches.match import Match
from ishido_retro.play.records.code_text import MESSAGE_LIMIT, holds_a_code
from ishido_retro.play.records.codes import code_of, matches_in
from ishido_retro.play.records.conversion import from_record
from ishido_retro.play.rules.scorings import Scoring
from ishido_retro.storage import jsontext

T = TypeVar("T")

_STARTS_AS_JSON = re.compile(r"[\s\ufeff\[\]]*(\{(?!\\rtf)|$)")
_MESSAGE_BYTES = 4 * (MESSAGE_LIMIT + 2)  # enough to pass the limit in any encoding


def read_records(path: str, read: Callable[[Any], T]) -> Iterator[T]:
    """Yield what `read` makes of each record or code in a file; "-" is standard input."""
    name = _name_of(path)
    place = ""
    if path == "-" and sys.stdin is None:
        raise RecordError("standard input is closed")
    try:
        with _opened(path) as stream:
            for place, record in _values(stream):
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


def _opened(path: str) -> AbstractContextManager[BufferedReader]:
    """Open a file. A code that is given in place of one stands for itself."""
    if path == "-":
        return nullcontext(cast(BufferedReader, sys.stdin.buffer))
    if holds_a_code(path) and not os.path.exists(path):
        return _in_memory(os.fsencode(path))
    return open(path, "rb")


def _in_memory(data: bytes) -> BufferedReader:
    return BufferedReader(cast(Any, BytesIO(data)))


def _as_text(data: bytes) -> str:
    """Decode what can be. A code is ASCII, whatever the message round it is."""
    return data.decode(json.detect_encoding(data), "replace")


def _values(stream: BufferedReader) -> Iterator[tuple[str, Any]]:
    """Yield each JSON value, or else each code in a message, with words for its place."""
    if not _STARTS_AS_JSON.match(_as_text(stream.peek()).rstrip("\ufffd")):
        data = stream.read(_MESSAGE_BYTES)
        if holds_a_code(text := _as_text(data)):
            for number, match in enumerate(matches_in(text), 1):
                yield f"code {number}", code_of(match)
            return
        stream = _in_memory(data)  # for what is wrong with it as JSON
    yield from jsontext.values(stream)


def message_in(path: str) -> str:
    """Read a file as a text that may have game codes in it."""
    with open(path, "rb") as file:
        return _as_text(file.read(_MESSAGE_BYTES))


def read_one(path: str, scoring: Scoring | None = None) -> Match | str:
    """Read a file's one record, or else its game codes, as one text."""
    items = read_records(path, lambda it: it if holds_a_code(it) else from_record(it, scoring))
    first = next(items)
    if isinstance(first, str):
        return " ".join([first, *(each for each in items if isinstance(each, str))])
    if next(items, None):
        raise RecordError(f"{_name_of(path)}: it holds several records, and only one can be shown")
    return first


def _name_of(path: str) -> str:
    return "standard input" if path == "-" else path
