"""The groups that kept games fall into. Each has room for its latest, and crowds out no other."""

from collections import Counter
from enum import Enum, auto

from ishido_retro.play.kept_game import KeptGame

KEPT_GAMES = 20


class Group(Enum):
    UNFINISHED = auto()
    RESULT_UNSEEN = auto()
    SEATED = auto()  # no move yet, but it holds names or a place in a tournament
    BLANK = auto()  # kept only while it is on the table, so that a reload comes back to it

    @classmethod
    def of(cls, game: KeptGame) -> "Group":
        if game.over:
            return cls.RESULT_UNSEEN
        if game.is_begun:
            return cls.UNFINISHED
        has_names = any(seat.name for seat in game.setup.seats)
        return cls.SEATED if has_names or game.setup.tournament else cls.BLANK

    @property
    def room(self) -> int:
        return 0 if self is Group.BLANK else KEPT_GAMES


def overflow(games: dict[str, KeptGame]) -> list[str]:
    """Of games listed the latest first, the keys of those that there is no room for."""
    counts: Counter[Group] = Counter()
    keys = []
    for key, game in games.items():
        group = Group.of(game)
        counts[group] += 1
        if counts[group] > group.room:
            keys.append(key)
    return keys
