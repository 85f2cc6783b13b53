"""Reads JSON as people really save it, within limits, one value at a time."""

import io
import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from ishido_retro.play.errors import IshidoError, quoted

RECORD_LIMIT = 1 << 20  # characters
NESTING_LIMIT = 32

_TOO_DEEP = f"JSON may be nested {NESTING_LIMIT} deep, and this is deeper"
_LAST_COMMA = "no comma may follow the last item"
_SLIPS = (
    (("//", "/*", "#"), "JSON has no comments"),
    (("```",), "remove the ``` lines around it"),
    (("'", "\u201c", "\u201d"), 'text goes in straight double quotes (")'),
)
_PIECE_SIZE = 1 << 14
_LONGEST_TOKEN = len("-Infinity")  # a text that is cut may end in part of one
_DEPTH_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}
_BLANKS = re.compile(r"[\s\ufeff]+")  # files joined end to end leave byte-order marks within
_STRING = r'"(?:[^"\\\n]++|\\.)*+(?:"|\\?\n)'  # a lost quote costs only its line
_UP_TO_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{_STRING})++')
_UP_TO_SEPARATOR = re.compile(rf'(?:[^"\[\]{{}},\n]++|{_STRING})++')
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+')


def decode(data: bytes) -> str:
    """UTF-8, -16 or -32, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise IshidoError("it is not UTF-8 or UTF-16 text") from None


def parse(text: str) -> Any:
    steps = (_DEPTH_STEP[bracket] for bracket in _NOT_BRACKETS.sub("", text))
    if max(accumulate(steps), default=0) > NESTING_LIMIT:
        raise IshidoError(_TOO_DEEP)
    try:
        return _loads(text)
    except json.JSONDecodeError as error:
        raise _broken(_Position().of(error), _cause(error)) from None


def values(stream: "io.BufferedReader") -> Iterator[tuple[str, Any]]:
    """Each value, or each item of an array, with words for its place. Only one is held at once."""
    reader = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]))
    text = _Cursor(reader)
    try:
        while character := text.next_character():
            if character == "[":
                yield from _items(text)
            else:
                yield _value(text, f"line {text.position.line}")
    except UnicodeError:
        raise IshidoError("it is not UTF-8 or UTF-16 text") from None
    finally:
        if not stream.closed:
            reader.detach()


class _Position(NamedTuple):
    line: int = 1
    column: int = 1

    def of(self, error: json.JSONDecodeError) -> "_Position":
        """Where a fault lies in a text that begins here."""
        column = error.colno + (self.column - 1 if error.lineno == 1 else 0)
        return _Position(self.line + error.lineno - 1, column)


class _Cursor:
    """A place in a text that is read by lines, and a long line in pieces."""

    def __init__(self, reader: io.TextIOWrapper) -> None:
        self._reader = reader
        self._piece, self._at = "", 0
        self._line = self._column = 1

    @property
    def position(self) -> _Position:
        return _Position(self._line, self._column)

    def next_character(self) -> str:
        """The next that is not blank, left to be taken. It is empty at the end."""
        while self._has_more():
            self._take_to(_end_of(_BLANKS, self._piece, self._at))
            if self._at < len(self._piece):
                return self._piece[self._at]
        return ""

    def skip_character(self) -> None:
        self._take_to(self._at + 1)

    def take(self, run: re.Pattern[str]) -> str:
        """What `run` matches, or else one character. It is empty at the end."""
        if not self._has_more():
            return ""
        end = _end_of(run, self._piece, self._at)
        while end == self._at and self._piece[end] == '"':  # the piece ends within a string
            if len(self._piece) - self._at > RECORD_LIMIT or not self._read_on():
                return self._take_to(len(self._piece))
            end = _end_of(run, self._piece, self._at)
        return self._take_to(max(end, self._at + 1))

    def is_at(self, characters: str) -> bool:
        return self._has_more() and self._piece[self._at] in characters

    def _has_more(self) -> bool:
        return self._at < len(self._piece) or self._read_on()

    def _read_on(self) -> bool:
        more = self._reader.readline(_PIECE_SIZE)
        self._piece, self._at = self._piece[self._at :] + more, 0
        return bool(more)

    def _take_to(self, end: int) -> str:
        taken, self._at = self._piece[self._at : end], end
        self._column += len(taken)
        if taken.endswith("\n"):
            self._line, self._column = self._line + 1, 1
        return taken


def _end_of(run: re.Pattern[str], text: str, start: int) -> int:
    found = run.match(text, start)
    return found.end() if found else start


def _items(text: _Cursor) -> Iterator[tuple[str, Any]]:
    text.skip_character()
    number = 0
    while text.next_character() != "]":
        if number:
            if text.next_character() != ",":
                raise _broken(text.position, "Expecting ',' or ']'")
            text.skip_character()
            if text.next_character() == "]":
                raise _broken(text.position, _LAST_COMMA)
        number += 1
        yield _value(text, f"record {number}, line {text.position.line}")
    text.skip_character()


def _value(text: _Cursor, place: str) -> tuple[str, Any]:
    start, taken = text.position, io.StringIO()
    try:
        limit_passed = _take_value(text, taken)
        if limit_passed and not _is_broken(taken.getvalue()):
            raise IshidoError(limit_passed)
        return place, _loads(taken.getvalue().rstrip())
    except json.JSONDecodeError as error:
        raise _broken(start.of(error), _cause(error)) from None
    except IshidoError as error:
        raise IshidoError(f"{place}: {error}") from None


def _take_value(text: _Cursor, taken: io.StringIO) -> str | None:
    """Copies one value's text. Answers with the limit that stopped it, if one did."""
    run = _UP_TO_BRACKET if text.is_at("[{") else _UP_TO_SEPARATOR
    depth = 0
    while part := text.take(run):
        taken.write(part)
        depth += _DEPTH_STEP.get(part, 0)
        if depth > NESTING_LIMIT:
            return _TOO_DEEP
        if taken.tell() > RECORD_LIMIT:
            return f"a record may have {RECORD_LIMIT} characters"
        if depth <= 0 and (part in _DEPTH_STEP or text.is_at(",]\n")):
            break
    return None


def _is_broken(beginning: str) -> bool:
    """A lost brace swallows all that follows, and should not be reported as a limit passed."""
    try:
        _loads(beginning)
    except json.JSONDecodeError as error:
        is_only_cut = error.msg.startswith("Unterminated string")
        return not is_only_cut and error.pos < len(beginning.rstrip()) - _LONGEST_TOKEN
    return False


def _loads(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except (json.JSONDecodeError, IshidoError):
        raise
    except ValueError:
        raise IshidoError("broken JSON: a number has too many digits") from None


def _cause(error: json.JSONDecodeError) -> str:
    """Python says what it expected, which does not name the usual slips of typing and pasting."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and after.startswith(("]", "}")):
        return _LAST_COMMA
    return next((cause for signs, cause in _SLIPS if after.startswith(signs)), error.msg)


def _broken(at: _Position, cause: str) -> IshidoError:
    return IshidoError(f"broken JSON at line {at.line}, column {at.column}: {cause}")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise IshidoError(f"the key {quoted(key)} is given twice, with different values")
        found[key] = value
    return found
