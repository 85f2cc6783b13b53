"""Which style the computer plays in: alone, as a partner or as a rival."""

from ..game import GameState
from ..scoring import ANCIENT
from ..widths import Byte
from . import weights
from .features import CLOSING

MASTER = 2  # the last of the levels
ALONE, PARTNER, RIVAL = 0, 1, 2

STYLES = (
    weights.ALONE
    + weights.PARTNER
    + weights.RIVAL
    + weights.MASTER_RIVAL
    + weights.MASTER_RIVAL_ANCIENT
)
_MASTER_RIVAL = len(weights.ALONE) + len(weights.PARTNER) + len(weights.RIVAL)
_MASTER_RIVAL_ANCIENT = _MASTER_RIVAL + len(weights.MASTER_RIVAL)


def style_for(game: GameState, level: Byte, role: Byte, seat: Byte) -> Byte:
    """A place in STYLES. As a rival, the master plays one way behind and another ahead."""
    if role != RIVAL or level != MASTER:
        return role * len(weights.ALONE) + level
    defends_a_lead = game.left() <= CLOSING and game.leader() == seat
    if game.scoring == ANCIENT:
        return _MASTER_RIVAL_ANCIENT + defends_a_lead
    places_last = game.left() % 2
    return _MASTER_RIVAL + 2 * places_last + defends_a_lead
