"""Why a square is a good one. Each reason is a fact that the player can check on the board."""

from enum import Enum
from typing import NamedTuple

from ishido_retro.engine.board import put
from ishido_retro.engine.computer.appraisal import take_back, try_move
from ishido_retro.engine.computer.survey import DEAD, Survey
from ishido_retro.engine.squares import AROUND, OFF, SQUARES, WITHIN
from ishido_retro.engine.stones import EMPTY, KINDS
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.coach.sites import suited_stones
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES


class HintKind(Enum):
    """Each value is a sentence, which in English opens with the square."""

    FOUR_WAY = tr_noop("{square} makes a 4-way")
    LAST_STONE = tr_noop("{square} empties the pouch")
    ONLY_SQUARE = tr_noop("{square} is the only square where it fits")
    # Translators: {stone} is a picture. Keep it last, where a narrow screen has room for it.
    READIES_SITE = tr_noop("{square} readies {site} for a 4-way with {stone}")
    BUILDS_SITE = tr_noop("{square} builds toward a 4-way on {site}, for {stone}")
    MAKES_ROOM = tr_noop("{square} makes room for a stuck stone: {stone}")
    SPARES_SITE = tr_noop("{square} keeps a 4-way possible on {site}")
    ROOM_FOR_ALL = tr_noop("{square} leaves room for every stone to come")
    ROOM_FOR_MORE = tr_noop("{square} leaves fewer stones with nowhere to go")
    GIVES_UP_SITE = tr_noop("{square} gives up the 4-way on {site}, but is still best")
    HARMLESS_INSIDE = tr_noop("{square} is an inner square, and spoils no 4-way")
    HARMLESS_ON_EDGE = tr_noop("{square} is on the edge, and spoils no 4-way")


class Hint(NamedTuple):
    square: str
    kind: HintKind
    site: str | None = None  # the 4-way site that it speaks of
    stone: str | None = None  # the stone to come that it speaks of

    @property
    def sentence(self) -> str:
        """The hint in the player's language, with a stone written as [C4] for `prose.markup`."""
        stone = f"[{self.stone}]"
        return tr(self.kind.value, square=self.square, site=self.site, stone=stone)

    @property
    def reason(self) -> str:
        """The plain English that follows the square's name, for the command line."""
        return self.kind.value.format(square="", site=self.site, stone=self.stone).lstrip()


class _Outcome(NamedTuple):
    """What a move does, beside placing its stone."""

    spoilt: list[int]  # the half-built 4-ways that it ends
    homeless: list[int]  # the stones to come that then have no square


def hint_for(survey: Survey, stone: int, square: int, legal: list[int]) -> Hint:
    """Choose the best reason to play a square, rather than the others in `legal`.

    The survey must be up to date, with the stone drawn. It is left as it was.
    """
    name = SQUARE_NAMES[square]
    if survey.board.neighbours[square] == 4:
        return Hint(name, HintKind.FOUR_WAY)
    if survey.takers[OFF] == 0:
        return Hint(name, HintKind.LAST_STONE)
    if len(legal) == 1:
        return Hint(name, HintKind.ONLY_SQUARE)
    return _building(survey, stone, square) or _beside_the_others(survey, stone, square, legal)


def _building(survey: Survey, stone: int, square: int) -> Hint | None:
    """Return a hint if the move adds a second stone, or more, to a site that can be finished."""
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
    kind = HintKind.READIES_SITE if is_ready else HintKind.BUILDS_SITE
    return Hint(SQUARE_NAMES[square], kind, SQUARE_NAMES[site], STONE_NAMES[wanted])


def _beside_the_others(survey: Survey, stone: int, square: int, legal: list[int]) -> Hint:
    name, sites = SQUARE_NAMES[square], [at for at in range(SQUARES) if _is_half_built(survey, at)]
    sites = [site for site in sites if all(survey.state[gap] != DEAD for gap in AROUND[site])]
    sites.sort(key=survey.chance.__getitem__, reverse=True)
    outcomes = {each: _outcome(survey, stone, each, sites) for each in legal}
    spoilt, homeless = outcomes.pop(square)
    if housed := [kind for kind in _homeless(survey) if kind not in homeless]:
        return Hint(name, HintKind.MAKES_ROOM, stone=STONE_NAMES[housed[0]])
    spared = (site for site in sites if site not in spoilt)
    if site := next((at for at in spared if any(at in its.spoilt for its in outcomes.values())), 0):
        return Hint(name, HintKind.SPARES_SITE, SQUARE_NAMES[site])
    if not homeless and any(other.homeless for other in outcomes.values()):
        return Hint(name, HintKind.ROOM_FOR_ALL)
    if all(len(homeless) < len(other.homeless) for other in outcomes.values()):
        return Hint(name, HintKind.ROOM_FOR_MORE)
    if spoilt:
        return Hint(name, HintKind.GIVES_UP_SITE, SQUARE_NAMES[spoilt[0]])
    return Hint(name, HintKind.HARMLESS_INSIDE if WITHIN[square] else HintKind.HARMLESS_ON_EDGE)


def _is_half_built(survey: Survey, site: int) -> bool:
    """Tell whether a square has two neighbours or more that suit a 4-way with a stone to come."""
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
