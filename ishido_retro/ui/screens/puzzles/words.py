"""What is said about a puzzle: its goal, and how a try ended."""

from ishido_retro.play.puzzles.attempt import Attempt, Slip
from ishido_retro.play.puzzles.book import Puzzle
from ishido_retro.ui.input.events import Device

TO_TRY_AGAIN = {
    Device.MOUSE: "Click to try again.",
    Device.FINGER: "Tap to try again.",
    Device.KEYS: "Press Enter to try again.",
    Device.PAD: "Press A to try again.",
}
TO_GO_ON = {
    Device.MOUSE: "Click for the next puzzle.",
    Device.FINGER: "Tap for the next puzzle.",
    Device.KEYS: "Press Enter for the next puzzle.",
    Device.PAD: "Press A for the next puzzle.",
}
TO_THE_LIST = {
    Device.MOUSE: "Click for the chapters.",
    Device.FINGER: "Tap for the chapters.",
    Device.KEYS: "Press Enter for the chapters.",
    Device.PAD: "Press A for the chapters.",
}
_GOALS = (
    "Find room for {} stones",
    "Place {} stones and make a 4-way",
    "Place {} stones and make two 4-ways",
)


def goal_of(puzzle: Puzzle) -> str:
    return _GOALS[puzzle.goal].format(puzzle.stone_count)


def what_went_wrong(attempt: Attempt, slip: Slip) -> str:
    """It is short, so as to keep off the board on a small screen."""
    if attempt.stranded:
        return f"No room for this stone: {slip.square} was wrong."
    return f"{_shortfall(attempt)} {_cause(slip)}"


def _shortfall(attempt: Attempt) -> str:
    if attempt.four_ways:
        return f"{attempt.four_ways} of {attempt.puzzle.goal} 4-ways."
    return "No 4-way."


def _cause(slip: Slip) -> str:
    if slip.site and slip.needed:
        return f"{slip.site} needed [{slip.needed}]"
    if slip.site:
        return f"No stone can fill {slip.site}."
    return f"It went wrong on {slip.square}."


def already_lost(slip: Slip) -> str:
    return f"The goal has been out of reach since the stone on {slip.square}. Go back to that move?"
