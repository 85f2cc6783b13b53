"""The Oracle: a 4-way casts six lines, and the lines name a hexagram of the I Ching."""

import hashlib
from functools import cache
from typing import NamedTuple

from ishido_retro.engine.squares import AROUND
from ishido_retro.play.oracle.hexagram import Hexagram
from ishido_retro.play.rules.game import Game

CHANGING_YIN, YANG, YIN, CHANGING_YANG = 6, 7, 8, 9
_YARROW = (CHANGING_YIN,) + (YANG,) * 5 + (YIN,) * 7 + (CHANGING_YANG,) * 3


class Answer(NamedTuple):
    question: str
    cast: tuple[int, ...]  # bottom line first

    @property
    def changing(self) -> list[int]:
        return [at for at, line in enumerate(self.cast) if line in (CHANGING_YIN, CHANGING_YANG)]

    @property
    def hexagram(self) -> Hexagram:
        return self._with_yang(YANG, CHANGING_YANG)

    @property
    def becomes(self) -> Hexagram | None:
        return self._with_yang(YANG, CHANGING_YIN) if self.changing else None

    def _with_yang(self, *yang: int) -> Hexagram:
        return hexagrams()["".join("1" if line in yang else "0" for line in self.cast)]


def consult(game: Game, question: str) -> Answer:
    """Answer a question with the 4-way that was the game's last move."""
    state = game.state
    square = state.square_of(state.placed - 1)
    five = bytes(state.board.cells[near] for near in (square, *AROUND[square]))
    digest = hashlib.sha256(game.deal.stones + five + question.encode()).digest()
    return Answer(question, tuple(_YARROW[byte % len(_YARROW)] for byte in digest[:6]))


@cache
def hexagrams() -> dict[str, Hexagram]:
    """Return the book's hexagrams by figure."""
    from ishido_retro.play.oracle.readings import BOOK  # long, and most games never need it

    return {hexagram.figure: hexagram for hexagram in BOOK}
