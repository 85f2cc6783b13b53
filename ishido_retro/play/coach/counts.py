"""What a player can count on a board, knowing which stones are to come.

A list of stones has each copy, so its length is the count.
"""

from collections.abc import Sequence
from functools import cached_property

from ishido_retro.engine.board import Board, company, copy, fits, put, suits_a_four_way
from ishido_retro.engine.squares import AROUND, OFF, SQUARES, WITHIN
from ishido_retro.engine.stones import EMPTY, KIN, RELATION


class Counts:
    def __init__(self, board: Board, to_come: Sequence[int]) -> None:
        self._board, self.to_come = board, sorted(to_come)

    def after(self, square: int, stone: int) -> "Counts":
        board = Board()
        copy(self._board, board)
        put(board, square, stone)
        return Counts(board, self.to_come)

    # Sites

    def sides(self, square: int) -> int:
        return self._board.neighbours[square]

    def gaps(self, site: int) -> list[int]:
        return [gap for gap in AROUND[site] if gap != OFF and self._board.cells[gap] == EMPTY]

    def finishers(self, site: int) -> list[int]:
        """List the stones with which a square's neighbours so far could be part of a 4-way."""
        board = self._board
        if not WITHIN[site] or board.cells[site] != EMPTY:
            return []
        return [stone for stone in self.to_come if suits_a_four_way(company(board, site, stone))]

    def fillers(self, site: int, gap: int) -> list[int]:
        """List the stones that fit a gap now, and would leave the site a finisher."""
        useful = self._sides_wanted_by(site)
        return [stone for stone in self.takers(gap) if stone in useful]

    def _sides_wanted_by(self, site: int) -> set[int]:
        board, finishers = self._board, self.finishers(site)
        return {
            filler
            for stone in set(finishers)
            for filler in KIN[stone]
            if self.to_come.count(filler) > (filler == stone)
            and suits_a_four_way(company(board, site, stone) + RELATION[stone][filler])
        }

    def is_open(self, square: int) -> bool:
        """Tell whether a square has a finisher, and a filler for each gap that touches a stone."""
        gaps = filter(self.sides, self.gaps(square))
        return bool(self.finishers(square)) and all(self.fillers(square, gap) for gap in gaps)

    @cached_property
    def sites(self) -> list[int]:
        return [at for at in range(SQUARES) if self.sides(at) > 1 and self.is_open(at)]

    # Stones

    def squares_for(self, stone: int) -> list[int]:
        return [square for square in range(SQUARES) if fits(self._board, square, stone)]

    def safe_squares_for(self, stone: int) -> list[int]:
        """List a stone's squares that are neither a site nor beside one."""
        near = {square for site in self.sites for square in (site, *AROUND[site])}
        return [square for square in self.squares_for(stone) if square not in near]

    def takers(self, square: int) -> list[int]:
        return [stone for stone in self.to_come if fits(self._board, square, stone)]

    @property
    def stuck(self) -> list[int]:
        """The stones that have no square."""
        return [stone for stone in self.to_come if not self._board.legal_counts[stone]]

    @property
    def four_way_stones(self) -> list[int]:
        """The stones that would make a 4-way if they were drawn next."""
        able = {it for at in range(SQUARES) if self.sides(at) == 4 for it in self.takers(at)}
        return [stone for stone in self.to_come if stone in able]
