"""The errors that bad input causes. Each message is one line.

A validator's message is English, for the command line and scripts. A screen shows only those that
were made by `tr`.
"""

import json

_LONGEST_QUOTE = 40


class IshidoError(ValueError):
    """Something given to the game was wrong, and the message says what."""


class IllegalMoveError(IshidoError):
    """A stone was put where the rules do not allow it."""


class RecordError(IshidoError):
    """A game record cannot be played."""


def quoted(value: object) -> str:
    """Spell a value for an English message: short, and with no control characters."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if not isinstance(value, str | int | float | None):
        return f"a value of type {type(value).__name__}"
    if isinstance(value, int) and abs(value) >= 10**_LONGEST_QUOTE:
        return "a very long number"  # Python refuses to spell the longest
    text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."
