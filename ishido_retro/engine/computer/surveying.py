"""Brings a survey up to date: from nothing, or after one more stone is drawn."""

from ..squares import OFF, SQUARES, WITHIN
from ..stones import EMPTY
from ..widths import Byte
from .position import worth_of_squares
from .sites import blend_weights, rate_site
from .survey import TAKEN, Survey, change_to_come, count_supply, make_stale
from .tables import enter_phase

STAGES = 3


def survey_stage(survey: Survey, stage: Byte, to_draw: Byte) -> None:
    """The survey must hold the board and the stones to come, of which so many are to be drawn."""
    if stage == 0:
        for square in range(OFF + 1):
            count_supply(survey, square)
        blend_weights(survey, survey.takers[OFF] - to_draw)
        enter_phase(survey, survey.takers[OFF] - to_draw)
    elif stage == 1:
        for square in range(SQUARES):
            rate_site(survey, square)
            survey.stale[square], survey.is_rated_short[square] = 1, 0
    else:
        worth_of_squares(survey, True)


def draw_stone(survey: Survey, stone: Byte) -> None:
    """A site with one neighbour has many stones to choose from, and one fewer hardly matters."""
    change_to_come(survey, stone, -1)
    for site in range(SQUARES):
        wanted = survey.wanted[site]
        is_fussy = (
            survey.board.neighbours[site] > 1 and WITHIN[site] and survey.state[site] != TAKEN
        )
        if is_fussy or wanted == stone or survey.is_rated_short[site]:
            rate_site(survey, site)
            survey.is_rated_short[site] = wanted == stone
            if wanted != EMPTY or survey.chance[site]:
                make_stale(survey, site)
    worth_of_squares(survey, True)


def return_stone(survey: Survey, stone: Byte) -> None:
    """The sites are left for the next `draw_stone` to rate."""
    change_to_come(survey, stone, 1)
