"""How far a game has gone: enough to tell whether a copy of it would go back."""

from collections.abc import Sequence
from typing import NamedTuple


class Progress(NamedTuple):
    moves: tuple[str, ...]
    over: bool

    @classmethod
    def of(cls, moves: Sequence[str], over: bool) -> "Progress":
        return cls(tuple(moves), over)

    def leads_to(self, moves: Sequence[str], over: bool) -> bool:
        """Whether a copy with these moves is here, or has come through here."""
        if self.over:
            return self == Progress.of(moves, over)
        return tuple(moves[: len(self.moves)]) == self.moves
