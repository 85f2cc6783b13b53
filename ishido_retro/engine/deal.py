"""From a deal's number to its stones. Players pass these numbers on: nothing here may change."""

from array import array

from .stones import COPIES, KINDS
from .widths import Byte, Word

LAST_DEAL = 999_999_999
OPENING = 6
STONES = KINDS * COPIES

_WORD = 0xFFFF
_ROUNDS = 16


class Dealer:
    """Draws each random word by scrambling the deal's number with a counter.

    No state carries from one word to the next, so neighbouring numbers share nothing.
    """

    def __init__(self) -> None:
        self.seed = array("H", (0, 0, 0))  # the number's low and high words, and the counter

    def _word(self) -> Word:
        seed = self.seed
        a, b, c = seed[0], seed[1], seed[2]
        seed[2] = (c + 1) & _WORD
        for turn in range(_ROUNDS):
            a = (a + b + 0x9E37 + turn) & _WORD
            c ^= a
            c = (c << 5 | c >> 11) & _WORD
            b = (b + c) & _WORD
            a ^= b
            a = (a << 9 | a >> 7) & _WORD
        return a ^ c

    def below(self, limit: Byte) -> Byte:
        # Words past the last whole multiple of the limit would favour small results.
        unfair = (_WORD % limit + 1) % limit
        word = self._word()
        while word > _WORD - unfair:
            word = self._word()
        return word % limit

    def _shuffle(self, stones: bytearray, start: Byte, stop: Byte) -> None:
        for here in range(start, stop - 1):
            there: Byte = here + self.below(stop - here)
            held = stones[here]
            stones[here] = stones[there]
            stones[there] = held

    def deal(self, number: int, stones: bytearray) -> None:
        """Fill `stones` with the six opening stones and then the pouch."""
        self.seed[0] = number & _WORD
        self.seed[1] = number >> 16
        self.seed[2] = 0
        for symbol in range(OPENING):
            stones[symbol] = symbol
        self._shuffle(stones, 0, OPENING)
        filled: Byte = OPENING
        for colour in range(OPENING):
            stones[colour] += colour * 6
            for stone in range(colour * 6, colour * 6 + 6):
                for _ in range(COPIES - 1 if stone == stones[colour] else COPIES):
                    stones[filled] = stone
                    filled += 1
        self._shuffle(stones, 0, OPENING)
        self._shuffle(stones, OPENING, STONES)
