"""One try at a puzzle: how it stands, a hint, and where it went wrong."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ishido_retro.engine.game import GameState
from ishido_retro.play.errors import IllegalMoveError
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.puzzles.book import Puzzle
from ishido_retro.play.puzzles.focus import squares_in_focus
from ishido_retro.play.puzzles.lines_of_play import LineOfPlay, lines_of_play
from ishido_retro.play.rules.board_view import BoardView
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.scorings import ANCIENT
from ishido_retro.play.text.notation import SQUARE_NAMES, square_index


class PuzzleView(BoardView):
    """A view of the board that hides the game before the puzzle's stones, and after them."""

    def __init__(self, state: GameState, stone_count: int) -> None:
        super().__init__(state)
        self._first, self._end = state.placed, state.placed + stone_count

    @property
    def held(self) -> int | None:
        return super().held if self.move_count < self._end else None

    @property
    def last_square(self) -> int | None:
        return super().last_square if self.move_count > self._first else None

    @property
    def pouch_order(self) -> bytes:
        return super().pouch_order[: max(0, self._end - self.move_count - 1)]


class Slip(NamedTuple):
    """The move that put the goal out of reach."""

    turn: int  # from 1
    square: str
    missed: tuple[str, ...]  # the 4-ways that were there to make before it, and were not made


class Attempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.match = Match(Setup(scoring=ANCIENT), Deal.numbered(puzzle.deal))
        self._game = self.match.game
        for square in puzzle.moves:
            self._game.place(square)
        self._neighbours: list[int] = []  # that each stone had when it was placed
        self._game.board = PuzzleView(self._game.state, puzzle.stone_count)

    @property
    def played(self) -> tuple[str, ...]:
        return tuple(self._game.moves[len(self.puzzle.moves) :])

    @property
    def four_ways(self) -> int:
        return self._neighbours.count(4)

    @property
    def left(self) -> int:
        return self.puzzle.stone_count - len(self.played)

    @property
    def stranded(self) -> str | None:
        """The stone that has nowhere to go."""
        return self._game.stone if self.left and self._game.over else None

    @property
    def is_over(self) -> bool:
        return not self.left or self._game.over

    @property
    def is_solved(self) -> bool:
        return not self.left and self.four_ways >= self.puzzle.goal

    def place(self, square: str) -> int:
        if self.is_over:
            raise IllegalMoveError("this try is over")
        self._neighbours.append(self._game.place(square))
        return self._neighbours[-1]

    def go_back_to(self, stones_placed: int) -> None:
        while len(self.played) > max(0, stones_placed):
            self._game.undo()
            self._neighbours.pop()

    def way_on(self) -> tuple[str, ...] | None:
        """Return the rest of a solution, or None if the goal is out of reach."""
        played, solution = self.played, self.puzzle.solution
        if solution[: len(played)] == played:
            return solution[len(played) :]
        return next((_names(line.squares) for line in self._ways_on()), None)

    def _ways_on(self) -> Iterator[LineOfPlay]:
        board = self._game.board
        stones = b"" if board.held is None else bytes([board.held]) + board.pouch_order
        wanted = self.puzzle.goal - self.four_ways
        for line in lines_of_play(self._game.state.board, stones):
            if len(line.squares) == len(stones) and len(line.four_ways) >= wanted:
                yield line

    def focus(self) -> frozenset[int]:
        """Return the squares to look among for `way_on`, while there is one."""
        solution = [square_index(square) for square in self.way_on() or ()]
        right = {line.squares[0] for line in self._ways_on()}
        return squares_in_focus(self._game.board, solution, right)

    def slip(self) -> Slip | None:
        again = Attempt(self.puzzle)
        for turn, square in enumerate(self.played, 1):
            again.place(square)
            if again.way_on() is None:
                again.go_back_to(turn - 1)
                return Slip(turn, square, self._missed(again._ways_on()))
        return None

    def _missed(self, ways_on: Iterable[LineOfPlay]) -> tuple[str, ...]:
        """Return the 4-ways that this try lacks, of the solution that it came nearest to."""
        played = dict(zip(map(square_index, self.played), self._neighbours, strict=True))

        def lacking(line: LineOfPlay) -> list[int]:
            return [site for site in line.four_ways if played.get(site) != 4]

        def distance(line: LineOfPlay) -> tuple[int, int]:
            return len(lacking(line)), len(line.squares - played.keys())

        return _names(lacking(min(ways_on, key=distance)))


def _names(squares: Iterable[int]) -> tuple[str, ...]:
    return tuple(SQUARE_NAMES[square] for square in squares)
