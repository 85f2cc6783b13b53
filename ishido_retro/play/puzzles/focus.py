"""The part of the board that a first hint leaves lit."""

from collections.abc import Collection, Sequence

from ishido_retro.engine.squares import AROUND, OFF
from ishido_retro.play.rules.board_view import COLUMNS, SQUARES, BoardView

# Whole blocks of a fixed grid are lit, so that the light is not centred on the answer.
_BLOCK_WIDTH, _BLOCK_HEIGHT = 3, 4
_LEAST_CHOICE = 3  # of squares for the held stone

_Block = tuple[int, int]


def squares_in_focus(
    board: BoardView, solution: Sequence[int], right: Collection[int]
) -> frozenset[int]:
    """Light a solution and the stones that it touches, and leave the held stone a choice.

    `right` has every square where the held stone keeps the goal in reach. A wrong one is lit too.
    """
    beside = (at for square in solution for at in AROUND[square] if at != OFF)
    blocks = {_block_of(at) for at in (*solution, *(at for at in beside if not board.is_empty(at)))}
    legal = [square for square in range(SQUARES) if board.is_legal(square)]
    wrong = [square for square in legal if square not in right]
    for squares, least in ((wrong, 1), (legal, _LEAST_CHOICE)):
        while sum(_block_of(at) in blocks for at in squares) < min(least, len(squares)):
            blocks.add(_nearest({*map(_block_of, squares)} - blocks, blocks))
    return frozenset(square for square in range(SQUARES) if _block_of(square) in blocks)


def _block_of(square: int) -> _Block:
    row, column = divmod(square, COLUMNS)
    return column // _BLOCK_WIDTH, row // _BLOCK_HEIGHT


def _nearest(blocks: set[_Block], lit: set[_Block]) -> _Block:
    def distance(block: _Block) -> int:
        return min(abs(block[0] - across) + abs(block[1] - down) for across, down in lit)

    return min(sorted(blocks), key=distance)
