"""The engine's value of a move, taken apart, so that two moves can be compared part by part."""

from typing import NamedTuple

from ishido_retro.engine.computer.appraisal import take_back, try_move, value_of_move
from ishido_retro.engine.computer.empty_squares import site_worth
from ishido_retro.engine.computer.features import FOUR_WAY, POINTS, READY, RIPE, ROOM, SITES
from ishido_retro.engine.computer.position import (
    MOVE_POINTS,
    styled,
    worth_of_sites,
    worth_of_squares,
    worth_of_stones,
)
from ishido_retro.engine.computer.survey import Survey
from ishido_retro.engine.fixed import ONE_FOUR_WAY, VALUE_BITS, WORTH_BITS
from ishido_retro.engine.squares import SQUARES, WITHIN


class Parts(NamedTuple):
    """All are in the engine's Q10, and only their differences mean anything."""

    total: int
    sites: dict[int, int]  # by square; a 4-way that the move makes is its square's
    stones: int  # the squares left for the stones to come
    points: int  # what the move earns, which only a rival minds

    @property
    def ground(self) -> int:
        """What is left: the shape of the empty squares."""
        return self.total - sum(self.sites.values()) - self.stones - self.points


def parts_of(survey: Survey, stone: int, square: int) -> Parts:
    """Take a move's value apart. The survey must be up to date, with the stone drawn."""
    total = value_of_move(survey, square, stone) << WORTH_BITS - VALUE_BITS
    neighbours = survey.board.neighbours
    made = {square: styled(survey, FOUR_WAY, ONE_FOUR_WAY)} if neighbours[square] == 4 else {}
    points = styled(survey, POINTS, WITHIN[square] * MOVE_POINTS[neighbours[square]] * ONE_FOUR_WAY)
    try_move(survey, square, stone)
    sites = [site for site in range(SQUARES) if survey.chance[site] and neighbours[site] > 1]
    worths = {site: _worth_of_site(survey, site) for site in sites}
    worth_of_squares(survey, False)  # these two leave what the third reads
    worth_of_sites(survey)
    stones = worth_of_stones(survey)
    take_back(survey, square)
    return Parts(total, worths | made, stones, points)


def _worth_of_site(survey: Survey, site: int) -> int:
    chance, sides = survey.chance[site], survey.board.neighbours[site]
    return (
        styled(survey, SITES, chance)
        + styled(survey, RIPE, chance * (sides >= 3))
        + styled(survey, READY, ONE_FOUR_WAY * (sides == 4))
        + styled(survey, ROOM, site_worth(survey, site))
    )
