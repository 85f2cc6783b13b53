"""One move of the computer's: it thinks, and then carries its stone to the square."""

from ishido_retro.play.coach.computer import Thought
from ishido_retro.play.matches.levels import Level
from ishido_retro.play.matches.match import Match
from ishido_retro.play.text.notation import square_index
from ishido_retro.ui.pace import HURRIED, UNHURRIED, steps_for

PAUSE_MS = 300  # so that a person can see which stone it holds
CARRY_MS = 400


class ComputersTurn:
    def __init__(self, match: Match, level: Level) -> None:
        self._thought = Thought.about(match, level)
        self._thinking_ms = 0
        self._carrying_ms = 0
        self.square: int | None = None  # once the stone is on its way

    @property
    def share_carried(self) -> float:
        return min(1.0, self._carrying_ms / CARRY_MS)

    def tick(self, elapsed_ms: int) -> None:
        if self.square is not None:
            self._carrying_ms += elapsed_ms
            return
        self._thinking_ms += elapsed_ms
        is_due = self._thinking_ms >= PAUSE_MS
        square = self._thought.step(steps_for(elapsed_ms, HURRIED if is_due else UNHURRIED))
        if square and is_due:
            self.square = square_index(square)
