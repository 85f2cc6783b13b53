"""What the tables say of one empty square: as ground, as a site, and as the gap of two sites."""

from ..board import company
from ..squares import AROUND, COLUMNS, OFF, SQUARES, WITHIN
from ..stones import ALLOWS, COLOUR, EMPTY, SYMBOL
from ..widths import Byte, SignedWord, Word
from .sites import CROWDING, NEEDS_COLOUR, NEEDS_SYMBOL, SURE
from .survey import OPEN, Survey
from .tables import BEYOND, OUTLOOK, PAIR, PLACE, SHAPE, SITE, SLOPE, SQUARE, entry, entry_times

GRADE_BITS = 5


def _grades(*least: int) -> bytes:
    """By a chance's top bits, how many of these per cents it reaches."""
    chances = range(0, SURE, 1 << GRADE_BITS)
    return bytes(sum(chance * 100 >= each * 1024 for each in least) for chance in chances)


_FINE_GRADE = _grades(4, 9, 16, 28, 45, 70)
_OWN_GRADE = _grades(3, 20)
BESIDE_GRADE = _grades(6, 20, 45)

# 4-ways share most stones if they all lie on one lattice, like one colour of a chessboard.
# A square's place is its lattice, and whether it is beside the Beyond.
_PLACES = bytes(
    (square + square // COLUMNS) % 2 * 2
    + (WITHIN[square] and not all(WITHIN[side] for side in AROUND[square]))
    for square in range(SQUARES)
)
_TOUCH = bytes((0, 1, 1, 2, 2, 2))  # by state
_IS_UNTOUCHED = bytes((1, 0, 0, 0, 0, 0, 0))  # by state
_GAP_CODE = bytes((0, 1, 1, 25, 5, 5, 0))  # by state: a sum tells the open, tight and dead apart
_GAPS = bytes(12 if code >= 25 else min(code // 5, 2) * 4 + min(code % 5, 3) for code in range(101))


def _least_turning(ring: int) -> int:
    """A ring has a bit for each of the eight squares round one, clockwise from above."""
    mirrored = sum((ring >> bit & 1) << (-bit % 8) for bit in range(8))
    return min((each * 257 >> turn) & 255 for each in (ring, mirrored) for turn in (0, 2, 4, 6))


def _shapes() -> tuple[bytes, bytes]:
    """Each ring's shape, which its turnings and mirror images share; and each shape's corners."""
    least = [_least_turning(ring) for ring in range(256)]
    shapes = sorted(set(least))
    corners = (sum(ring >> bit & 1 for bit in (1, 3, 5, 7)) for ring in shapes)
    return bytes(shapes.index(ring) for ring in least), bytes(min(count, 2) for count in corners)


_SHAPE_OF, _DIAGONALS = _shapes()


def site_worth(survey: Survey, site: Byte) -> SignedWord:
    chance: Word = survey.chance[site]
    copies = survey.to_come[survey.wanted[site]]
    kind: Byte = survey.board.neighbours[site] * 2 + copies - 3
    place = _PLACES[site]
    worth = entry(survey, SITE + (kind * 7 + _FINE_GRADE[chance >> GRADE_BITS]) * 4 + place)
    scarcest = min(survey.scarcest[site], 4)
    return worth + entry_times(survey, SLOPE + (kind * 5 + scarcest) * 4 + place, chance)


def _copies_fitting(survey: Survey, gap: Byte, stone: Byte) -> Byte:
    fits = survey.board.neighbours[gap] == 0 or ALLOWS[company(survey.board, gap, stone)]
    return survey.to_come[stone] if fits else 0


def _fillers(survey: Survey, gap: Byte, site: Byte, other: Byte) -> Byte:
    """The stones to come that could fill a gap to suit both sites."""
    first, second = survey.wanted[site], survey.wanted[other]
    needs, others_needs = survey.needs[site], survey.needs[other]
    row = (gap if survey.board.neighbours[gap] else OFF) * 6
    count: Byte = 0
    same_colour, same_symbol = COLOUR[first] == COLOUR[second], SYMBOL[first] == SYMBOL[second]
    if same_colour or same_symbol:
        own: Byte = _copies_fitting(survey, gap, first)
        if first != second:
            own += _copies_fitting(survey, gap, second)
        if same_colour and needs & others_needs & NEEDS_COLOUR:
            count += survey.by_colour[row + COLOUR[first]] - own
        if same_symbol and needs & others_needs & NEEDS_SYMBOL:
            count += survey.by_symbol[row + SYMBOL[first]] - own
        return count
    if needs & NEEDS_COLOUR and others_needs & NEEDS_SYMBOL:
        count += _copies_fitting(survey, gap, COLOUR[first] * 6 + SYMBOL[second])
    if needs & NEEDS_SYMBOL and others_needs & NEEDS_COLOUR:
        count += _copies_fitting(survey, gap, COLOUR[second] * 6 + SYMBOL[first])
    return count


def _pair_worth(survey: Survey, gap: Byte, side: Byte, other_side: Byte) -> SignedWord:
    site, other, neighbours = AROUND[gap][side], AROUND[gap][other_side], survey.board.neighbours
    first, second = survey.wanted[site], survey.wanted[other]
    relation = int(COLOUR[first] == COLOUR[second]) + int(SYMBOL[first] == SYMBOL[second])
    index: Byte = (other_side - side == 2) * 3 + relation
    index = index * 5 + min(_fillers(survey, gap, site, other), 4)
    index = (index * 3 + CROWDING[neighbours[gap]]) * 2 + (neighbours[site] + neighbours[other] > 4)
    return entry_times(survey, PAIR + index, min(survey.chance[site], survey.chance[other]))


def _pairs_worth(survey: Survey, gap: Byte) -> SignedWord:
    around, chance, neighbours = AROUND[gap], survey.chance, survey.board.neighbours
    worth: SignedWord = 0
    for side in range(3):
        if chance[around[side]] and neighbours[around[side]] > 1:
            for other in range(side + 1, 4):
                if chance[around[other]] and neighbours[around[other]] > 1:
                    worth += _pair_worth(survey, gap, side, other)
    return worth


def _shape_round(survey: Survey, square: Byte) -> Byte:
    cells, above, below = survey.board.cells, square - COLUMNS, square + COLUMNS
    return _SHAPE_OF[
        (cells[above] != EMPTY)
        + (cells[above + 1] != EMPTY) * 2
        + (cells[square + 1] != EMPTY) * 4
        + (cells[below + 1] != EMPTY) * 8
        + (cells[below] != EMPTY) * 16
        + (cells[below - 1] != EMPTY) * 32
        + (cells[square - 1] != EMPTY) * 64
        + (cells[above - 1] != EMPTY) * 128
    ]


def _sum_round(survey: Survey, square: Byte, codes: bytes) -> Byte:
    states, around = survey.state, AROUND[square]
    return (
        codes[states[around[0]]]
        + codes[states[around[1]]]
        + codes[states[around[2]]]
        + codes[states[around[3]]]
    )


def square_worth(survey: Survey, square: Byte, beside: Word) -> SignedWord:
    """`beside` is the best chance of a site beside it."""
    state, best = survey.state[square], BESIDE_GRADE[beside >> GRADE_BITS]
    folded: Byte = square if square < SQUARES // 2 else SQUARES - 1 - square
    worth: SignedWord = entry(survey, PLACE + folded * 3 + _TOUCH[state])
    if not WITHIN[square]:
        untouched = min(_sum_round(survey, square, _IS_UNTOUCHED), 2)
        return worth + entry(survey, BEYOND + (state * 4 + best) * 3 + untouched)
    lattice = _PLACES[square] // 2
    chance: Word = survey.chance[square]
    shape = _shape_round(survey, square)
    own = _OWN_GRADE[chance >> GRADE_BITS]
    index: Word = (((lattice * 6 + state) * 3 + own) * 4 + best) * 3 + _DIAGONALS[shape]
    worth += entry(survey, SQUARE + index) + entry(survey, SHAPE + (shape * 2 + lattice) * 3 + own)
    if state <= OPEN:
        gaps = _GAPS[_sum_round(survey, square, _GAP_CODE)]
        worth += entry(survey, OUTLOOK + ((state * 2 + lattice) * 13 + gaps) * 4 + best)
    if chance:
        worth += site_worth(survey, square)
    if beside:
        worth += _pairs_worth(survey, square)
    return worth
