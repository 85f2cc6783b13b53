"""What is known of a kept game without playing it through."""

from typing import NamedTuple

from ishido_retro.play.fields import Record
from ishido_retro.play.marks import Mark
from ishido_retro.play.progress import Progress
from ishido_retro.play.setup import Setup


class KeptGame(NamedTuple):
    identity: str
    setup: Setup
    deal: int | None  # its number, if it has one
    moves: tuple[str, ...]
    over: bool
    round: int  # counted from 0
    marks: Mark
    clock_ms: int
    touched: int  # greater for a game played later
    day: str
    machine: str  # its mode's own machine, if it was being played there
    record: Record

    @property
    def progress(self) -> Progress:
        return Progress.of(self.moves, self.over)

    @property
    def is_begun(self) -> bool:
        return bool(self.moves or self.round)
