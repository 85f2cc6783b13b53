"""What the review says of a move, and of a game."""

from typing import NamedTuple

from ishido_retro.graphics.letters import FOUR_WAY
from ishido_retro.play.coach.review import Review, Verdict
from ishido_retro.play.text.numbers import counted

LOOKING = "The master is looking at your moves."
NONE_COSTLY = "No move was costly."
_NOTICEABLE = 0.05  # 4-ways: less would be shown as 0.0


class Remark(NamedTuple):
    """One thing, said in as much room as there is."""

    briefest: str
    brief: str = ""
    status: str = ""  # where the status line stays in view beside a message
    beside_status: str = ""


def of_move(verdict: Verdict, square: str, player: str) -> Remark | None:
    """None if it did no harm. The player is named only in a game of two."""
    move = f"{player}'s {square}" if player else square
    in_full = move if player else f"Playing {square}"
    cost, better = f"{verdict.cost:.1f}", verdict.better
    if verdict.cost >= _NOTICEABLE and verdict.is_risky:
        status = f"{in_full} cost about {cost} four-ways, and risked a dead end."
        short = f"{move} cost {cost} {FOUR_WAY} and risked a dead end."
    elif verdict.cost >= _NOTICEABLE:
        status = f"{in_full} cost about {cost} four-ways."
        short = f"{move} cost {cost} {FOUR_WAY}."
    elif verdict.is_risky:
        status, short = f"{in_full} risked a dead end.", f"{move} risked a dead end."
    else:
        return None
    advice = f"Better: {better.square} {better.reason}"
    return Remark(f"{short} Better: {better.square}", f"{short} {advice}", status, advice)


def of_good_move(square: str, player: str) -> str:
    return f"{player}'s {square} was sound." if player else f"Playing {square} was sound."


def of_masters_game(review: Review) -> str:
    if not review.judged:
        return LOOKING
    master = review.master
    has_points = review.masters_match.setup.scoring.has_points
    points = f"{counted(master.score, 'point')}, " if has_points else ""
    four_ways = counted(master.four_ways, "four-way")
    if not review.done:
        return f"Master: {points}{four_ways} so far"
    return f"Master: {points}{four_ways}, {master.left} left"


def of_prospects(review: Review, moves: int, made: int) -> str:
    if moves >= len(review.prospects):
        return LOOKING
    return f"{made} {FOUR_WAY} made, {review.prospects[moves]:.1f} expected in all"
