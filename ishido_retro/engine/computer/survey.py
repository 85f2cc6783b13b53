"""What the computer knows of a position, and how many stones to come fit each square.

A survey holds how many of each stone are to come and never their order, so it cannot cheat.
"""

from array import array

from ..board import Board, any_neighbour, company
from ..squares import AROUND, OFF, SQUARES
from ..stones import ALLOWS, COLOUR, EMPTY, KIN, KIN_COUNT, KINDS, SYMBOL
from ..widths import Byte, SignedByte
from .features import SITE_WEIGHTS, STYLE

# The state of a square. An open one has one neighbour, and a tight one has more.
UNTOUCHED, OPEN_TO_FEW, OPEN, DEAD, TIGHT_FOR_ONE, TIGHT, TAKEN = 0, 1, 2, 3, 4, 5, 6
_FEW = 6
REACH = 13  # squares within two steps of a move

_EVERY_STONE = bytes(range(KINDS))


class Survey:
    def __init__(self) -> None:
        self.board = Board()
        self.to_come = bytearray(KINDS)
        self.weights = array("h", [0] * SITE_WEIGHTS)
        self.style = array("h", [0] * STYLE)
        self.phase = array("H", (0,))  # where this stage of the game's tables start
        # The stones to come that fit each square: in all, by colour and by symbol.
        # The entry for OFF counts every stone, and stands for the untouched squares.
        self.takers = bytearray(SQUARES + 1)
        self.by_colour = bytearray((SQUARES + 1) * 6)
        self.by_symbol = bytearray((SQUARES + 1) * 6)
        self.state = bytearray(SQUARES + 1)
        # Each site's chance; the stone likeliest to complete it; whether its gaps still need
        # that stone's colour, its symbol or both; and the suppliers of its worst-supplied gap.
        self.chance = array("h", [0] * (SQUARES + 1))
        self.wanted = bytearray(SQUARES)
        self.needs = bytearray(SQUARES)
        self.scarcest = bytearray(SQUARES)
        self.is_rated_short = bytearray(SQUARES)  # without a stone that is to be put back
        # Each empty square's worth, and the stone whose kin could be parked there harmlessly.
        # Where a square is stale, they are worked out again.
        self.worth = array("h", [0] * SQUARES)
        self.parks = bytearray(SQUARES)
        self.stale = bytearray(SQUARES + 1)
        # Scratch space for weighing a move.
        self.kept_sites = array("h", [0] * (1 + 5 * REACH))
        self.best_claim = array("h", [0] * (KINDS + 1))
        self.parking = bytearray(12)  # by colour, then by symbol


def make_stale(survey: Survey, square: Byte) -> None:
    """A square, and those beside it."""
    stale, around = survey.stale, AROUND[square]
    stale[square] = stale[around[0]] = stale[around[1]] = stale[around[2]] = stale[around[3]] = 1


def _state(neighbours: Byte, takers: Byte) -> Byte:
    if takers == 0:
        return DEAD
    if neighbours == 1:
        return OPEN if takers > _FEW else OPEN_TO_FEW
    return TIGHT if takers > 1 else TIGHT_FOR_ONE


def count_supply(survey: Survey, square: Byte) -> None:
    board, by_colour, by_symbol = survey.board, survey.by_colour, survey.by_symbol
    row, neighbours = square * 6, board.neighbours[square]
    takers: Byte = 0
    if board.cells[square] != EMPTY or (neighbours == 0 and square != OFF):
        survey.takers[square] = 0
        survey.state[square] = UNTOUCHED if board.cells[square] == EMPTY else TAKEN
        return
    for index in range(row, row + 6):
        by_colour[index] = by_symbol[index] = 0
    to_come = survey.to_come
    stones = _EVERY_STONE if square == OFF else KIN[any_neighbour(board, square)]
    for index in range(KINDS if square == OFF else KIN_COUNT):
        stone = stones[index]
        copies = to_come[stone]
        if copies and (neighbours < 2 or ALLOWS[company(board, square, stone)]):
            takers += copies
            by_colour[row + COLOUR[stone]] += copies
            by_symbol[row + SYMBOL[stone]] += copies
    survey.takers[square] = takers
    survey.state[square] = TAKEN if square == OFF else _state(neighbours, takers)


def change_to_come(survey: Survey, stone: Byte, change: SignedByte) -> None:
    """Draw a stone, or put it back, and mend the supply of each square that it fits."""
    board, state = survey.board, survey.state
    survey.to_come[stone] += change
    for square in range(SQUARES + 1):
        is_touched = UNTOUCHED < state[square] < TAKEN
        if square == OFF or (is_touched and ALLOWS[company(board, square, stone)]):
            survey.takers[square] += change
            survey.by_colour[square * 6 + COLOUR[stone]] += change
            survey.by_symbol[square * 6 + SYMBOL[stone]] += change
            now = _state(board.neighbours[square], survey.takers[square])
            if is_touched and now != state[square]:
                state[square] = now
                make_stale(survey, square)
