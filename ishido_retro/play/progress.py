"""How far a game has gone, in a few bytes: enough to tell whether a copy of it would go back."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple


def _digest(moves: Sequence[str]) -> str:
    return hashlib.sha256(" ".join(moves).encode()).hexdigest()[:12]


class Progress(NamedTuple):
    move_count: int
    digest: str
    over: bool

    @classmethod
    def of(cls, moves: Sequence[str], over: bool) -> "Progress":
        return cls(len(moves), _digest(moves), over)

    def leads_to(self, moves: Sequence[str], over: bool) -> bool:
        """Whether a copy with these moves is here, or has come through here."""
        if self.over:
            return self == Progress.of(moves, over)
        return _digest(moves[: self.move_count]) == self.digest
