"""The worth of a surveyed position: its empty squares, its sites and the stones to come."""

from ..board import any_neighbour
from ..fixed import ONE_FOUR_WAY, VALUE_BITS
from ..squares import AROUND, COLUMNS, OFF, SQUARES, WITHIN
from ..stones import COLOUR, EMPTY, KINDS, SYMBOL
from ..widths import Byte, Word
from .empty_squares import BESIDE_GRADE, GRADE_BITS, square_worth
from .features import OFFER, READY, RIPE, ROOM, SAFETY, SITES
from .survey import OPEN, OPEN_TO_FEW, TAKEN, Survey
from .tables import SECOND_CLAIM, STONE, STUCK, entry, entry_times

MOVE_POINTS = bytes((0, 1, 2, 4, 0))  # by neighbours; a 4-way is weighed apart
_WORTH_LIMIT = 128 * ONE_FOUR_WAY  # times a style of up to 16.0, this stays below 2**30
_HARMLESS = ONE_FOUR_WAY // 8  # a stone may be parked beside a site of less chance
_CLAIM = bytes((0, 1, 1, 2))  # by grade


def styled(survey: Survey, part: Byte, worth: int) -> int:
    return survey.style[part] * max(-_WORTH_LIMIT, min(worth, _WORTH_LIMIT)) >> VALUE_BITS


def worth_of_squares(survey: Survey, keep: bool) -> int:
    """Also counts the parking. What it works out for stale squares is kept only if asked."""
    states, stale, chance = survey.state, survey.stale, survey.chance
    worths, parks, parking = survey.worth, survey.parks, survey.parking
    for index in range(12):
        parking[index] = 0
    total = 0
    for square in range(SQUARES):
        state = states[square]
        if state == TAKEN:
            continue
        if stale[square]:
            stale[square], around, park = 0, AROUND[square], EMPTY
            beside = max(chance[around[0]], chance[around[1]], chance[around[2]], chance[around[3]])
            worth = square_worth(survey, square, beside)
            if OPEN_TO_FEW <= state <= OPEN and beside < _HARMLESS:
                park = any_neighbour(survey.board, square)
            if keep:
                worths[square], parks[square] = worth, park
        else:
            worth, park = worths[square], parks[square]
        total += worth
        if park != EMPTY:
            parking[COLOUR[park]] += 1
            parking[6 + SYMBOL[park]] += 1
    return total


def worth_of_sites(survey: Survey) -> int:
    """Also finds the best claim on each stone."""
    chances, best_claim, neighbours = survey.chance, survey.best_claim, survey.board.neighbours
    total = 0
    ripe: Word = 0
    ready: Word = 0
    for site in range(COLUMNS + 1, SQUARES - COLUMNS - 1):
        if chances[site] == 0:
            continue
        chance: Word = chances[site]
        stone = survey.wanted[site]
        lesser_claim: Word = best_claim[stone]
        if chance > lesser_claim:
            best_claim[stone] = chance
        else:
            lesser_claim = chance
        total += chance
        if lesser_claim:
            total += entry_times(survey, SECOND_CLAIM + survey.to_come[stone] - 1, lesser_claim)
        if neighbours[site] >= 3:
            ripe += chance
        if neighbours[site] == 4:
            ready += ONE_FOUR_WAY
    return styled(survey, SITES, total) + styled(survey, RIPE, ripe) + styled(survey, READY, ready)


def worth_of_stones(survey: Survey) -> int:
    """Also clears the claims."""
    to_come, legal_counts, parking = survey.to_come, survey.board.legal_counts, survey.parking
    best_claim = survey.best_claim
    total = 0
    stuck: Byte = 0
    for stone in range(KINDS):
        copies = to_come[stone]
        if copies == 0:
            continue
        squares: Byte = legal_counts[stone] + 1  # 0 is kept for a stone with no hope of one
        if squares == 1:
            stuck += copies
            of_colour = survey.by_colour[OFF * 6 + COLOUR[stone]]
            if of_colour + survey.by_symbol[OFF * 6 + SYMBOL[stone]] == 2 * copies:
                squares = 0  # no kin is to come
        harmless: Byte = parking[COLOUR[stone]] + parking[6 + SYMBOL[stone]]
        index: Byte = ((copies - 1) * 7 + (squares if squares < 6 else 6)) * 4
        index = (index + (harmless if harmless < 3 else 3)) * 3
        if best_claim[stone]:
            index += _CLAIM[BESIDE_GRADE[best_claim[stone] >> GRADE_BITS]]
            best_claim[stone] = 0
        total += entry(survey, STONE + index)
    if stuck:
        total += entry_times(survey, STUCK, stuck * ONE_FOUR_WAY // survey.takers[OFF])
    return styled(survey, SAFETY, total)


def _points_on_offer(survey: Survey) -> int:
    offer = 0
    for square in range(SQUARES):
        offer += (
            WITHIN[square]
            * survey.takers[square]
            * (MOVE_POINTS[survey.board.neighbours[square]] >> 1)
        )
    return offer * ONE_FOUR_WAY // max(survey.takers[OFF], 1)


def worth_of_position(survey: Survey) -> int:
    worth = styled(survey, ROOM, worth_of_squares(survey, False))
    worth += worth_of_sites(survey)
    worth += worth_of_stones(survey)
    if survey.style[OFFER]:
        worth += styled(survey, OFFER, _points_on_offer(survey))
    return worth
