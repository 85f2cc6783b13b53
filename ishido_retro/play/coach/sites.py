"""The 4-ways that are being built, and the moves that would spoil one.

A site is an empty inner square with two neighbours or more. Its gaps are the empty ones.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ishido_retro.engine.board import Board, company, copy, fits, put, suits_a_four_way
from ishido_retro.engine.squares import AROUND, OFF, SQUARES, WITHIN
from ishido_retro.engine.stones import EMPTY, KIN, KINDS, RELATION
from ishido_retro.play.rules.game import Game


def suited_stones(board: Board, site: int) -> list[int]:
    """List the stones with which a square's neighbours so far could be part of a 4-way."""
    if not WITHIN[site] or board.cells[site] != EMPTY or board.neighbours[site] < 2:
        return []
    return [stone for stone in range(KINDS) if suits_a_four_way(company(board, site, stone))]


class Site(NamedTuple):
    square: int
    stones: tuple[int, ...]  # each could finish it; those with more copies to come are first


class Sites:
    """The 4-way sites of one position, which must have a stone in hand.

    A site is shown only if there are stones that fit its gaps as they stand. It is called spoilt
    only if no stones could ever finish it, even after more were placed around its gaps.
    """

    def __init__(self, game: Game) -> None:
        self._board = Board()
        copy(game.state.board, self._board)
        self._held = game.state.stone()
        self._to_come = list(game.to_come().values())
        self._legal = [at for at in range(SQUARES) if game.board.is_legal(at)]
        found = (Site(square, self._awaited_on(square)) for square in range(SQUARES))
        self.being_built = [site for site in found if site.stones]

    def spoilt_by(self, square: int) -> Site | None:
        """Return the most built site that a legal move would end, if another would cost less."""
        if self._board.neighbours[square] == 4:
            return None
        worst = max(self._lost_by(square, ever=True), key=self._ripeness, default=None)
        if worst is None:
            return None
        for other in self._legal:
            lost = self._lost_by(other, ever=False)
            if all(self._ripeness(site) < self._ripeness(worst) for site in lost):
                return worst
        return None

    def _ripeness(self, site: Site) -> int:
        return self._board.neighbours[site.square]

    def _lost_by(self, square: int, ever: bool) -> list[Site]:
        made = square if self._board.neighbours[square] == 4 else None
        with self._playing(square):
            others = (site for site in self.being_built if site.square != made)
            return [site for site in others if not self._finishers(site.square, ever)]

    @contextmanager
    def _playing(self, square: int) -> Iterator[None]:
        put(self._board, square, self._held)
        yield
        put(self._board, square, EMPTY)

    def _awaited_on(self, site: int) -> tuple[int, ...]:
        """Return the stones that could finish a site.

        The stone in hand cannot wait: it is of use only on the site, or in a gap, now.
        """
        if not suited_stones(self._board, site):
            return ()
        stones = self._finishers(site, ever=False)
        if site in self._legal and self._board.neighbours[site] == 4:
            stones.add(self._held)
        for gap in set(AROUND[site]).intersection(self._legal):
            with self._playing(gap):
                stones |= self._finishers(site, ever=False)
        return tuple(sorted(stones, key=lambda stone: (-self._to_come[stone], stone)))

    def _finishers(self, site: int, ever: bool) -> set[int]:
        board = self._board
        gaps = [gap for gap in AROUND[site] if board.cells[gap] == EMPTY]
        to_come = (stone for stone in suited_stones(board, site) if self._to_come[stone])
        return {stone for stone in to_come if self._can_fill(site, stone, gaps, [], ever)}

    def _can_fill(
        self, site: int, stone: int, gaps: list[int], fillers: list[int], ever: bool
    ) -> bool:
        """Tell whether the gaps that have no filler yet can be given one. No two gaps touch."""
        added = sum(RELATION[stone][filler] for filler in fillers)
        if not suits_a_four_way(company(self._board, site, stone) + added):
            return False
        if len(fillers) == len(gaps):
            return True
        gap, used = gaps[len(fillers)], [stone, *fillers]
        goes_in = self._may_come_to_fit if ever else self._fits_as_it_stands
        return any(
            self._can_fill(site, stone, gaps, [*fillers, filler], ever)
            for filler in KIN[stone]
            if self._to_come[filler] > used.count(filler) and goes_in(site, gap, filler, used)
        )

    def _fits_as_it_stands(self, site: int, gap: int, filler: int, used: list[int]) -> bool:
        """Tell whether a stone fits a gap now, or after one more if the gap touches no stone."""
        board = self._board
        if board.neighbours[gap]:
            return fits(board, gap, filler)
        return any(
            fits(board, way_in, bridge)
            for bridge in self._spare_kin(filler, used)
            for way_in in self._ways_in(site, gap)
        )

    def _may_come_to_fit(self, site: int, gap: int, filler: int, used: list[int]) -> bool:
        """Tell whether a stone could ever fit a gap.

        Two neighbours of its colour refuse a stone, until a third has its symbol.
        """
        return fits(self._board, gap, filler) or (
            suits_a_four_way(company(self._board, gap, filler))
            and bool(self._ways_in(site, gap) and self._spare_kin(filler, used))
        )

    def _spare_kin(self, filler: int, used: list[int]) -> list[int]:
        return [kin for kin in KIN[filler] if self._to_come[kin] > [*used, filler].count(kin)]

    def _ways_in(self, site: int, gap: int) -> list[int]:
        around = (square for square in AROUND[gap] if square not in (site, OFF))
        return [square for square in around if self._board.cells[square] == EMPTY]
