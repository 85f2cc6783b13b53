"""What is known of a kept game without playing it through."""

from typing import NamedTuple

from ishido_retro.play.deals import deal_title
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
    turn: int  # in Challenge, the seat that is to play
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

    @property
    def title(self) -> str:
        if self.setup.is_in_rounds:
            return f"{self.setup.name_of(self.round)}'s round"
        if not self.setup.has_person:
            return f"{self.setup.name_of(0)}'s game"
        return "Practice" if Mark.PRACTICE in self.marks else deal_title(self.deal)

    def has_ended_as(self, furthest: Progress | None) -> bool:
        """Whether it is only an earlier copy of a game that was played to its end."""
        if furthest is None or not furthest.over or self.over or Mark.ASSISTED in self.marks:
            return False  # an assisted game may have been taken back from its end
        return self.progress.leads_to(*furthest)
