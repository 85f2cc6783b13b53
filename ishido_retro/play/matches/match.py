"""A game among its players: turns, clocks, undo, and what help has cost."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.game import Game
from ishido_retro.play.rules.scorings import Scoring


class Stop(Enum):
    """A way to end before the stones do. The values are what a record holds."""

    RESIGNED = "resigned"
    OUT_OF_TIME = "time"


class Result(NamedTuple):
    score: int
    four_ways: int
    left: int


class Round(NamedTuple):
    """One of Ishuda's finished rounds, as a record gives it."""

    result: Result
    marks: Mark = Mark.NONE
    identity: str = ""


def winner_of(scoring: Scoring, results: Sequence[Result], resigner: int | None) -> int | None:
    """Find the seat that won a Challenge, or None for a draw."""
    if resigner is not None:
        return 1 - resigner
    first, second = (each.score if scoring.has_points else each.four_ways for each in results)
    return None if first == second else int(second > first)


class Match:
    def __init__(self, setup: Setup, deal: Deal, identity: str = "") -> None:
        self.setup = setup
        self.mode = setup.mode
        self.game = Game(deal, setup.scoring.name)
        self.identity = identity  # the same in every copy of this game
        self.earlier: tuple[Round, ...] = ()  # what a record says of Ishuda's rounds before
        self.turn = 0
        self.clock_ms = setup.clock * 1000
        self.stopped: Stop | None = None
        self.resigner = 0  # the seat that did, once it is resigned
        self.marks = Mark.NONE
        self.question: str | None = None  # waits for a 4-way; empty if only thought of
        self.asker: int | None = None  # the seat whose question it is
        self._undone: list[tuple[str, int]] = []

    @property
    def seat_index(self) -> int:
        return self.turn if self.mode.alternates else len(self.earlier)

    @property
    def scoring_seat(self) -> int:
        """Whose score the next move goes to."""
        return self.turn if self.mode.scores_apart else 0

    @property
    def seat(self) -> Seat:
        return self.setup.seats[self.seat_index]

    @property
    def player(self) -> str:
        return self.setup.name_of(self.seat_index)

    @property
    def is_void(self) -> bool:
        return Mark.PEEKED in self.marks

    @property
    def seconds_left(self) -> int:
        return -(-self.clock_ms // 1000)

    @property
    def has_person(self) -> bool:
        return self.setup.has_person

    @property
    def people(self) -> list[int]:
        """The seats of the people who are at the board."""
        at_the_board = (0, 1) if self.mode.alternates else (self.seat_index,)
        return [seat for seat in at_the_board if self.setup.seats[seat].is_person]

    @property
    def result(self) -> Result:
        return Result(0 if self.is_void else self.game.score, self.game.four_ways, self.game.left)

    @property
    def results(self) -> tuple[Result, ...]:
        """One for each side that scores apart."""
        if not self.mode.scores_apart:
            return (self.result,)
        game, worth = self.game, not self.is_void
        return tuple(
            Result(game.score_of(seat) * worth, game.four_ways_of(seat), game.left)
            for seat in (0, 1)
        )

    def standing_of(self, seat: int) -> int:
        """Give what a rival is judged by: points, or 4-ways where there are no points."""
        measure = self.game.score_of if self.setup.scoring.has_points else self.game.four_ways_of
        return measure(seat)

    @property
    def winner(self) -> int | None:
        """The seat that won a challenge, or None for a draw."""
        resigner = self.resigner if self.stopped is Stop.RESIGNED else None
        return winner_of(self.setup.scoring, self.results, resigner)

    @property
    def turns(self) -> list[int]:
        """Which seat made each move. A cooperative game is scored in one seat, but alternates."""
        state = self.game.state
        if self.mode.shares_a_score:
            return [move % 2 for move in range(state.placed)]
        return [state.seat_of(move) for move in range(state.placed)]

    def place(self, square: str) -> int:
        neighbours = self._place(square)
        self._undone.clear()
        return neighbours

    def _place(self, square: str) -> int:
        neighbours = self.game.place(square, self.scoring_seat)
        if self.mode.alternates:
            self._give_turn(1 - self.turn)
        return neighbours

    def _give_turn(self, seat: int) -> None:
        self.turn = seat
        if self._clock_is_per_turn:
            self.clock_ms = self.setup.clock * 1000

    @property
    def _clock_is_per_turn(self) -> bool:
        return self.mode.clock is not None and self.mode.clock.per_turn

    def stop(self, why: Stop) -> None:
        if not self.game.over:
            self.stopped = why
            self.game.state.finish()

    def resign(self, seat: int) -> None:
        if not self.game.over:
            self.resigner = seat
            self.stop(Stop.RESIGNED)

    def run_clock(self, elapsed_ms: int) -> bool:
        """Let time pass. True if it ran out, which passes the turn or ends the round."""
        if not self.setup.clock or self.game.over:
            return False
        self.clock_ms = max(0, self.clock_ms - elapsed_ms)
        if self.clock_ms:
            return False
        if self._clock_is_per_turn:
            self.pass_turn()
        else:
            self.stop(Stop.OUT_OF_TIME)
        return True

    def pass_turn(self) -> None:
        """Give the same stone to the other player."""
        self._give_turn(1 - self.turn)
        self._undone.clear()

    def _is_person(self, turn: int) -> bool:
        return not self.mode.alternates or self.setup.seats[turn].is_person

    @property
    def can_undo(self) -> bool:
        return self.has_person and not self.stopped and any(map(self._is_person, self.turns))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.game.over

    def undo(self) -> None:
        """Take back a person's last move, and the computer's answer to it."""
        while self.can_undo:
            self.marks |= Mark.ASSISTED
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

    def after(self, moves: int) -> "Match":
        """This game as it stood after so many moves, without its clock."""
        past = Match(self.setup._replace(clock=0), self.game.deal)
        past.earlier, past.marks, past.resigner = self.earlier, self.marks, self.resigner
        for square, turn in zip(self.game.moves[:moves], self.turns, strict=False):
            past.turn = turn
            past.place(square)
        if moves < self.game.board.move_count:
            past.turn = self.turns[moves]  # a clock may have passed the stone on
        if self.stopped and moves == self.game.board.move_count:
            past.stop(self.stopped)  # which may earn the end bonus
        return past
