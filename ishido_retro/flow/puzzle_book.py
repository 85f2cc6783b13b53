"""A player's way through the puzzles. It touches no game, high score or rank."""

from ishido_retro.play.puzzles.attempt import Attempt
from ishido_retro.play.puzzles.book import Puzzle, all_puzzles
from ishido_retro.storage.ticks import Ticks


class PuzzleBook:
    def __init__(self, ticks: Ticks) -> None:
        self._ticks = ticks

    def solved(self) -> set[Puzzle]:
        """Read the solved puzzles afresh, as another window may have solved more."""
        ids = self._ticks.read()
        return {puzzle for puzzle in all_puzzles() if puzzle.id in ids}

    def next_unsolved(self, after: Puzzle | None = None) -> Puzzle | None:
        """Find the next unsolved puzzle, going round the end. None if every other is solved."""
        puzzles, solved = all_puzzles(), self.solved()
        if after:
            at = puzzles.index(after)
            puzzles = puzzles[at + 1 :] + puzzles[:at]
        return next((puzzle for puzzle in puzzles if puzzle not in solved), None)

    def place(self, attempt: Attempt, square: str) -> int:
        neighbours = attempt.place(square)
        if attempt.is_solved:
            self._ticks.add(attempt.puzzle.id)
        return neighbours
