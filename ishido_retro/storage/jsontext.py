"""Reads JSON as people really save it, within limits, one value at a time."""

import io
import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from ishido_retro.play.errors import IshidoError, quoted

RECORD_LIMIT = 1 << 20  # characters
NESTING_LIMIT = 32

_NOT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*"?|[^"\[\]{}]+')


def decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise IshidoError("it is not UTF-8 or UTF-16 text") from None


def parse(text: str, first_line: int = 1) -> Any:
    _depth_after(text, 0)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno + first_line - 1}, column {error.colno}"
        raise IshidoError(f"broken JSON at {where}: {error.msg}") from None
    except IshidoError:
        raise
    except ValueError:
        raise IshidoError("broken JSON: a number has too many digits") from None


def values(stream: "io.BufferedReader") -> Iterator[tuple[int, Any]]:
    """Each value with the line that it starts on. Only one is ever held in memory."""
    encoding = json.detect_encoding(stream.peek(4)[:4])
    reader = io.TextIOWrapper(stream, encoding)
    lines: list[str] = []
    depth = size = start = 0
    try:
        for number, line in enumerate(iter(lambda: reader.readline(RECORD_LIMIT + 1), ""), 1):
            size += len(line)
            if size > RECORD_LIMIT:
                _blame_earlier_fault(lines, start)
                raise IshidoError(f"line {number}: a record may have {RECORD_LIMIT} characters")
            if not lines:
                # Files joined end to end leave byte-order marks in the middle.
                line, start = line.lstrip("\ufeff"), number
                if not line.strip():
                    size = 0
                    continue
            lines.append(line)
            try:
                depth = _depth_after(line, depth)
            except IshidoError:
                _blame_earlier_fault(lines[:-1], start)
                raise
            if depth <= 0:
                yield start, parse("".join(lines), start)
                lines, depth, size = [], 0, 0
    except UnicodeError:
        raise IshidoError("it is not UTF-8 or UTF-16 text") from None
    finally:
        if not stream.closed:
            reader.detach()
    if lines:
        yield start, parse("".join(lines).rstrip(), start)


def _blame_earlier_fault(lines: list[str], start: int) -> None:
    """A lost brace swallows every later line, and should not be reported as a limit passed."""
    text = "".join(lines)
    try:
        json.loads(text)
    except ValueError as error:
        if getattr(error, "pos", 0) < len(text.rstrip()):
            parse(text, start)


def _depth_after(text: str, depth: int) -> int:
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
    for reached in accumulate(steps, initial=depth):
        if reached > NESTING_LIMIT:
            raise IshidoError(f"JSON may be nested {NESTING_LIMIT} deep, and this is deeper")
    return reached


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise IshidoError(f"the key {quoted(key)} is given twice, with different values")
        found[key] = value
    return found
