"""The computer's levels."""

from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop


class Level(NamedTuple):
    name: str
    english_title: str
    rank: int  # its place in the engine's tables of styles
    accuracy: int  # its mean in the review, from `make bench ARGS=coach`

    @property
    def title(self) -> str:
        return tr(self.english_title)


NOVICE = Level("novice", tr_noop("Novice"), rank=0, accuracy=46)
ADEPT = Level("adept", tr_noop("Adept"), rank=1, accuracy=65)
MASTER = Level("master", tr_noop("Master"), rank=2, accuracy=99)

LEVEL_BY_NAME = {each.name: each for each in (NOVICE, ADEPT, MASTER)}
