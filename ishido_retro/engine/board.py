"""Stones on squares, with each stone's number of legal squares kept up to date.

These are functions rather than methods so that the tuner can compile them as they stand.
"""

from .squares import AROUND, OFF, SQUARES
from .stones import ALLOWS, EMPTY, KIN, KIN_COUNT, KINDS, RELATION, STRANGER
from .widths import Byte, SignedByte


class Board:
    def __init__(self) -> None:
        self.cells = bytearray([EMPTY] * (SQUARES + 1))
        self.neighbours = bytearray(SQUARES + 1)
        self.legal_counts = bytearray(KINDS)


def clear(board: Board) -> None:
    for square in range(SQUARES):
        board.cells[square] = EMPTY
        board.neighbours[square] = 0
    for stone in range(KINDS):
        board.legal_counts[stone] = 0


def copy(source: Board, target: Board) -> None:
    for square in range(SQUARES):
        target.cells[square] = source.cells[square]
        target.neighbours[square] = source.neighbours[square]
    for stone in range(KINDS):
        target.legal_counts[stone] = source.legal_counts[stone]


def company(board: Board, square: Byte, stone: Byte) -> Byte:
    """The sum of the relations of a square's neighbours to a stone."""
    cells, around, relation = board.cells, AROUND[square], RELATION[stone]
    return (
        relation[cells[around[0]]]
        + relation[cells[around[1]]]
        + relation[cells[around[2]]]
        + relation[cells[around[3]]]
    )


def fits(board: Board, square: Byte, stone: Byte) -> bool:
    return board.cells[square] == EMPTY and ALLOWS[company(board, square, stone)] == 1


def suits_a_four_way(standing: Byte) -> bool:
    """Whether a company has no stranger, and at most two of the colour and two of the symbol."""
    return standing < STRANGER and standing % 5 <= 2 and standing // 5 % 5 <= 2


def any_neighbour(board: Board, square: Byte) -> Byte:
    """A stone beside a square that has one. Only its kin can ever fit there."""
    side: Byte = 0
    while board.cells[AROUND[square][side]] == EMPTY:
        side += 1
    return board.cells[AROUND[square][side]]


def _tally(board: Board, square: Byte, change: SignedByte) -> None:
    """Add a square to, or take it from, the count of every stone that fits it."""
    if board.cells[square] != EMPTY or board.neighbours[square] == 0:
        return
    kin = KIN[any_neighbour(board, square)]
    lone = board.neighbours[square] == 1
    index: Byte = 0
    while index < KIN_COUNT:
        if lone or ALLOWS[company(board, square, kin[index])]:
            board.legal_counts[kin[index]] += change
        index += 1


def _tally_cross(board: Board, square: Byte, change: SignedByte) -> None:
    _tally(board, square, change)
    side: Byte = 0
    while side < 4:
        _tally(board, AROUND[square][side], change)
        side += 1


def put(board: Board, square: Byte, stone: Byte) -> None:
    """Put a stone on an empty square, or EMPTY on a taken one. Legality is the caller's care."""
    _tally_cross(board, square, -1)
    board.cells[square] = stone
    side: Byte = 0
    while side < 4:
        neighbour = AROUND[square][side]
        if neighbour != OFF:
            board.neighbours[neighbour] += -1 if stone == EMPTY else 1
        side += 1
    _tally_cross(board, square, 1)
