"""One try at a puzzle: how it stands, a hint, and where it went wrong."""

from typing import NamedTuple

from ishido_retro.engine.board import fits
from ishido_retro.engine.game import GameState
from ishido_retro.engine.squares import AROUND, OFF
from ishido_retro.engine.stones import KINDS
from ishido_retro.play.errors import IllegalMoveError
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.puzzles.book import Puzzle
from ishido_retro.play.puzzles.lines_of_play import lines_of_play
from ishido_retro.play.rules.board_view import BoardView
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.scorings import ANCIENT
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES, square_index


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
    """The move that put the goal out of reach. It tells nothing of the right one."""

    turn: int  # from 1
    square: str
    site: str | None = None  # an empty square beside it, now closed on all four sides
    needed: str | None = None  # a stone that would fill that


class Attempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.match = Match(Setup(scoring=ANCIENT), Deal.numbered(puzzle.deal))
        self._game = self.match.game
        for square in puzzle.moves:
            self._game.place(square)
        self._four_ways_before = self._game.four_ways
        self._game.board = PuzzleView(self._game.state, puzzle.stone_count)

    @property
    def played(self) -> tuple[str, ...]:
        return tuple(self._game.moves[len(self.puzzle.moves) :])

    @property
    def four_ways(self) -> int:
        return self._game.four_ways - self._four_ways_before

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
        return self._game.place(square)

    def go_back_to(self, stones_placed: int) -> None:
        while len(self.played) > max(0, stones_placed):
            self._game.undo()

    def way_on(self) -> tuple[str, ...] | None:
        """Return the rest of a solution, or None if the goal is out of reach."""
        played, solution, board = self.played, self.puzzle.solution, self._game.board
        if solution[: len(played)] == played:
            return solution[len(played) :]
        stones = b"" if board.held is None else bytes([board.held]) + board.pouch_order
        wanted = self.puzzle.goal - self.four_ways
        for line in lines_of_play(self._game.state.board, stones):
            if len(line.squares) == len(stones) and len(line.four_ways) >= wanted:
                return tuple(SQUARE_NAMES[square] for square in line.squares)
        return None

    def slip(self) -> Slip | None:
        again = Attempt(self.puzzle)
        for turn, square in enumerate(self.played, 1):
            again.place(square)
            if again.way_on() is None:
                return Slip(turn, square, *self._unfilled_site_beside(square))
        return None

    def _unfilled_site_beside(self, square: str) -> tuple[str | None, str | None]:
        view, board = self._game.board, self._game.state.board
        for site in AROUND[square_index(square)]:
            if site != OFF and view.is_empty(site) and view.neighbour_count(site) == 4:
                fitting = (STONE_NAMES[each] for each in range(KINDS) if fits(board, site, each))
                return SQUARE_NAMES[site], next(fitting, None)
        return None, None
