"""The fixed-point formats. Qn holds a number times 2**n in a signed 16-bit word."""

from .widths import SignedWord

# Q10: weights, chances and a position's worth, counted in 4-ways.
WORTH_BITS = 10
ONE_FOUR_WAY = 1 << WORTH_BITS

# Q8: a style's multipliers, and a move's stored value in 4-ways.
VALUE_BITS = 8

# Q6: a number of stones, where a weight is compared with a supply.
SUPPLY_BITS = 6

_WORD_LIMIT = 32767


def clamp_to_word(value: int) -> SignedWord:
    return max(-_WORD_LIMIT, min(value, _WORD_LIMIT))


def as_value(worth: int) -> SignedWord:
    return clamp_to_word(worth >> (WORTH_BITS - VALUE_BITS))
