"""How many 4-ways a move leads to, if the master's first opinion plays on from it.

The engine's value only ranks the moves of one position, and has a dead end's price mixed in.
These weights turn it into 4-ways. tools/tuning/prospects.py fits them to games played out.
"""

from itertools import pairwise
from typing import NamedTuple

from ishido_retro.engine.computer.appraisal import take_back, try_move
from ishido_retro.engine.computer.survey import Survey
from ishido_retro.engine.fixed import ONE_FOUR_WAY
from ishido_retro.engine.squares import OFF

# By the stones to come: for the position's worth, for its sites' chances, and a constant.
_WEIGHTS = {
    1: (0.01, 1.09, 0.0),
    8: (0.17, 0.59, 0.62),
    16: (0.24, 0.65, 0.66),
    24: (0.69, 0.2, 1.71),
    40: (0.46, 0.34, 3.19),
    65: (0.61, -0.19, 6.0),
}


class Outlook(NamedTuple):
    four_ways: float  # the move's own, and those that are expected after it
    dead_end: float  # the chance that the next stone has no square


def outlook_for(survey: Survey, stone: int, square: int, value: float) -> Outlook:
    """Turn the master's value of a move into expected 4-ways and the chance of a dead end.

    The survey must be up to date, with the stone drawn.
    """
    made, to_come = int(survey.board.neighbours[square] == 4), survey.takers[OFF]
    if not to_come:
        return Outlook(made, 0)
    try_move(survey, square, stone)
    chances = sum(survey.chance) / ONE_FOUR_WAY
    kinds = zip(survey.to_come, survey.board.legal_counts, strict=True)
    homeless = sum(copies for copies, squares in kinds if not squares)
    take_back(survey, square)
    for_worth, for_chances, constant = _weights_with(to_come)
    expected = for_worth * (value - made) + for_chances * chances + constant
    return Outlook(made + max(0, expected), homeless / to_come)


def _weights_with(to_come: int) -> list[float]:
    late, early = next(knots for knots in pairwise(_WEIGHTS) if to_come <= knots[1])
    along = (to_come - late) / (early - late)
    pairs = zip(_WEIGHTS[late], _WEIGHTS[early], strict=True)
    return [when_late + (when_early - when_late) * along for when_late, when_early in pairs]
