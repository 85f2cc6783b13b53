"""What the computer knows of a position, and each square's chance of becoming a 4-way.

A site is an empty square of the Within with a neighbour; its gaps are its empty neighbours.
A survey holds how many of each stone are to come and never their order, so it cannot cheat.
"""

from array import array

from ..board import Board, any_neighbour, company
from ..fixed import ONE_FOUR_WAY, SUPPLY_BITS, WORTH_BITS
from ..squares import AROUND, OFF, SQUARES, WITHIN
from ..stones import ALLOWS, COLOUR, EMPTY, KIN, KINDS, STRANGER, SYMBOL
from .features import (
    BASE,
    FLOOR,
    HALF,
    HALF_EITHER,
    HALF_WITHIN,
    LOPSIDED,
    RUNNER_UP,
    STYLE,
    WEIGHTS,
)

_SURE = 4 * ONE_FOUR_WAY - 1  # caps a chance, so that sums of them stay within a word
_EVERY_STONE = bytes(range(KINDS))
_CROWDING = bytes((0, 1, 2, 2, 2))  # by neighbours


class Survey:
    def __init__(self) -> None:
        self.board = Board()
        self.to_come = bytearray(KINDS)
        self.weights = array("h", [0] * WEIGHTS)
        self.style = array("h", [0] * STYLE)
        # The stones to come that fit each square: in all, by colour and by symbol.
        # The entry for OFF counts every stone, and stands for the untouched squares.
        self.takers = bytearray(SQUARES + 1)
        self.by_colour = bytearray((SQUARES + 1) * 6)
        self.by_symbol = bytearray((SQUARES + 1) * 6)
        # Each site's chance, and the stone likeliest to complete it.
        self.chance = array("h", [0] * (SQUARES + 1))
        self.wanted = bytearray(SQUARES)
        # Scratch space for weighing a move.
        self.kept_chance = array("h", [0] * SQUARES)
        self.kept_wanted = bytearray(SQUARES)
        self.best_claim = array("h", [0] * KINDS)


def count_supply(survey: Survey, square: int) -> None:
    board, by_colour, by_symbol = survey.board, survey.by_colour, survey.by_symbol
    row, neighbours, takers = square * 6, board.neighbours[square], 0
    for index in range(row, row + 6):
        by_colour[index] = by_symbol[index] = 0
    if square == OFF or (neighbours and board.cells[square] == EMPTY):
        for stone in _EVERY_STONE if square == OFF else KIN[any_neighbour(board, square)]:
            copies = survey.to_come[stone]
            if copies and (neighbours < 2 or ALLOWS[company(board, square, stone)]):
                takers += copies
                by_colour[row + COLOUR[stone]] += copies
                by_symbol[row + SYMBOL[stone]] += copies
    survey.takers[square] = takers


def _chance_with(survey: Survey, site: int, stone: int, standing: int) -> int:
    """The chance that the gaps are filled to suit this stone, given its company so far."""
    board, weights = survey.board, survey.weights
    colours, symbols = standing % 5, standing // 5 % 5
    if colours > 2 or symbols > 2:
        return 0
    copies = survey.to_come[stone]
    chance = weights[BASE + board.neighbours[site] * 2 + copies - 3]
    either = colours < 2 and symbols < 2
    colour_supply = symbol_supply = 0
    for gap in AROUND[site]:
        if board.cells[gap] != EMPTY:
            continue
        crowding = _CROWDING[board.neighbours[gap]]
        row = (gap if crowding else OFF) * 6
        own = copies if crowding == 0 or ALLOWS[company(board, gap, stone)] else 0
        of_colour = survey.by_colour[row + COLOUR[stone]] - own if colours < 2 else 0
        of_symbol = survey.by_symbol[row + SYMBOL[stone]] - own if symbols < 2 else 0
        colour_supply += of_colour
        symbol_supply += of_symbol
        supply = ((of_colour + of_symbol) << SUPPLY_BITS) + weights[FLOOR + crowding]
        half = weights[HALF + crowding * 2 + copies - 1] + WITHIN[gap] * weights[HALF_WITHIN]
        if either:
            half += weights[HALF_EITHER]
        chance = chance * supply // (supply + half + 1)
    scarcer = colour_supply if colour_supply < symbol_supply else symbol_supply
    if either and scarcer < 3 and board.neighbours[site] < 3:
        chance = chance * weights[LOPSIDED + scarcer] >> WORTH_BITS
    return chance if chance < _SURE else _SURE


def rate_site(survey: Survey, site: int) -> None:
    board = survey.board
    survey.chance[site] = best = total = 0
    survey.wanted[site] = EMPTY
    if not WITHIN[site] or board.cells[site] != EMPTY or board.neighbours[site] == 0:
        return
    for stone in KIN[any_neighbour(board, site)]:
        standing = company(board, site, stone) if survey.to_come[stone] else STRANGER
        if standing < STRANGER:
            chance = _chance_with(survey, site, stone, standing)
            total += chance
            if chance > best:
                best = chance
                survey.wanted[site] = stone
    others = (total - best) * survey.weights[RUNNER_UP] >> WORTH_BITS
    survey.chance[site] = min(best + others, _SURE)
