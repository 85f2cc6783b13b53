"""What the review says of a move, and of a game."""

from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop, tr_plural
from ishido_retro.play.coach.review import Review, Verdict
from ishido_retro.ui.render import prose

LOOKING = tr_noop("The Master is checking the moves…")
NONE_COSTLY = tr_noop("There were no big mistakes.")
_NOTICEABLE = 0.05  # 4-ways: less would be shown as 0.0


class Remark(NamedTuple):
    """One thing, said in as much room as there is."""

    briefest: str
    brief: str = ""
    status: str = ""  # where the status line stays in view beside a message
    beside_status: str = ""


def move_name(square: str, player: str) -> str:
    """Name a move by its square, and in a game of two by its player too."""
    return tr("{player}'s {square}", player=player, square=square) if player else square


def of_move(verdict: Verdict, move: str) -> Remark | None:
    """Say what harm a move did and which was better, or return None if it did none."""
    blanks = {"move": move, "cost": f"{verdict.cost:.1f}"}
    if verdict.cost >= _NOTICEABLE and verdict.is_risky:
        # Translators: {move} is "k8" or "Ada's k8". {cost} is a decimal, such as 0.6.
        status = tr("{move} cost about {cost} four-ways, and risked getting stuck.", **blanks)
        short = tr("{move} cost {cost} four-ways and was risky.", **blanks)
    elif verdict.cost >= _NOTICEABLE:
        status = tr("{move} cost about {cost} four-ways.", **blanks)
        short = tr("{move} cost {cost} four-ways.", **blanks)
    elif verdict.is_risky:
        status = short = tr("{move} risked getting stuck.", move=move)
    else:
        return None
    hint = prose.markup(verdict.better.sentence)
    # Translators: {verdict} is one of the sentences above. {hint} is a square, or a whole hint.
    both = tr_noop("{verdict} Better: {hint}")
    return Remark(
        tr(both, verdict=short, hint=verdict.better.square),
        tr(both, verdict=short, hint=hint),
        status,
        tr("Better: {hint}", hint=hint),
    )


def of_good_move(move: str) -> str:
    return tr("{move} was a good move.", move=move)


def of_masters_game(review: Review) -> str:
    if not review.judged:
        return tr(LOOKING)
    master, has_points = review.master, review.masters_match.setup.scoring.has_points
    figures = {
        "points": tr_plural("{count} point", "{count} points", master.score),
        "four_ways": tr_plural("{count} four-way", "{count} four-ways", master.four_ways),
        "left": master.left,
    }
    if review.done and has_points:
        return tr("Master: {points}, {four_ways}, {left} left", **figures)
    if review.done:
        return tr("Master: {four_ways}, {left} left", **figures)
    if has_points:
        return tr("Master: {points}, {four_ways} so far", **figures)
    return tr("Master: {four_ways} so far", **figures)


def of_prospects(review: Review, moves: int, made: int) -> str:
    if moves >= len(review.prospects):
        return tr(LOOKING)
    expected = f"{review.prospects[moves]:.1f}"
    # Translators: both are numbers of 4-ways.
    return tr("{made} made, {expected} expected in all", made=made, expected=expected)
