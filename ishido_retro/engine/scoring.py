"""The four scorings, kept in decimal digits with the units first."""

from .widths import Byte, SignedByte

ANCIENT = 0
MODERN = 1
DOUBLING = 2
ISHUDA = 3

# No two 4-ways are adjacent, so there are at most 30, and 66 moves of 8 * 2**30 fit 12 digits.
DIGITS = 12


def _digits(values: tuple[int, ...]) -> tuple[bytes, ...]:
    return tuple(bytes(value // 10**place % 10 for place in range(5)) for value in values)


_MODERN_LADDER = _digits((25, 50, 100, 200, 400, 600, 800, 1000, 5000, 10000, 25000, 50000))
_ISHUDA_LADDER = _digits((100, 200, 400, 800, 1600, 3200, 6400, 12800, 25600))
_END_BONUS = _digits((1000, 500, 100))  # by stones left
_MODERN_POINTS = bytes((0, 1, 2, 4, 8))  # by neighbours
_ISHUDA_POINTS = bytes((0, 10, 25, 50, 0))


def _add(total: bytearray, amount: bytes | bytearray, sign: SignedByte) -> None:
    carry: SignedByte = 0
    place: Byte = 0
    while place < DIGITS:
        # The 10 keeps a borrow from going negative, which CPython would have to box.
        digit: Byte = 10 + total[place] + carry
        if place < len(amount):
            digit = digit + amount[place] if sign > 0 else digit - amount[place]
        total[place] = digit % 10
        carry = digit // 10 - 1
        place += 1


class Tally:
    """One seat's score. Each change takes a sign: 1 to make it and -1 to take it back."""

    def __init__(self) -> None:
        self.digits = bytearray(DIGITS)
        self._points = bytearray(DIGITS)
        self.four_ways: Byte = 0

    def clear(self) -> None:
        _add(self.digits, self.digits, -1)
        self.four_ways = 0

    def count_move(self, scoring: Byte, neighbours: Byte, sign: SignedByte) -> None:
        """Count a stone placed in the Within."""
        if neighbours == 4 and sign < 0:
            self.four_ways -= 1
        if scoring != ANCIENT:
            self._count_points(scoring, neighbours, sign)
        if scoring == ISHUDA and neighbours == 4:
            _add(self.digits, _ISHUDA_LADDER[self._rung(len(_ISHUDA_LADDER))], sign)
        elif scoring != ANCIENT and neighbours == 4:
            _add(self.digits, _MODERN_LADDER[self._rung(len(_MODERN_LADDER))], sign)
        if neighbours == 4 and sign > 0:
            self.four_ways += 1

    def _rung(self, rungs: Byte) -> Byte:
        return self.four_ways if self.four_ways < rungs else rungs - 1

    def count_end(self, scoring: Byte, left: Byte, sign: SignedByte) -> None:
        if scoring != ANCIENT and left < len(_END_BONUS):
            _add(self.digits, _END_BONUS[left], sign)

    def _count_points(self, scoring: Byte, neighbours: Byte, sign: SignedByte) -> None:
        worth = (_ISHUDA_POINTS if scoring == ISHUDA else _MODERN_POINTS)[neighbours]
        points = self._points
        _add(points, points, -1)
        points[0] = worth % 10
        points[1] = worth // 10
        doublings: Byte = self.four_ways if scoring == DOUBLING else 0
        while doublings:
            _add(points, points, 1)
            doublings -= 1
        _add(self.digits, points, sign)
