"""One game: the board, the pouch, the moves so far and two seats' scores."""

from .board import Board, clear, fits, put
from .deal import OPENING, STONES, Dealer
from .scoring import ANCIENT, DIGITS, MODERN, Tally
from .squares import OPENING_SQUARES, SQUARES, WITHIN
from .stones import EMPTY
from .widths import Byte, SignedByte

POUCH = STONES - OPENING
NOBODY = 2
_SECOND_SEAT = 128  # added to a square in the list of moves


class GameState:
    def __init__(self) -> None:
        self.board = Board()
        self.stones = bytearray(STONES)  # the opening, then the pouch in the order drawn
        self.tallies = (Tally(), Tally())
        self.scoring: Byte = MODERN
        self.placed: Byte = 0
        self.over = False
        self.moves = bytearray(POUCH)
        self._dealer = Dealer()

    def deal(self, number: int, scoring: Byte) -> None:
        self._dealer.deal(number, self.stones)
        self.start(scoring)

    def start(self, scoring: Byte) -> None:
        """Begin a game with whatever `stones` holds."""
        clear(self.board)
        for index in range(OPENING):
            put(self.board, OPENING_SQUARES[index], self.stones[index])
        self.tallies[0].clear()
        self.tallies[1].clear()
        self.scoring = scoring
        self.placed = 0
        self.over = False

    def left(self) -> Byte:
        return POUCH - self.placed

    def stone(self) -> Byte:
        """The stone on the touchstone, or EMPTY."""
        return self.stones[OPENING + self.placed] if self.placed < POUCH else EMPTY

    def square_of(self, move: Byte) -> Byte:
        return self.moves[move] % _SECOND_SEAT

    def seat_of(self, move: Byte) -> Byte:
        return self.moves[move] // _SECOND_SEAT

    def leader(self) -> Byte:
        """The seat that is ahead, on points or under Ancient on 4-ways, or else NOBODY."""
        first, second = self.tallies[0], self.tallies[1]
        if self.scoring != ANCIENT:
            for below in range(DIGITS):
                place = DIGITS - 1 - below
                if first.digits[place] != second.digits[place]:
                    return int(second.digits[place] > first.digits[place])
        elif first.four_ways != second.four_ways:
            return int(second.four_ways > first.four_ways)
        return NOBODY

    def is_legal(self, square: Byte) -> bool:
        return not self.over and 0 <= square < SQUARES and fits(self.board, square, self.stone())

    def count_legal(self) -> Byte:
        return 0 if self.over else self.board.legal_counts[self.stones[OPENING + self.placed]]

    def place(self, square: Byte, seat: Byte) -> Byte:
        """Play the stone in hand. Answers with its number of neighbours, or 0 if refused."""
        if not self.is_legal(square):
            return 0
        put(self.board, square, self.stone())
        self.moves[self.placed] = square + seat * _SECOND_SEAT
        self.placed += 1
        self._count_last_move(1)
        if self.placed == POUCH or self.count_legal() == 0:
            self.finish()
        return self.board.neighbours[square]

    def finish(self) -> None:
        """End the game here. The end bonus goes to whoever placed the last stone."""
        if not self.over:
            self.over = True
            self._count_end(1)

    def undo(self) -> bool:
        if self.placed == 0:
            return False
        if self.over:
            self.over = False
            self._count_end(-1)
        self._count_last_move(-1)
        self.placed -= 1
        put(self.board, self.square_of(self.placed), EMPTY)
        return True

    def _count_last_move(self, sign: SignedByte) -> None:
        square = self.square_of(self.placed - 1)
        if WITHIN[square]:
            tally = self.tallies[self.seat_of(self.placed - 1)]
            tally.count_move(self.scoring, self.board.neighbours[square], sign)

    def _count_end(self, sign: SignedByte) -> None:
        if self.placed:
            self.tallies[self.seat_of(self.placed - 1)].count_end(self.scoring, self.left(), sign)
