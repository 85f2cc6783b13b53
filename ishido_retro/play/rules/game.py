"""The engine's friendly face: names for squares and stones, plain numbers, and exceptions."""

from ishido_retro.engine.game import GameState
from ishido_retro.engine.scoring import Tally
from ishido_retro.engine.squares import COLUMNS, SQUARES, WITHIN
from ishido_retro.engine.stones import EMPTY
from ishido_retro.play.errors import IllegalMoveError, IshidoError, quoted
from ishido_retro.play.rules.board_view import BoardView
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.refusal import Refusal, refusal
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from ishido_retro.play.text.notation import SQUARE_NAMES, STONE_NAMES, square_index
from ishido_retro.play.text.values import one_of, whole_number


class Game:
    """One board and one pouch. Seats 0 and 1 score apart; most games use only seat 0."""

    def __init__(self, deal: int | Deal, scoring: str = "modern") -> None:
        self.deal = deal if isinstance(deal, Deal) else Deal.numbered(deal)
        self.scoring = one_of(scoring, SCORING_BY_NAME, "a scoring")
        self.state = GameState()
        self.board = BoardView(self.state)
        self.state.stones[:] = self.deal.stones
        self.state.start(SCORING_BY_NAME[self.scoring].engine_code)

    @property
    def stone(self) -> str | None:
        """The stone on the touchstone."""
        stone = self.state.stone()
        return None if stone == EMPTY else STONE_NAMES[stone]

    @property
    def left(self) -> int:
        return self.state.left()

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def score(self) -> int:
        return self.score_of(0) + self.score_of(1)

    @property
    def four_ways(self) -> int:
        return self.four_ways_of(0) + self.four_ways_of(1)

    @property
    def moves(self) -> list[str]:
        return [SQUARE_NAMES[self.state.square_of(move)] for move in range(self.state.placed)]

    def score_of(self, seat: int) -> int:
        return points_in(self.state.tallies[_seat_number(seat)])

    def four_ways_of(self, seat: int) -> int:
        return self.state.tallies[_seat_number(seat)].four_ways

    def stone_at(self, square: str) -> str | None:
        stone = self.state.board.cells[square_index(square)]
        return None if stone == EMPTY else STONE_NAMES[stone]

    def legal_squares(self) -> list[str]:
        return [SQUARE_NAMES[square] for square in range(SQUARES) if self.state.is_legal(square)]

    def why_not(self, square: str) -> Refusal | None:
        return refusal(self.state, square_index(square))

    def to_come(self) -> dict[str, int]:
        """How many of each stone are in the pouch, not counting the one on the touchstone."""
        unseen = self.board.pouch_order
        return {name: unseen.count(stone) for stone, name in enumerate(STONE_NAMES)}

    def place(self, square: str, seat: int = 0) -> int:
        """Play the stone on the touchstone, and answer with its number of neighbours."""
        index = square_index(square)
        refused = refusal(self.state, index)
        if refused:
            stone = self.stone or "a stone"
            reason = refused.reason[0].lower() + refused.reason[1:]
            raise IllegalMoveError(f"{stone} cannot go on {SQUARE_NAMES[index]}: {reason}")
        return self.state.place(index, _seat_number(seat))

    def undo(self) -> None:
        if not self.state.undo():
            raise IllegalMoveError("there is no move to undo")

    def __str__(self) -> str:
        names = [" ." if WITHIN[square] else " :" for square in range(SQUARES)]
        for square, stone in self.board.stones.items():
            names[square] = STONE_NAMES[stone]
        rows = [
            f"{first // COLUMNS + 1} {' '.join(names[first : first + COLUMNS])}"
            for first in range(0, SQUARES, COLUMNS)
        ]
        return "\n".join(["   " + "  ".join("abcdefghijkl"), *rows])


def points_in(tally: Tally) -> int:
    return int("".join(map(str, reversed(tally.digits))))


def as_game(value: object) -> Game:
    if not isinstance(value, Game):
        raise IshidoError(f"{quoted(value)} is not a Game")
    return value


def _seat_number(value: object) -> int:
    return whole_number(value, 0, 1, "a seat")
