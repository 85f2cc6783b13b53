"""The value of a move: try it on the survey's board, weigh the result, and take it back."""

from array import array

from ..board import put
from ..fixed import ONE_FOUR_WAY, VALUE_BITS, WORTH_BITS, clamp_to_word
from ..squares import AROUND, COLUMNS, OFF, SQUARES, WITHIN, step
from ..stones import COLOUR, EMPTY, KINDS, SYMBOL
from .features import (
    BARREN,
    CONFLICT,
    FOUR_WAY,
    KNOTS,
    ODD_SITE,
    OFFER,
    POINTS,
    READY,
    RIPE,
    RISK,
    ROOM,
    SAFETY,
    SECOND_CLAIM,
    SITES,
    SPACE,
    STRANDED,
    SYNERGY,
    WEIGHTS,
    WHIM,
)
from .sites import Survey, count_supply, rate_site

_POINTS = bytes((0, 1, 2, 4, 0))  # by neighbours; a 4-way is weighed apart
_UNTOUCHED, _OPEN, _TIGHT, _DEAD = 0, 1, 2, 3
_BEYOND, _EVEN, _ODD = 0, 1, 2
# The sites right of and below a site, so that each pair is met once, and what such a pair means.
_ONWARD = bytes((1, COLUMNS, COLUMNS - 1, COLUMNS + 1))
_PAIRING = bytes((CONFLICT, CONFLICT, SYNERGY, SYNERGY))
_WORTH_LIMIT = 128 * ONE_FOUR_WAY  # times a style of up to 16.0, this stays below 2**30


def _sites_in_reach(square: int) -> bytes:
    """A stone changes the sites beside it, and those that have one of those as a gap."""
    steps = [(x, y) for y in range(-2, 3) for x in range(-2, 3) if abs(x) + abs(y) <= 2]
    near = [step(square, x, y) for x, y in steps]
    return bytes(site for site in near if site != OFF and WITHIN[site])


_REACH = tuple(_sites_in_reach(square) for square in range(SQUARES))
_GROUND = bytes(
    _EVEN + (square + square // COLUMNS) % 2 if WITHIN[square] else _BEYOND
    for square in range(SQUARES)
)


def blend_weights(survey: Survey, knots: "array[int]", to_come: int) -> None:
    knot = 1
    while KNOTS[knot] < to_come:
        knot += 1
    span, along = KNOTS[knot] - KNOTS[knot - 1], to_come - KNOTS[knot - 1]
    for index in range(WEIGHTS):
        late, early = knots[(knot - 1) * WEIGHTS + index], knots[knot * WEIGHTS + index]
        survey.weights[index] = late + (early - late) * along // span


def _styled(survey: Survey, part: int, worth: int) -> int:
    return survey.style[part] * max(-_WORTH_LIMIT, min(worth, _WORTH_LIMIT)) >> VALUE_BITS


def _worth_of_sites(survey: Survey) -> int:
    weights, chances, best_claim = survey.weights, survey.chance, survey.best_claim
    for stone in range(KINDS):
        best_claim[stone] = 0
    total = ripe = ready = 0
    for site in range(COLUMNS + 1, SQUARES - COLUMNS - 1):
        chance = chances[site]
        if chance == 0:
            continue
        stone = survey.wanted[site]
        lesser_claim = best_claim[stone]
        if chance > lesser_claim:
            best_claim[stone] = chance
        else:
            lesser_claim = chance
        change = weights[SECOND_CLAIM + survey.to_come[stone] - 1] * lesser_claim
        for pairing in range(4):
            other = chances[site + _ONWARD[pairing]]
            if other:
                change += weights[_PAIRING[pairing]] * (other if other < chance else chance)
        if _GROUND[site] == _ODD:
            change += weights[ODD_SITE] * chance
        total += chance + (change >> WORTH_BITS)
        if survey.board.neighbours[site] >= 3:
            ripe += chance
        if survey.board.neighbours[site] == 4:
            ready += ONE_FOUR_WAY
    return (
        _styled(survey, SITES, total) + _styled(survey, RIPE, ripe) + _styled(survey, READY, ready)
    )


def _worth_of_space(survey: Survey) -> int:
    board, weights, takers = survey.board, survey.weights, survey.takers
    room = offer = 0
    for square in range(SQUARES):
        if board.cells[square] != EMPTY:
            continue
        neighbours = board.neighbours[square]
        state = _UNTOUCHED
        if neighbours:
            state = _DEAD if takers[square] == 0 else _OPEN if neighbours == 1 else _TIGHT
            if WITHIN[square]:
                offer += takers[square] * (_POINTS[neighbours] >> 1)
                if survey.chance[square] == 0:
                    room += weights[BARREN]
        room += weights[SPACE + _GROUND[square] * 4 + state]
    offer = offer * ONE_FOUR_WAY // max(takers[OFF], 1)
    return _styled(survey, ROOM, room) + _styled(survey, OFFER, offer)


def _worth_of_safety(survey: Survey) -> int:
    safety = 0
    for stone in range(KINDS):
        copies = survey.to_come[stone]
        if copies:
            squares = survey.board.legal_counts[stone]
            safety += copies * survey.weights[RISK + (squares if squares < 6 else 6)]
            if squares == 0:
                of_colour = survey.by_colour[OFF * 6 + COLOUR[stone]]
                if of_colour + survey.by_symbol[OFF * 6 + SYMBOL[stone]] == 2 * copies:
                    safety += survey.weights[STRANDED]
    return _styled(survey, SAFETY, safety)


def _whim(survey: Survey, square: int, stone: int) -> int:
    """A Q10 fraction that looks random, but depends only on what any player can see."""
    mixed = square * 131 + stone * 977 + survey.takers[OFF] * 389
    for _ in range(3):
        mixed = (mixed * 5413 + 1021) & 0xFFFF
        mixed ^= mixed >> 7
    return mixed >> 6


def _resupply(survey: Survey, square: int) -> None:
    for neighbour in AROUND[square]:
        if neighbour != OFF:
            count_supply(survey, neighbour)


def try_move(survey: Survey, square: int, stone: int) -> None:
    put(survey.board, square, stone)
    _resupply(survey, square)
    for site in _REACH[square]:
        survey.kept_chance[site] = survey.chance[site]
        survey.kept_wanted[site] = survey.wanted[site]
        rate_site(survey, site)


def take_back(survey: Survey, square: int) -> None:
    put(survey.board, square, EMPTY)
    _resupply(survey, square)
    for site in _REACH[square]:
        survey.chance[site] = survey.kept_chance[site]
        survey.wanted[site] = survey.kept_wanted[site]


def value_of_move(survey: Survey, square: int, stone: int) -> int:
    """In Q8 4-ways. Only the differences between the moves of one position mean anything."""
    try_move(survey, square, stone)
    worth = _worth_of_sites(survey) + _worth_of_space(survey) + _worth_of_safety(survey)
    take_back(survey, square)
    neighbours = survey.board.neighbours[square]
    if neighbours == 4:
        worth += _styled(survey, FOUR_WAY, ONE_FOUR_WAY)
    worth += _styled(survey, POINTS, WITHIN[square] * _POINTS[neighbours] * ONE_FOUR_WAY)
    worth += _styled(survey, WHIM, _whim(survey, square, stone))
    return clamp_to_word(worth >> (WORTH_BITS - VALUE_BITS))
