"""A game's board as a screen sees it: squares and stones by number, and nothing to change."""

from ishido_retro.engine import squares, stones
from ishido_retro.engine.board import fits
from ishido_retro.engine.deal import OPENING
from ishido_retro.engine.game import POUCH, GameState

SQUARES = squares.SQUARES
COLUMNS = squares.COLUMNS
STONE_KINDS = stones.KINDS
POUCH_SIZE = POUCH


def is_within(square: int) -> bool:
    return bool(squares.WITHIN[square])


class BoardView:
    def __init__(self, state: GameState) -> None:
        self._state = state

    @property
    def stones(self) -> dict[int, int]:
        """The stone on each square that has one."""
        cells = enumerate(self._state.board.cells)
        return {square: stone for square, stone in cells if stone != stones.EMPTY}

    @property
    def held(self) -> int | None:
        """The stone on the touchstone."""
        stone = self._state.stone()
        return None if stone == stones.EMPTY else stone

    @property
    def move_count(self) -> int:
        return self._state.placed

    @property
    def last_square(self) -> int | None:
        return self._state.square_of(self.move_count - 1) if self.move_count else None

    @property
    def around_last_square(self) -> list[int]:
        last = self.last_square
        around = () if last is None else squares.AROUND[last]
        return [square for square in around if square != squares.OFF]

    def _four_way_moves(self) -> list[int]:
        state, later, moves = self._state, set[int](), []
        for move in reversed(range(state.placed)):
            square = state.square_of(move)
            if state.board.neighbours[square] == 4 and later.isdisjoint(squares.AROUND[square]):
                moves.append(move)
            later.add(square)
        return moves[::-1]

    @property
    def four_ways(self) -> list[int]:
        """The squares where 4-ways were made, in order."""
        return [self._state.square_of(move) for move in self._four_way_moves()]

    @property
    def own_four_ways(self) -> tuple[int, ...]:
        """Those of them that were made by the side that moved last."""
        state = self._state
        seat = state.seat_of(state.placed - 1)
        moves = (move for move in self._four_way_moves() if state.seat_of(move) == seat)
        return tuple(map(state.square_of, moves))

    @property
    def pouch_order(self) -> bytes:
        """The stones to come after the one that is held."""
        return bytes(self._state.stones[OPENING + self.move_count + 1 :])

    @property
    def legal_count(self) -> int:
        return self._state.count_legal()

    def is_legal(self, square: int) -> bool:
        return self._state.is_legal(square)

    def is_empty(self, square: int) -> bool:
        return self._state.board.cells[square] == stones.EMPTY

    def neighbour_count(self, square: int) -> int:
        return self._state.board.neighbours[square]

    def fitting(self, square: int) -> dict[int, int]:
        """The stones that would be legal on a square, with how many of each are to come."""
        board, to_come = self._state.board, self.pouch_order
        kinds = range(stones.KINDS)
        return {stone: to_come.count(stone) for stone in kinds if fits(board, square, stone)}

    def shares_colour(self, square: int) -> bool:
        """Whether the stone on a square has the colour of the one that is held."""
        return self._shares(square, stones.COLOUR)

    def shares_symbol(self, square: int) -> bool:
        return self._shares(square, stones.SYMBOL)

    def _shares(self, square: int, trait: bytes) -> bool:
        if self.held is None or self.is_empty(square):
            return False
        return trait[self._state.board.cells[square]] == trait[self.held]
