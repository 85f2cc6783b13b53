"""The computer's levels."""

from typing import NamedTuple


class Level(NamedTuple):
    name: str
    title: str
    rank: int  # its place in the engine's tables of styles
    minds_the_score: bool = False  # as a rival, it plays one way behind and another ahead


NOVICE = Level("novice", "Novice", rank=0)
ADEPT = Level("adept", "Adept", rank=1)
MASTER = Level("master", "Master", rank=2, minds_the_score=True)

LEVEL_BY_NAME = {each.name: each for each in (NOVICE, ADEPT, MASTER)}
