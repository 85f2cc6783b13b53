"""What is said about a puzzle: its goal, and how a try ended."""

from ishido_retro.language.messages import tr, tr_noop, tr_plural
from ishido_retro.play.puzzles.attempt import Attempt, Slip
from ishido_retro.play.puzzles.book import Puzzle
from ishido_retro.ui.input.events import Device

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
CHAPTER_SOLVED = tr_noop("Chapter complete!")
ALL_SOLVED = tr_noop("Every puzzle solved!")

# These are short, to keep off the board on a small screen.
LOOK_HERE = tr_noop("Ignore the dimmed part. The next hint shows the move.")
STRANDED = tr_noop("No room for this stone: {square} was wrong.")
STRANDED_AND_MISSED = tr_noop("This stone is stuck: no 4-way on {site}.")
MISSED = tr_noop("Missed 4-way on {site}: {square} was wrong.")
MISSED_BOTH = tr_noop("You missed {site} and {other}: {square} was wrong.")
TOO_SOON = tr_noop("No 4-way on {site}: you filled it too soon.")


def progress_in_chapter(solved: int, puzzles: int) -> str:
    return tr("Solved! {solved} of {puzzles} in this chapter.", solved=solved, puzzles=puzzles)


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


def what_went_wrong(attempt: Attempt, slip: Slip) -> tuple[str, tuple[str, ...]]:
    """Say how a try fell short, and give the squares of the 4-ways that this names."""
    square, missed = slip.square, slip.missed
    if not missed:
        return tr(STRANDED, square=square), ()
    if attempt.stranded:
        return tr(STRANDED_AND_MISSED, site=missed[0]), missed[:1]
    if square in missed:
        return tr(TOO_SOON, site=square), (square,)
    if len(missed) == 1:
        return tr(MISSED, site=missed[0], square=square), missed
    return tr(MISSED_BOTH, site=missed[0], other=missed[1], square=square), missed


def already_lost(slip: Slip) -> str:
    return tr(
        "The stone on {square} put the goal out of reach. Go back to before that move?",
        square=slip.square,
    )
