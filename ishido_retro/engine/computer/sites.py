"""Each square's chance of becoming a 4-way.

A site is an empty square of the Within with a neighbour; its gaps are its empty neighbours.
"""

from ..board import any_neighbour, company, suits_a_four_way
from ..fixed import ONE_FOUR_WAY, SUPPLY_BITS, WORTH_BITS
from ..squares import AROUND, OFF, WITHIN
from ..stones import ALLOWS, COLOUR, EMPTY, KIN, RELATION, SYMBOL
from ..widths import Byte, SignedWord, Word
from .features import (
    BASE,
    FLOOR,
    HALF,
    HALF_EITHER,
    HALF_WITHIN,
    KNOT_WEIGHTS,
    KNOTS,
    LOPSIDED,
    RUNNER_UP,
    SITE_WEIGHTS,
)
from .survey import Survey

NEEDS_COLOUR, NEEDS_SYMBOL = 1, 2
SURE = 2 * ONE_FOUR_WAY - 1  # caps a chance
CROWDING = bytes((0, 1, 2, 2, 2))  # by neighbours


def blend_weights(survey: Survey, to_come: Byte) -> None:
    knot: Byte = 1
    while KNOTS[knot] < to_come:
        knot += 1
    span: Byte = KNOTS[knot] - KNOTS[knot - 1]
    along: Byte = to_come - KNOTS[knot - 1]
    for index in range(SITE_WEIGHTS):
        late = KNOT_WEIGHTS[(knot - 1) * SITE_WEIGHTS + index]
        early = KNOT_WEIGHTS[knot * SITE_WEIGHTS + index]
        survey.weights[index] = late + (early - late) * along // span


def _try_stone(survey: Survey, site: Byte, stone: Byte, standing: Byte) -> Word:
    """The chance that the gaps are filled to suit it. The site wants it if that is the best yet."""
    colours, symbols = standing % 5, standing // 5 % 5
    board, weights = survey.board, survey.weights
    cells, neighbours = board.cells, board.neighbours
    copies, colour, symbol = survey.to_come[stone], COLOUR[stone], SYMBOL[stone]
    chance: Word = weights[BASE + neighbours[site] * 2 + copies - 3]
    either = colours < 2 and symbols < 2
    for_either: Word = weights[HALF_EITHER] if either else 0
    colour_supply: Byte = 0
    symbol_supply: Byte = 0
    scarcest: Byte = 255
    for gap in AROUND[site]:
        if cells[gap] != EMPTY:
            continue
        crowding = CROWDING[neighbours[gap]]
        row = (gap if crowding else OFF) * 6
        of_colour: Byte = survey.by_colour[row + colour]
        of_symbol: Byte = survey.by_symbol[row + symbol]
        # The stone itself is no supplier. Where it fits, both counts have it.
        if of_colour and of_symbol and (crowding == 0 or ALLOWS[company(board, gap, stone)]):
            of_colour -= copies
            of_symbol -= copies
        if colours == 2:
            of_colour = 0
        if symbols == 2:
            of_symbol = 0
        colour_supply += of_colour
        symbol_supply += of_symbol
        suppliers: Byte = of_colour + of_symbol
        if suppliers < scarcest:
            scarcest = suppliers
        supply: Word = (suppliers << SUPPLY_BITS) + weights[FLOOR + crowding]
        half: Word = weights[HALF + crowding * 2 + copies - 1] + WITHIN[gap] * weights[HALF_WITHIN]
        whole: Word = supply + half + for_either + 1
        chance = chance * supply // whole
    scarcer = colour_supply if colour_supply < symbol_supply else symbol_supply
    if either and scarcer < 3 and neighbours[site] < 3:
        chance = chance * weights[LOPSIDED + scarcer] >> WORTH_BITS
    if chance > survey.chance[site]:
        survey.chance[site] = chance
        survey.wanted[site] = stone
        survey.needs[site] = (colours < 2) * NEEDS_COLOUR + (symbols < 2) * NEEDS_SYMBOL
        survey.scarcest[site] = scarcest
    return chance


def rate_site(survey: Survey, site: Byte) -> None:
    board = survey.board
    survey.chance[site] = 0
    total: Word = 0
    survey.wanted[site] = EMPTY
    if not WITHIN[site] or survey.takers[site] == 0:
        return
    neighbour, is_open = any_neighbour(board, site), board.neighbours[site] == 1
    for stone in KIN[neighbour]:
        if survey.to_come[stone]:
            standing = RELATION[stone][neighbour] if is_open else company(board, site, stone)
            if is_open or suits_a_four_way(standing):
                total += _try_stone(survey, site, stone, standing)
    best: Word = survey.chance[site]
    rest: SignedWord = total - best
    others: Word = rest * survey.weights[RUNNER_UP] >> WORTH_BITS
    survey.chance[site] = min(best + others, SURE)
