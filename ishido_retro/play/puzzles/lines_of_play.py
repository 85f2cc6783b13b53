"""Every way to play a few known stones. It proves a puzzle, and finds its hints."""

from collections.abc import Iterator
from typing import NamedTuple

from ishido_retro.engine.board import Board, copy, fits
from ishido_retro.engine.squares import AROUND, OFF, SQUARES
from ishido_retro.engine.stones import EMPTY


class LineOfPlay(NamedTuple):
    """One way to place the stones. It ends early if one of them had nowhere to go."""

    squares: tuple[int, ...] = ()
    four_ways: tuple[int, ...] = ()  # the squares that they were made on
    odds: int = 1  # random legal moves play this line once in so many tries
    is_greedy: bool = True  # no stone could have had more neighbours


def lines_of_play(start: Board, stones: bytes) -> Iterator[LineOfPlay]:
    board = Board()
    copy(start, board)
    at_first = [{at for at in range(SQUARES) if fits(board, at, stone)} for stone in stones]

    def onward(line: LineOfPlay, touched: frozenset[int]) -> Iterator[LineOfPlay]:
        turn = len(line.squares)
        # A square can only have become legal beside a stone of this line.
        legal = sorted(at for at in at_first[turn] | touched if fits(board, at, stones[turn]))
        if not legal:
            yield line
            return
        most = max(board.neighbours[at] for at in legal)
        for square in legal:
            ways = board.neighbours[square]
            longer = LineOfPlay(
                (*line.squares, square),
                (*line.four_ways, square) if ways == 4 else line.four_ways,
                line.odds * len(legal),
                line.is_greedy and ways == most,
            )
            if turn + 1 == len(stones):
                yield longer
                continue
            _set(board, square, stones[turn])
            yield from onward(longer, touched.union(AROUND[square]) - {OFF})
            _set(board, square, EMPTY)

    return onward(LineOfPlay(), frozenset()) if stones else iter([LineOfPlay()])


def _set(board: Board, square: int, stone: int) -> None:
    """Set a square as the engine's `put` does, but skip its slow counts of legal squares."""
    board.cells[square] = stone
    for neighbour in AROUND[square]:
        board.neighbours[neighbour] += -1 if stone == EMPTY else 1
