"""The four scorings. The engine counts their points; this is what else differs between them."""

from typing import NamedTuple

from ishido_retro.engine import scoring as engine
from ishido_retro.language.messages import tr, tr_noop


class Scoring(NamedTuple):
    name: str
    english_title: str
    engine_code: int
    points: tuple[int, ...]  # the least that one to four neighbours earn; none if 4-ways decide

    @property
    def title(self) -> str:
        return tr(self.english_title)

    @property
    def has_points(self) -> bool:
        return bool(self.points)


ANCIENT = Scoring("ancient", tr_noop("Ancient"), engine.ANCIENT, points=())
MODERN = Scoring("modern", tr_noop("Modern"), engine.MODERN, points=(1, 2, 4, 8))
DOUBLING = Scoring("doubling", tr_noop("Doubling"), engine.DOUBLING, points=(1, 2, 4, 8))
ISHUDA_SCORING = Scoring("ishuda", tr_noop("Ishuda"), engine.ISHUDA, points=(10, 25, 50, 100))

SCORING_BY_NAME = {each.name: each for each in (ANCIENT, MODERN, DOUBLING, ISHUDA_SCORING)}
