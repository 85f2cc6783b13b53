"""What the review says of a move, and of a game."""

from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop, tr_plural
from ishido_retro.play.coach.advice import Verdict
from ishido_retro.play.coach.reasons import Reason
from ishido_retro.play.matches.match import Match
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.render import prose
from ishido_retro.ui.screens.board.reason_marks import marks_for

LOOKING = tr_noop("The Master is checking the moves…")
NONE_COSTLY = tr_noop("There were no big mistakes.")
NOTICEABLE = 0.05  # 4-ways: less would be shown as 0.0


class Remark(NamedTuple):
    verdict: str  # it goes in the status line, where that stays in view
    explanation: str = ""
    stones: str = ""  # shown if there is room
    marks: tuple[tuple[int, str], ...] = ()


def move_name(square: str, player: str) -> str:
    """Name a move by its square, and in a game of two by its player too."""
    return tr("{player}'s {square}", player=player, square=square) if player else square


def _cost(verdict: Verdict) -> str:
    return f"{verdict.cost:.1f}"


def _is_mostly_a_risk(verdict: Verdict) -> bool:
    return verdict.is_risky and verdict.cost < verdict.harm / 2


def harm_in_brief(verdict: Verdict, square: str, has_a_rival: bool) -> str:
    if has_a_rival:
        return tr("Mistake: {square}", square=square)
    if _is_mostly_a_risk(verdict):
        return tr("{square} was risky", square=square)
    if verdict.is_risky:  # its cost alone would not explain its place in the list
        return tr("{square} cost {cost}, risky", square=square, cost=_cost(verdict))
    return tr("{square} cost {cost} four-ways", square=square, cost=_cost(verdict))


def harm_done(verdict: Verdict, move: str, has_a_rival: bool) -> str:
    if has_a_rival and verdict.is_costly:  # its cost ranks the moves, and is no number of 4-ways
        return tr("{move} was a mistake.", move=move)
    if has_a_rival:
        return tr("{move} was a slip.", move=move)
    if _is_mostly_a_risk(verdict):
        return tr("{move} risked getting stuck.", move=move)
    # Translators: {move} is "k8" or "Ada's k8". {cost} is a decimal, such as 0.6.
    return tr("{move} cost {cost} four-ways.", move=move, cost=_cost(verdict))


def of_wrong_try(verdict: Verdict, square: str, has_a_rival: bool) -> str:
    if has_a_rival:
        return tr("{square} is no better. Try again.", square=square)
    if _is_mostly_a_risk(verdict):
        return tr("{square} risks getting stuck. Try again.", square=square)
    return tr("{square} costs {cost} four-ways. Try again.", square=square, cost=_cost(verdict))


def explained(verdict: str, reason: Reason) -> Remark:
    fault, stones = prose.markup(reason.fault), prose.markup(reason.stones_at_stake)
    return Remark(verdict, fault, stones, tuple(marks_for(reason, fault).items()))


def praised(verdict: str, reason: Reason) -> Remark:
    return Remark(
        verdict, prose.markup(reason.merit), "", tuple(marks_for(reason, reason.merit).items())
    )


def of_dead_end(stone: str | None, reason: Reason, move: str, squares: list[int]) -> Remark:
    drawn = f"[{stone}]"
    words = tr(
        "{stone} had no square after {played}. {better} would have left it one.",
        stone=drawn,
        played=reason.played,
        better=reason.better,
    )
    marks = ((square_index(reason.better), "hint"), *((square, "legal") for square in squares))
    return Remark(tr("{move} led to getting stuck.", move=move), prose.markup(words), "", marks)


def of_masters_game(match: Match) -> str:
    game = match.game
    four_ways = tr_plural("{count} four-way", "{count} four-ways", game.four_ways)
    if not match.setup.scoring.has_points:
        return tr("Master: {four_ways}, {left} left", four_ways=four_ways, left=game.left)
    points = tr_plural("{count} point", "{count} points", game.score)
    figures = {"points": points, "four_ways": four_ways, "left": game.left}
    return tr("Master: {points}, {four_ways}, {left} left", **figures)
