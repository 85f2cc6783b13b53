"""The board's geometry. A square is row * 12 + column."""

COLUMNS = 12
ROWS = 8
SQUARES = 96
OFF = 96  # one extra square, always empty, that stands for everything past the edge

OPENING_SQUARES = bytes((0, 11, 84, 95, 41, 54))  # a1 l1 a8 l8 f4 g5


def step(square: int, across: int, down: int) -> int:
    column, row = square % COLUMNS + across, square // COLUMNS + down
    return row * COLUMNS + column if 0 <= column < COLUMNS and 0 <= row < ROWS else OFF


AROUND = tuple(
    bytes((step(square, 0, -1), step(square, 1, 0), step(square, 0, 1), step(square, -1, 0)))
    for square in range(SQUARES)
)
WITHIN = bytes(OFF not in tuple(AROUND[square]) for square in range(SQUARES))
