"""Text that a player wrote, such as a name or a question: its limits, and what is safe in it."""

import re
import unicodedata

from ishido_retro.play.errors import IshidoError, quoted

NAME_LIMIT = 24
QUESTION_LIMIT = 120

_JOINERS = "\u200c\u200d"
_UNPRINTABLE = frozenset(("Cc", "Cf", "Cs", "Co", "Zl", "Zp"))


def printable(text: str) -> str:
    """Remove the characters that could steer a terminal."""
    return "".join(
        letter
        for letter in text
        if letter in _JOINERS or unicodedata.category(letter) not in _UNPRINTABLE
    )


def short_text(value: object, limit: int = NAME_LIMIT, what: str = "a name") -> str:
    if not isinstance(value, str):
        raise IshidoError(f"{quoted(value)} is not {what}")
    if len(value.strip()) > limit:
        raise IshidoError(f"{what} may have {limit} characters, not {len(value.strip())}")
    return printable(value).strip()


def slug(name: str) -> str:
    """Make part of a file's name from a name's letters and digits, in any script."""
    composed = unicodedata.normalize("NFC", name).lower()
    return re.sub(r"[\W_]+", "-", composed).strip("-")[:NAME_LIMIT] or "x"
