"""What is said about a puzzle: its goal, and how a try ended."""

from ishido_retro.language.messages import tr, tr_noop, tr_plural
from ishido_retro.play.puzzles.attempt import Attempt, Slip
from ishido_retro.play.puzzles.book import Puzzle
from ishido_retro.play.text.notation import stone_index
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render import prose

TO_TRY_AGAIN = {
    Device.MOUSE: tr_noop("Click to try again."),
    Device.FINGER: tr_noop("Tap to try again."),
    Device.KEYS: tr_noop("Press Enter to try again."),
    Device.PAD: tr_noop("Press A to try again."),
}
TO_GO_ON = {
    Device.MOUSE: tr_noop("Click for the next puzzle."),
    Device.FINGER: tr_noop("Tap for the next puzzle."),
    Device.KEYS: tr_noop("Press Enter for the next puzzle."),
    Device.PAD: tr_noop("Press A for the next puzzle."),
}
TO_THE_LIST = {
    Device.MOUSE: tr_noop("Click for the chapters."),
    Device.FINGER: tr_noop("Tap for the chapters."),
    Device.KEYS: tr_noop("Press Enter for the chapters."),
    Device.PAD: tr_noop("Press A for the chapters."),
}
SOLVED = tr_noop("Solved!")
CHAPTER_SOLVED = tr_noop("You have solved the whole chapter!")
ALL_SOLVED = tr_noop("You have solved every puzzle!")

# These are short, to keep off the board on a small screen.
STRANDED = tr_noop("No room for this stone: {square} was wrong.")
# Each pair is for a try that made no 4-way, and for one that made one of two.
WRONG_STONE = (
    tr_noop("No 4-way: {site} needed {stone}"),
    tr_noop("Only one 4-way: {site} needed {stone}"),
)
DEAD_SITE = (
    tr_noop("No 4-way: no stone fits {site}."),
    tr_noop("Only one 4-way: no stone fits {site}."),
)
WRONG_SQUARE = (
    tr_noop("No 4-way: {square} was wrong."),
    tr_noop("Only one 4-way: {square} was wrong."),
)


def goal_of(puzzle: Puzzle) -> str:
    count = puzzle.stone_count
    if puzzle.goal == 0:
        return tr_plural("Find room for {count} stone", "Find room for {count} stones", count)
    if puzzle.goal == 1:
        return tr_plural(
            "Place {count} stone and make a 4-way", "Place {count} stones and make a 4-way", count
        )
    return tr_plural(
        "Place {count} stone and make two 4-ways", "Place {count} stones and make two 4-ways", count
    )


def what_went_wrong(attempt: Attempt, slip: Slip) -> str:
    """Say how a try fell short, and why, with any stone marked up."""
    if attempt.stranded:
        return tr(STRANDED, square=slip.square)
    if slip.needed:
        stone = prose.stone(stone_index(slip.needed))
        return tr(WRONG_STONE[attempt.four_ways], site=slip.site, stone=stone)
    if slip.site:
        return tr(DEAD_SITE[attempt.four_ways], site=slip.site)
    return tr(WRONG_SQUARE[attempt.four_ways], square=slip.square)


def already_lost(slip: Slip) -> str:
    return tr(
        "The stone on {square} put the goal out of reach. Go back to before that move?",
        square=slip.square,
    )
