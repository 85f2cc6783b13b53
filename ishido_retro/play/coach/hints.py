"""Why a square is a good one. Each reason is a fact that the player can check on the board."""

from typing import NamedTuple

from ishido_retro.engine.board import put
from ishido_retro.engine.computer.appraisal import take_back, try_move
from ishido_retro.engine.computer.survey import DEAD, Survey
from ishido_retro.engine.squares import AROUND, OFF, SQUARES, WITHIN
from ishido_retro.engine.stones import EMPTY, KINDS
from ishido_retro.play.coach.sites import suited_stones
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES


class Hint(NamedTuple):
    square: str
    reason: str  # it follows the square's name, and may end with a stone, written as [C4]
    site: str | None = None  # the 4-way that it speaks of

    @property
    def plain_reason(self) -> str:
        """Where a stone cannot be drawn."""
        return self.reason.replace("[", "").replace("]", "")


class _Outcome(NamedTuple):
    """What a move does, beside placing its stone."""

    spoilt: list[int]  # the half-built 4-ways that it ends
    homeless: list[int]  # the stones to come that then have no square


def hint_for(survey: Survey, stone: int, square: int, legal: list[int]) -> Hint:
    """The survey must be up to date, with the stone drawn. It is left as it was.

    `legal` has the square, and those that it is to be compared with.
    """
    name = SQUARE_NAMES[square]
    if survey.board.neighbours[square] == 4:
        return Hint(name, "makes a 4-way")
    if survey.takers[OFF] == 0:
        return Hint(name, "empties the pouch")
    if len(legal) == 1:
        return Hint(name, "is the only square where it fits")
    return _building(survey, stone, square) or _beside_the_others(survey, stone, square, legal)


def _building(survey: Survey, stone: int, square: int) -> Hint | None:
    """If it adds a second stone, or more, to a 4-way that the stones to come can finish."""
    try_move(survey, square, stone)
    neighbours = survey.board.neighbours
    sites = [
        (survey.chance[site], site, survey.wanted[site], neighbours[site] == 4)
        for site in AROUND[square]
        if survey.chance[site] and neighbours[site] > 1 and survey.scarcest[site]
    ]
    take_back(survey, square)
    if not sites:
        return None
    _, site, wanted, is_ready = max(sites)
    place, for_stone = SQUARE_NAMES[site], f"[{STONE_NAMES[wanted]}]"
    if is_ready:
        return Hint(
            SQUARE_NAMES[square], f"makes {place} ready for a 4-way with {for_stone}", place
        )
    return Hint(SQUARE_NAMES[square], f"builds toward a 4-way on {place}, for {for_stone}", place)


def _beside_the_others(survey: Survey, stone: int, square: int, legal: list[int]) -> Hint:
    name, sites = SQUARE_NAMES[square], [at for at in range(SQUARES) if _is_half_built(survey, at)]
    sites = [site for site in sites if all(survey.state[gap] != DEAD for gap in AROUND[site])]
    sites.sort(key=survey.chance.__getitem__, reverse=True)
    outcomes = {each: _outcome(survey, stone, each, sites) for each in legal}
    spoilt, homeless = outcomes.pop(square)
    if housed := [kind for kind in _homeless(survey) if kind not in homeless]:
        return Hint(name, f"opens a square for a stone that had none: [{STONE_NAMES[housed[0]]}]")
    spared = (site for site in sites if site not in spoilt)
    if site := next((at for at in spared if any(at in its.spoilt for its in outcomes.values())), 0):
        place = SQUARE_NAMES[site]
        return Hint(name, f"does not spoil the 4-way being built on {place}", place)
    if not homeless and any(other.homeless for other in outcomes.values()):
        return Hint(name, "leaves a square for every stone to come")
    if all(len(homeless) < len(other.homeless) for other in outcomes.values()):
        return Hint(name, "leaves fewer stones with nowhere to go")
    if spoilt:
        place = SQUARE_NAMES[spoilt[0]]
        return Hint(name, f"gives up the 4-way on {place}, but is still best", place)
    if WITHIN[square]:
        return Hint(name, "is on a light square, and spoils no 4-way")
    return Hint(name, "parks it on the dark ring, and spoils no 4-way")


def _is_half_built(survey: Survey, site: int) -> bool:
    """Whether it has two neighbours or more, which suit a 4-way with some stone to come."""
    return any(survey.to_come[stone] for stone in suited_stones(survey.board, site))


def _homeless(survey: Survey) -> list[int]:
    legal_counts = survey.board.legal_counts
    return [stone for stone in range(KINDS) if survey.to_come[stone] and not legal_counts[stone]]


def _outcome(survey: Survey, stone: int, square: int, sites: list[int]) -> _Outcome:
    put(survey.board, square, stone)
    touched = (site for site in sites if site == square or site in AROUND[square])
    outcome = _Outcome([at for at in touched if not _is_half_built(survey, at)], _homeless(survey))
    put(survey.board, square, EMPTY)
    return outcome
