"""Shows on the board what a reason counts."""

from ishido_retro.play.coach.comparison import Count
from ishido_retro.play.coach.reasons import Reason
from ishido_retro.play.text.notation import square_index


def marks_for(reason: Reason) -> dict[int, str]:
    """Mark the better square, the sites, their gaps, and any other squares that are counted."""
    marks: dict[int, str] = {}
    if comparison := reason.comparison:
        marks |= dict.fromkeys(comparison.sites, "site")
        name = "refused" if comparison.what is Count.BLOCKED else "legal"
        marks |= dict.fromkeys((*comparison.gaps, *comparison.squares), name)
    better = square_index(reason.better)
    return {better: "hint"} | {square: name for square, name in marks.items() if square != better}
