"""A number spelled as a game code, and found again in whatever text it was sent in.

A code is ISH, its version, the number and a checksum, in Crockford's base 32: no I, L, O or U.
"""

import re
import unicodedata
from collections.abc import Iterator
from zlib import crc32

from ishido_retro.play.wrong_files import WrongFile, WrongFileError

MESSAGE_LIMIT = 1_000_000  # characters

_PREFIX, _VERSION = "ISH", "1"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("ILO", "110")
_CHECKSUM_DIGITS = 7
_LONGEST = 600  # digits, with three names of the longest

# A mail may be wrapped anywhere, and a link's "=" may be escaped as %3D or =3D.
_WRAP = r"(?:[ =]?\r?\n[\s>]{0,40})?"
_START = re.compile(rf"(?:(?<![0-9A-Z])|(?<=3D)){_WRAP.join(_PREFIX)}{_WRAP}([1-9L])")
_PIECE = re.compile(rf"[-\s>=\xad\u200b]{{0,40}}([0-9A-Z]{{1,{_LONGEST}}})")


def _in_digits(number: int) -> str:
    return "".join(_DIGITS[number >> at & 31] for at in range(0, number.bit_length(), 5))


def _checksum(digits: str) -> str:
    return _in_digits(crc32(digits.encode())).ljust(_CHECKSUM_DIGITS, "0")


def spelled(number: int) -> str:
    digits = _VERSION + _in_digits(number)
    return _PREFIX + digits + _checksum(digits)


def in_groups(code: str) -> str:
    """Space a code in fours, to be read off a screen."""
    return " ".join(code[at : at + 4] for at in range(0, len(code), 4))


def broken_code() -> WrongFileError:
    return WrongFileError(WrongFile.BROKEN_CODE, "its game code is cut short or mistyped")


def holds_a_code(value: object) -> bool:
    """Tell whether it is a text in which a code begins, sound or not."""
    return isinstance(value, str) and bool(_START.search(_plain(value[: MESSAGE_LIMIT + 1])))


def _plain(text: str) -> str:
    """Undo small letters, and the wide ones of a Japanese keyboard."""
    return unicodedata.normalize("NFKC", text).upper()


def numbers_in(text: str) -> Iterator[int]:
    """Yield the number of each code in a text. Raises on reaching a broken one, or with none."""
    if len(text) > MESSAGE_LIMIT:
        detail = f"a text with game codes may have {MESSAGE_LIMIT} characters"
        raise WrongFileError(WrongFile.HUGE_MESSAGE, detail)
    text, end = _plain(text), 0
    while start := _START.search(text, end):
        digits, end = _checked_digits(text, start.start(1))
        if digits[0] != _VERSION:
            detail = "its game code is from a newer Ishido Retro: please upgrade"
            raise WrongFileError(WrongFile.NEWER_RECORD, detail)
        yield sum(_DIGITS.index(digit) << 5 * at for at, digit in enumerate(digits[1:]))
    if not end:
        raise WrongFileError(WrongFile.NO_CODE, "it holds no game code")


def _checked_digits(text: str, at: int) -> tuple[str, int]:
    """Join pieces until they end with their own checksum. Return the rest, and where that is."""
    read = ""
    while len(read) < _LONGEST and (piece := _PIECE.match(text, at)) and "U" not in piece[1]:
        read, at = read + piece[1].translate(_LOOK_ALIKES), piece.end()
        digits = read[:-_CHECKSUM_DIGITS]
        if digits and read == digits + _checksum(digits):
            return digits, at
    raise broken_code()
