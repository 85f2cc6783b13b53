"""The errors that bad input causes. Each message is one line, fit to show to a player."""

import json


class IshidoError(ValueError):
    """Something given to the game was wrong, and the message says what."""


class IllegalMoveError(IshidoError):
    """A stone was put where the rules do not allow it."""


class RecordError(IshidoError):
    """A game record cannot be played."""


def quoted(value: object) -> str:
    """A value as a message may show it: short, and with no control characters."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, default=str)
    return text if len(text) <= 40 else text[:37] + "..."
