"""The four scorings. The engine counts their points; this is what else differs between them."""

from typing import NamedTuple

from ishido_retro.engine import scoring as engine


class Scoring(NamedTuple):
    name: str
    title: str
    engine_code: int
    points: tuple[int, ...]  # the least that one to four neighbours earn; none if 4-ways decide

    @property
    def has_points(self) -> bool:
        return bool(self.points)


ANCIENT = Scoring("ancient", "Ancient", engine.ANCIENT, points=())
MODERN = Scoring("modern", "Modern", engine.MODERN, points=(1, 2, 4, 8))
DOUBLING = Scoring("doubling", "Doubling", engine.DOUBLING, points=(1, 2, 4, 8))
ISHUDA_SCORING = Scoring("ishuda", "Ishuda", engine.ISHUDA, points=(10, 25, 50, 100))

SCORING_BY_NAME = {each.name: each for each in (ANCIENT, MODERN, DOUBLING, ISHUDA_SCORING)}
