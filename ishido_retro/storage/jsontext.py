"""Reads JSON as people really save it, and names the usual slips of typing and pasting."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from ishido_retro.play.errors import IshidoError, quoted

TEXT_LIMIT = 128 << 20  # characters that are held at once

_NOT_TEXT = "it is not UTF-8 or UTF-16 text"
_SLIPS = (
    (("//", "/*", "#"), "JSON has no comments"),
    (("```",), "remove the ``` lines around it"),
    (("'", "\u201c", "\u201d"), 'text goes in straight double quotes (")'),
)
_NOT_BLANK = re.compile(r"[^\s\ufeff]")  # files joined end to end leave byte-order marks within


class _BrokenError(IshidoError):
    """The text is not JSON, or is not all there yet."""


def decode(data: bytes) -> str:
    """Read UTF-8, -16 or -32, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise IshidoError(_NOT_TEXT) from None


def parse(text: str) -> Any:
    """Read a text that holds one value."""
    value, end = _value_at(text, len(text) - len(text.lstrip()))
    if more := _NOT_BLANK.search(text, end):
        raise _broken(json.JSONDecodeError("Extra data", text, more.start()))
    return value


def values(stream: "io.BufferedReader") -> Iterator[tuple[str, Any]]:
    """Yield each value, or each item of an array, with words for its place.

    Whole values are read a line at a time. From the first that is not whole, the rest is held.
    """
    reader = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]))
    try:
        for number, line in enumerate(iter(lambda: reader.readline(TEXT_LIMIT + 1), ""), 1):
            try:
                yield from list(_values_in(line, number))
            except _BrokenError:
                yield from _values_in(line + _rest_of(reader), number)
    except UnicodeError:
        raise IshidoError(_NOT_TEXT) from None
    finally:
        if not stream.closed:
            reader.detach()


def _rest_of(reader: io.TextIOWrapper) -> str:
    """Read to the end or past the limit. Asking for that much at once would take the memory."""
    rest = io.StringIO()
    while rest.tell() <= TEXT_LIMIT and (piece := reader.read(1 << 16)):
        rest.write(piece)
    return rest.getvalue()


def _values_in(text: str, first_line: int) -> Iterator[tuple[str, Any]]:
    if len(text) > TEXT_LIMIT:
        raise IshidoError(f"it has over {TEXT_LIMIT} characters: put each record on its own line")
    line, start, end = first_line, 0, 0
    while found := _NOT_BLANK.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        try:
            value, end = _value_at(text, start, first_line)
        except _BrokenError:
            raise
        except IshidoError as error:
            raise IshidoError(f"line {line}: {error}") from None
        if isinstance(value, list):
            yield from ((f"record {number}", item) for number, item in enumerate(value, 1))
        else:
            yield f"line {line}", value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise IshidoError(f"the key {quoted(key)} is given twice, with different values")
        found[key] = value
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_without_repeats)


def _value_at(text: str, start: int, first_line: int = 1) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise _broken(error, first_line) from None
    except RecursionError:
        raise IshidoError("its JSON is nested too deep") from None
    except IshidoError:
        raise
    except ValueError:
        raise IshidoError("broken JSON: a number has too many digits") from None


def _broken(error: json.JSONDecodeError, first_line: int = 1) -> _BrokenError:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    cause = next((cause for signs, cause in _SLIPS if after.startswith(signs)), error.msg)
    if before.endswith(",") and after.startswith(("]", "}")):
        cause = "no comma may follow the last item"
    line = first_line + error.lineno - 1
    return _BrokenError(f"broken JSON at line {line}, column {error.colno}: {cause}")
