"""The look that the tutorial wears, in which six colours are plainly six colours or patterns."""

from ishido_retro.flow.preferences import ChosenLook
from ishido_retro.machines import art

_PLAIN_SETS = ("pocket", "inner-shapes")  # the plainest first


def plain_look(look: ChosenLook) -> ChosenLook | None:
    """Return the look with its machine's plainest stones, or None if it has those already."""
    sets = look.machine.stonesets
    name = next((each for each in _PLAIN_SETS if each in sets), sets[0])
    if name == look.stoneset:
        return None
    return look._replace(stoneset=name, stones=art.stone_art(look.machine, name))
