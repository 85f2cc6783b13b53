"""What the computer knows of a position, and each square's chance of becoming a 4-way.

A site is an empty square of the Within with a neighbour; its gaps are its empty neighbours.
A survey holds how many of each stone are to come and never their order, so it cannot cheat.
"""

from array import array

from .board import Board, any_neighbour, company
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
from .fixed import ONE_FOUR_WAY, SUPPLY_BITS, WORTH_BITS
from .squares import AROUND, OFF, SQUARES, WITHIN
from .stones import ALLOWS, COLOUR, EMPTY, KIN, KINDS, STRANGER, SYMBOL

_SURE = 4 * ONE_FOUR_WAY - 1  # caps a chance, so that sums of them stay within a word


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


def _supply(survey: Survey, square: int, stone: int) -> None:
    copies = survey.to_come[stone]
    survey.takers[square] += copies
    survey.by_colour[square * 6 + COLOUR[stone]] += copies
    survey.by_symbol[square * 6 + SYMBOL[stone]] += copies


def count_supply(survey: Survey, square: int) -> None:
    board = survey.board
    survey.takers[square] = 0
    for index in range(square * 6, square * 6 + 6):
        survey.by_colour[index] = 0
        survey.by_symbol[index] = 0
    if square == OFF:
        for stone in range(KINDS):
            _supply(survey, OFF, stone)
    elif board.cells[square] == EMPTY and board.neighbours[square]:
        for stone in KIN[any_neighbour(board, square)]:
            if survey.to_come[stone] and ALLOWS[company(board, square, stone)]:
                _supply(survey, square, stone)


def _chance_with(survey: Survey, site: int, stone: int) -> int:
    """The chance that the gaps are filled to suit this stone before it comes."""
    board, weights = survey.board, survey.weights
    standing = company(board, site, stone)
    colours, symbols = standing % 5, standing // 5 % 5
    if standing >= STRANGER or colours > 2 or symbols > 2:
        return 0
    copies = survey.to_come[stone]
    chance = weights[BASE + board.neighbours[site] * 2 + copies - 3]
    either = colours < 2 and symbols < 2
    colour_supply = symbol_supply = 0
    for gap in AROUND[site]:
        if board.cells[gap] != EMPTY:
            continue
        crowding = min(board.neighbours[gap], 2)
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
    scarcer = min(colour_supply, symbol_supply)
    if either and scarcer < 3 and board.neighbours[site] < 3:
        chance = chance * weights[LOPSIDED + scarcer] >> WORTH_BITS
    return chance


def rate_site(survey: Survey, site: int) -> None:
    board = survey.board
    best = total = 0
    survey.wanted[site] = EMPTY
    if WITHIN[site] and board.cells[site] == EMPTY and board.neighbours[site]:
        for stone in KIN[any_neighbour(board, site)]:
            if survey.to_come[stone]:
                chance = min(_chance_with(survey, site, stone), _SURE)
                total += chance
                if chance > best:
                    best = chance
                    survey.wanted[site] = stone
    others = (total - best) * survey.weights[RUNNER_UP] >> WORTH_BITS
    survey.chance[site] = min(best + others, _SURE)
