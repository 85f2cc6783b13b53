"""The rules said plainly and slowly, with nothing shared with the engine. Tests hold it to this."""

from collections.abc import Callable
from itertools import combinations

Board = dict[str, str]

COLUMNS, ROWS = "abcdefghijkl", "12345678"
SQUARES = [column + row for row in ROWS for column in COLUMNS]
OPENING_SQUARES = ("a1", "l1", "a8", "l8", "f4", "g5")
_BY_COLOUR = {1: (0, 1), 2: (1,), 3: (1, 2), 4: (2,)}  # how many of n neighbours may match so
_MODERN = (25, 50, 100, 200, 400, 600, 800, 1000, 5000, 10000, 25000, 50000)
_ISHUDA = (100, 200, 400, 800, 1600, 3200, 6400, 12800, 25600)


def board_of(stone_at: Callable[[str], str | None]) -> Board:
    return {square: stone for square in SQUARES if (stone := stone_at(square))}


def neighbours(board: Board, square: str) -> list[str]:
    column, row = ord(square[0]), ord(square[1])
    near = (chr(column + x) + chr(row + y) for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0)))
    return [board[name] for name in near if name in board]


def is_legal(board: Board, square: str, stone: str) -> bool:
    near = neighbours(board, square)
    return square not in board and any(
        all(
            other[0] == stone[0] if at in chosen else other[1] == stone[1]
            for at, other in enumerate(near)
        )
        for count in _BY_COLOUR.get(len(near), ())
        for chosen in combinations(range(len(near)), count)
    )


def legal_squares(board: Board, stone: str) -> list[str]:
    return [square for square in SQUARES if is_legal(board, square, stone)]


def points(scoring: str, square: str, ways: int, four_ways_before: int) -> int:
    if scoring == "ancient" or square[0] in "al" or square[1] in "18":
        return 0
    ladder = _ISHUDA if scoring == "ishuda" else _MODERN
    bonus = ladder[min(four_ways_before, len(ladder) - 1)] if ways == 4 else 0
    if scoring == "ishuda":
        return (10, 25, 50, 0)[ways - 1] + bonus
    return (1 << (ways - 1) << (four_ways_before if scoring == "doubling" else 0)) + bonus


def end_bonus(scoring: str, left: int) -> int:
    return 0 if scoring == "ancient" else {0: 1000, 1: 500, 2: 100}.get(left, 0)
