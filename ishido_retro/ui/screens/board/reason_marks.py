"""Shows on the board what a reason counts."""

from ishido_retro.play.coach.reasons import Reason
from ishido_retro.play.text.notation import square_index


def marks_for(reason: Reason, words: str) -> dict[int, str]:
    """Mark the better square, the worse if the words name it, and all that is counted."""
    marks: dict[int, str] = {}
    if comparison := reason.comparison:
        marks |= dict.fromkeys(comparison.sites, "site")
        marks |= dict.fromkeys((*comparison.gaps, *comparison.squares), "legal")
    if reason.played and reason.played in words:
        marks[square_index(reason.played)] = "refused"
    better = square_index(reason.better)
    return {better: "hint"} | {square: name for square, name in marks.items() if square != better}
