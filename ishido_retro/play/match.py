"""A game among its players: turns, clocks, undo, and what help has cost."""

from typing import NamedTuple

from ishido_retro.play.deals import Deal
from ishido_retro.play.game import Game
from ishido_retro.play.setup import Seat, Setup

STOPS = ("resigned", "time")


class Result(NamedTuple):
    score: int
    four_ways: int
    left: int


class Match:
    def __init__(self, setup: Setup, deal: Deal, identity: str = "") -> None:
        self.setup = setup
        self.game = Game(deal, setup.scoring)
        self.identity = identity  # the same in every save of this game
        self.earlier: tuple[Result, ...] = ()  # Ishuda's rounds before this one
        self.turn = 0
        self.clock_ms = setup.clock * 1000
        self.stopped = ""  # one of STOPS, if that is how it ended
        self.assisted = False
        self.peeked = False
        self.question: str | None = None  # waits for a 4-way; empty if only thought of
        self._undone: list[tuple[str, int]] = []

    @property
    def seat_index(self) -> int:
        return self.turn if self.setup.alternates else len(self.earlier)

    @property
    def seat(self) -> Seat:
        return self.setup.seats[self.seat_index]

    @property
    def player(self) -> str:
        return self.setup.name_of(self.seat_index)

    @property
    def is_challenge(self) -> bool:
        return self.setup.mode == "challenge"

    @property
    def has_person(self) -> bool:
        return any(seat.is_person for seat in self.setup.seats)

    @property
    def result(self) -> Result:
        return Result(0 if self.peeked else self.game.score, self.game.four_ways, self.game.left)

    @property
    def unranked_because(self) -> str:
        """Why this game enters no table; empty if it may."""
        if self.peeked:
            return "A peek made the score void."
        if self.assisted:
            return "Assisted: it enters no table."
        return "" if self.has_person else "The computer's games enter no table."

    @property
    def winner(self) -> int | None:
        """The seat that won a challenge, or None for a draw."""
        if self.stopped == "resigned":
            return 1 - self.turn
        measure = self.game.four_ways_of if self.setup.scoring == "ancient" else self.game.score_of
        return None if measure(0) == measure(1) else int(measure(1) > measure(0))

    @property
    def turns(self) -> list[int]:
        """Which seat made each move. A cooperative game is scored in one seat, but alternates."""
        state = self.game.state
        if self.setup.mode == "cooperative":
            return [move % 2 for move in range(state.placed)]
        return [state.seat_of(move) for move in range(state.placed)]

    def place(self, square: str) -> int:
        neighbours = self._place(square)
        self._undone.clear()
        return neighbours

    def _place(self, square: str) -> int:
        neighbours = self.game.place(square, self.turn if self.is_challenge else 0)
        if self.setup.alternates:
            self._give_turn(1 - self.turn)
        return neighbours

    def _give_turn(self, seat: int) -> None:
        self.turn = seat
        if self.is_challenge:
            self.clock_ms = self.setup.clock * 1000

    def stop(self, why: str) -> None:
        if not self.game.over:
            self.stopped = why
            self.game.state.finish()

    def run_clock(self, elapsed_ms: int) -> bool:
        """Let time pass. True if it ran out, which passes the turn or ends the round."""
        if not self.setup.clock or self.game.over:
            return False
        self.clock_ms = max(0, self.clock_ms - elapsed_ms)
        if self.clock_ms:
            return False
        if self.is_challenge:
            self._give_turn(1 - self.turn)
            self._undone.clear()
        else:
            self.stop("time")
        return True

    def _is_person(self, turn: int) -> bool:
        return not self.setup.alternates or self.setup.seats[turn].is_person

    @property
    def can_undo(self) -> bool:
        return self.has_person and not self.stopped and any(map(self._is_person, self.turns))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.game.over

    def undo(self) -> None:
        """Take back a person's last move, and the computer's answer to it."""
        while self.can_undo:
            self.assisted = True
            self._undone.append((self.game.moves[-1], self.turns[-1]))
            self._give_turn(self._undone[-1][1])
            self.game.undo()
            if self._is_person(self.turn):
                return

    def redo(self) -> None:
        while self.can_redo:
            square, self.turn = self._undone.pop()
            self._place(square)
            if self._is_person(self.turn):
                return

    def next_round(self, identity: str) -> "Match | None":
        """Ishuda's next player, with the same tiles; None when all have played."""
        if self.setup.mode != "ishuda" or len(self.earlier) + 1 == len(self.setup.seats):
            return None
        following = Match(self.setup, self.game.deal, identity)
        following.earlier = (*self.earlier, self.result)
        return following
