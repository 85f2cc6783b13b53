"""Stones, and which neighbours allow one. A stone is colour * 6 + symbol."""

KINDS = 36
COPIES = 2
EMPTY = 36

COLOUR = bytes(stone // 6 for stone in range(KINDS))
SYMBOL = bytes(stone % 6 for stone in range(KINDS))

# How a neighbour relates to a stone. Summed over four neighbours these make a "company":
# one byte that tells how many there are of each sort, or that a stranger is among them.
SAME_COLOUR = 1
SAME_SYMBOL = 5
TWIN = 25
STRANGER = 61


def _relation(stone: int, other: int) -> int:
    if other == EMPTY:
        return 0
    if other == stone:
        return TWIN
    if COLOUR[other] == COLOUR[stone]:
        return SAME_COLOUR
    return SAME_SYMBOL if SYMBOL[other] == SYMBOL[stone] else STRANGER


def _allows(company: int) -> bool:
    if company == 0 or company >= STRANGER:
        return False
    colours, symbols, twins = company % 5, company // 5 % 5, company // 25
    half_rounded_up = (colours + symbols + twins + 1) // 2
    return colours <= half_rounded_up and symbols <= half_rounded_up


RELATION = tuple(
    bytes(_relation(stone, other) for other in range(KINDS + 1)) for stone in range(KINDS)
)
ALLOWS = bytes(_allows(company) for company in range(4 * STRANGER + 1))

# The stones that share a colour or a symbol with each stone, itself included.
KIN_COUNT = 11
KIN = tuple(
    bytes(other for other in range(KINDS) if RELATION[stone][other] != STRANGER)
    for stone in range(KINDS)
)
