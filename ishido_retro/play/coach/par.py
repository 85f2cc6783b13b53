"""What each level of the computer makes of a deal, worked out a step at a time."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from ishido_retro.play.coach.computer import Thought
from ishido_retro.play.keeping.ranking import merit
from ishido_retro.play.matches.levels import LEVEL_BY_NAME, Level
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Result
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.scorings import Scoring


class Par:
    """Each level's game on one deal.

    Alone, a level chooses the same squares under every scoring, so one Par serves them all.
    """

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self.moves: dict[Level, list[str]] = {level: [] for level in LEVEL_BY_NAME.values()}
        self._finished: list[Level] = []
        self._results: dict[tuple[Level, Scoring], Result] = {}
        self.steps = self._work()

    @property
    def done(self) -> bool:
        return len(self._finished) == len(LEVEL_BY_NAME)

    def finish(self) -> None:
        for _ in self.steps:
            pass

    def results(self, scoring: Scoring) -> dict[Level, Result]:
        """Give the result of each level that has finished."""
        for level in self._finished:
            if (level, scoring) not in self._results:
                match = Match(Setup(scoring=scoring), self._deal)
                for square in self.moves[level]:
                    match.place(square)
                self._results[level, scoring] = match.result
        return {level: self._results[level, scoring] for level in self._finished}

    def _work(self) -> Iterator[None]:
        for level in LEVEL_BY_NAME.values():
            match = Match(Setup(), self._deal)
            while not match.game.over:
                thought = Thought.about(match, level)
                yield
                while (square := thought.step()) is None:
                    yield
                match.place(square)
                self.moves[level].append(square)
            self._finished.append(level)


def may_beat_a_level(match: Match) -> bool:
    """Tell whether it is a person's game, alone and with no paid help."""
    is_alone = len(match.setup.seats) == 1 and match.has_person
    return is_alone and not match.marks & (Mark.ASSISTED | Mark.PEEKED)


def levels_beaten(match: Match, par: Mapping[Level, Result]) -> list[Level]:
    if not may_beat_a_level(match):
        return []
    scoring = match.setup.scoring
    own = merit(scoring, match.result)
    return [level for level, result in par.items() if own > merit(scoring, result)]


@lru_cache(maxsize=16)
def par_of(deal: Deal) -> Par:
    """Return a deal's Par, which all games on that deal share."""
    return Par(deal)
