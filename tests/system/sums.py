"""Awkward arithmetic in the translator's subset, for CPython, this machine and a Game Boy."""

from array import array
from random import Random

from ishido_retro.engine.widths import Byte, SignedByte, SignedWord, Word

_random = Random(0)
_EDGES = [0, 1, 2, 127, 128, 255, 256, 32767, 32768, 65534, 65535]
WORDS = array("H", [*_EDGES, *(_random.getrandbits(bits) for bits in (3, 7, 9, 12, 15, 16, 16))])


class Digests:
    """Each line's results, folded into a word of its own, so that a fault names its line."""

    def __init__(self) -> None:
        self.words = array("H", [0] * 40)
        self.line: Byte = 0
        self.is_done = False

    def note(self, value: int) -> None:
        old = self.words[self.line]
        self.words[self.line] = (old * 31 + value + (value >> 16) * 7) & 0xFFFF
        self.line += 1


DIGESTS = Digests()


def _try(word: Word, other: Word, signed: SignedWord, byte: Byte, small: SignedByte) -> None:
    DIGESTS.line, note = 0, DIGESTS
    long = signed * 8191 + word
    note.note(word * (other >> 2))
    note.note(signed * (word >> 2))
    note.note(signed * small)
    note.note(byte * word + byte * small)
    note.note(byte * (other & 255))
    note.note(word * (other >> 2) // (other | 1))
    note.note(word * (other >> 2) // (byte + 1))
    note.note(long // (word | 1))
    note.note(long % (word | 1))
    note.note(long // (small | 1))
    note.note(long % (small | 1))
    note.note(signed // 10 + signed % 10)
    note.note(small // 4 + small % 4)
    note.note(word // 7 + word % (byte + 1))
    note.note(byte // 6 + byte % 6)
    note.note(signed >> 3)
    note.note(small >> 1)
    note.note(long >> 10)
    note.note(signed * small >> 10)
    note.note(long >> (byte & 15))
    note.note(word << (byte & 7))
    note.note(small << 9)
    note.note((word << 5 | word >> 11) & 0xFFFF)
    note.note(word - other - byte)
    note.note(-byte & word ^ ~small)
    note.note((small < byte) + 2 * (signed < word) + 4 * (small <= signed < byte))
    note.note(max(small, byte) + min(signed, word, other))
    note.note((byte > 9) * signed)
    note.note(byte - 256 if byte > 127 else word)
    first, second = byte, small
    first, second = second, first
    note.note(first - second)
    for step in range(small, small + 3):
        byte = (byte + step) & 255
    note.note(byte + step)
    for turn in range(16):
        word = (word * 3 + turn) & 0xFFFF
    note.note(word)


def work() -> None:
    for word in WORDS:
        for other in WORDS:
            _try(word, other, (other ^ 0x8000) - 0x8000, word & 255, ((word + other) & 255) - 128)
    DIGESTS.is_done = True


def digest(line: Byte) -> Word:
    return DIGESTS.words[line]


def main() -> None:
    work()
    while True:
        pass


def every_frame() -> None:
    pass
