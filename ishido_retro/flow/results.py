"""What follows from a game's end: its entry and name, Ishuda's Hi, and fireworks."""

from enum import Enum, auto

from ishido_retro.flow.preferences import Preferences
from ishido_retro.flow.tables import Tables
from ishido_retro.play.match import Match
from ishido_retro.play.notation import NAME_LIMIT
from ishido_retro.play.ranking import Table
from ishido_retro.play.scorings import Scoring
from ishido_retro.storage.histories import Histories


class Feat(Enum):
    """What fireworks are for."""

    NEW_BEST = auto()
    FIRST_EMPTY_POUCH = auto()


class Results:
    def __init__(self, tables: Tables, histories: Histories, preferences: Preferences) -> None:
        self._tables, self._histories, self._preferences = tables, histories, preferences
        self._highs: dict[str, tuple[Scoring, int]] = {}  # by game, since the program started

    def enter(self, match: Match) -> None:
        """Bring its entry up to date. It has no name until one is given for this game."""
        if match.setup.tournament:
            name = self._tables.free_name_in(Table.of(match.setup), match.player)
        else:
            is_named = any(seat.name for seat in match.setup.seats)
            name = self.suggested_name(match) if is_named else ""
        self._tables.enter(match, name)

    def note_end(self, match: Match) -> None:
        self.enter(match)
        if match.marks or not match.has_person:
            return
        if match.mode.has_ishuda_prompts:
            self._highs[match.identity] = (match.setup.scoring, match.game.score)
        if match.game.left == 0 and self._histories.first_empty_pouch() is None:
            had_one = self._tables.has_an_empty_pouch(but_for=match.identity)  # under version 1
            self._histories.note_first_empty_pouch("" if had_one else match.identity)

    def note_mark(self, match: Match) -> None:
        self._highs.pop(match.identity, None)
        if self._tables.entry_of(match):
            self.enter(match)

    def high_score(self, match: Match) -> int:
        """It follows the game in play as soon as that passes it."""
        scores = [
            score for scoring, score in self._highs.values() if scoring == match.setup.scoring
        ]
        if match.may_rank and not match.game.over:
            scores.append(match.game.score)
        return max(scores, default=0)

    def feat(self, match: Match) -> Feat | None:
        if self._tables.is_new_best(match):
            return Feat.NEW_BEST
        if self._histories.first_empty_pouch() == match.identity and not match.marks:
            return Feat.FIRST_EMPTY_POUCH
        return None

    def waits_for_a_name(self, match: Match) -> bool:
        entry = self._tables.entry_of(match)
        return bool(entry and not entry.name and self._tables.standing_of(match).placed)

    def suggested_name(self, match: Match) -> str:
        if match.mode.shares_a_score:
            return f"{match.setup.name_of(0)} & {match.setup.name_of(1)}"[:NAME_LIMIT]
        return match.seat.name or self._preferences.settings.name or match.player

    def sign(self, match: Match, name: str) -> None:
        if name:
            self._tables.rename(Table.of(match.setup), match.identity, name)
            if not match.mode.alternates:
                self._preferences.choose(name=name)
