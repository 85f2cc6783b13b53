"""The value of a move: try it on the survey's board, weigh the result, and take it back."""

from ..board import put
from ..fixed import ONE_FOUR_WAY, as_value
from ..squares import AROUND, OFF, SQUARES, WITHIN, step
from ..stones import EMPTY
from ..widths import Byte, SignedWord, Word
from .features import FOUR_WAY, POINTS, WHIM
from .position import MOVE_POINTS, styled, worth_of_position
from .sites import rate_site
from .survey import TAKEN, Survey, count_supply, make_stale


def _squares_in_reach(square: int) -> bytes:
    """A stone changes the squares beside it, and the sites that have one of those as a gap."""
    steps = [(x, y) for y in range(-2, 3) for x in range(-2, 3) if abs(x) + abs(y) <= 2]
    return bytes(step(square, x, y) for x, y in steps)


_REACH = tuple(_squares_in_reach(square) for square in range(SQUARES))


def _whim(survey: Survey, square: Byte, stone: Byte) -> Word:
    """A Q10 fraction that looks random, but depends only on what any player can see."""
    mixed: int = square * 131 + stone * 977 + survey.takers[OFF] * 389
    for _ in range(3):
        mixed = (mixed * 5413 + 1021) & 0xFFFF
        mixed ^= mixed >> 7
    return mixed >> 6


def _put_and_resupply(survey: Survey, square: Byte, stone: Byte) -> None:
    put(survey.board, square, stone)
    count_supply(survey, square)
    for neighbour in AROUND[square]:
        if survey.state[neighbour] != TAKEN:
            count_supply(survey, neighbour)


def try_move(survey: Survey, square: Byte, stone: Byte) -> None:
    """Keeps five words of each site for `take_back`, after one that says where they end."""
    _put_and_resupply(survey, square, stone)
    chance, stale, takers = survey.chance, survey.stale, survey.takers
    kept = survey.kept_sites
    at: Byte = 1
    for site in _REACH[square]:
        stale[site] = 1
        if chance[site] or (takers[site] and site != OFF and WITHIN[site]):
            kept[at], kept[at + 1], kept[at + 2] = site, chance[site], survey.wanted[site]
            kept[at + 3], kept[at + 4] = survey.needs[site], survey.scarcest[site]
            rate_site(survey, site)
            make_stale(survey, site)
            at += 5
    kept[0] = at


def take_back(survey: Survey, square: Byte) -> None:
    _put_and_resupply(survey, square, EMPTY)
    kept = survey.kept_sites
    at: Byte = 1
    while at < kept[0]:
        site: Byte = kept[at]
        survey.chance[site], survey.wanted[site] = kept[at + 1], kept[at + 2]
        survey.needs[site], survey.scarcest[site] = kept[at + 3], kept[at + 4]
        at += 5


def value_of_move(survey: Survey, square: Byte, stone: Byte) -> SignedWord:
    """In Q8 4-ways. Only the differences between the moves of one position mean anything."""
    try_move(survey, square, stone)
    worth = worth_of_position(survey)
    take_back(survey, square)
    neighbours = survey.board.neighbours[square]
    if neighbours == 4:
        worth += styled(survey, FOUR_WAY, ONE_FOUR_WAY)
    if survey.style[POINTS]:
        worth += styled(survey, POINTS, WITHIN[square] * MOVE_POINTS[neighbours] * ONE_FOUR_WAY)
    if survey.style[WHIM]:
        worth += styled(survey, WHIM, _whim(survey, square, stone))
    return as_value(worth)
