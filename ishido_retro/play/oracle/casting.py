"""The Oracle: a 4-way casts six lines, and the lines name a hexagram of the I Ching."""

import hashlib
from functools import cache
from typing import NamedTuple

from ishido_retro.engine.squares import AROUND
from ishido_retro.play.rules.game import Game

CHANGING_YIN, YANG, YIN, CHANGING_YANG = 6, 7, 8, 9
_YARROW = (CHANGING_YIN,) + (YANG,) * 5 + (YIN,) * 7 + (CHANGING_YANG,) * 3
_TRIGRAMS = {
    "111": "Heaven", "000": "Earth", "100": "Thunder", "010": "Water",
    "001": "Mountain", "011": "Wind", "101": "Fire", "110": "Lake",
}  # fmt: skip


class Hexagram(NamedTuple):
    number: int
    figure: str  # bottom line first; 1 is yang
    name: str
    reading: str
    lines: tuple[str, ...]  # what each line says when it changes

    @property
    def trigrams(self) -> str:
        return f"{_TRIGRAMS[self.figure[3:]]} over {_TRIGRAMS[self.figure[:3]]}"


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
    from ishido_retro.play.oracle.readings import READINGS  # long, and most games never need it

    book = {}
    for passage in READINGS.strip().split("\n\n"):
        heading, reading, *lines = passage.split("\n")
        number, figure, name = heading.split(" ", 2)
        book[figure] = Hexagram(int(number), figure, name, reading, tuple(lines))
    return book
