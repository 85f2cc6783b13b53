"""A game as the library keeps it: its deal, its set-up, and what then happened."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.keeping.events import (
    RESIGNS,
    Happening,
    apply,
    events_leading_to,
    has_a_move,
    split,
    without_help,
)
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Result, winner_of
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.rules.deals import Deal, deal_title


class Origin(IntEnum):
    """Where a game came from. The values are stored."""

    FIRST = 0  # dealt here, on stones that had not been seen
    REPEAT = 1  # on stones that had been seen, or from a position of another game
    GUEST = 2  # it arrived with moves
    COPY = 3  # the lesser of two copies that went different ways


class Unranked(StrEnum):
    """Why a game is unranked. The values are what the command line prints."""

    PEEK = "peek"
    GUEST = "guest"
    COPY = "copy"
    REPEAT = "repeat"
    UNDO = "undo"
    HELP = "help"
    COMPUTER = "computer"

    @property
    def title(self) -> str:  # type: ignore[override]
        """The reason in a word or two, to follow "Unranked:"."""
        return tr(_REASONS[self])


_REASONS = {
    Unranked.PEEK: tr_noop("peeked"),
    Unranked.GUEST: tr_noop("from a file"),
    Unranked.COPY: tr_noop("second copy"),
    Unranked.REPEAT: tr_noop("deal seen"),
    Unranked.UNDO: tr_noop("undo used"),
    Unranked.HELP: tr_noop("help used"),
    Unranked.COMPUTER: tr_noop("computer"),
}


def round_title(player: str) -> str:
    return tr("{name}'s round", name=player)


class Save(NamedTuple):
    """A position in a game, kept under a name."""

    name: str
    events: str  # those that lead to it
    moment: int
    day: str


class Signature(NamedTuple):
    """The name signed for a high score. The later of two stands."""

    moment: int = 0
    name: str = ""


class KeptGame(NamedTuple):
    identity: str  # the same in every copy of it
    setup: Setup
    deal: int | bytes  # its number, or else its stones
    origin: Origin
    events: str
    # These two follow from the events, and spare a list from playing every game through.
    results: tuple[Result, ...]  # one for each side that scores apart
    over: bool
    moment: int = 0  # greater for a game played later, whatever the clock said
    day: str = ""  # the player's date when it was last played, as 2026-12-25
    day_begun: str = ""
    tournament: str = ""  # the identity of the one that it is a round of
    clock_ms: int | None = None  # what remains on its clock, if it has one
    machine: str = ""  # its mode's own machine, if it is being played there
    signature: Signature = Signature()
    hidden: bool = False  # it was removed from the high scores or the standings
    saves: tuple[Save, ...] = ()

    @classmethod
    def of(cls, match: Match, identity: str, origin: Origin) -> "KeptGame":
        """Make one from a match. Of a record of Ishuda's rounds it takes the round in play."""
        setup = match.setup._replace(seats=(match.seat,)) if match.mode.has_rounds else match.setup
        events = events_leading_to(match)
        game = cls(identity, setup, match.game.deal.brief, origin, events, (), False)
        return game.with_outcome_of(match)

    def with_outcome_of(self, match: Match) -> "KeptGame":
        clock_ms = match.clock_ms if match.setup.clock else None
        return self._replace(results=match.results, over=match.game.over, clock_ms=clock_ms)

    def replayed(self) -> Match:
        """Play its events through. Raises if they are no legal game."""
        match = Match(self.setup, Deal.from_brief(self.deal), self.identity)
        for event in split(self.events):
            apply(match, event)
        if self.clock_ms is not None:
            match.clock_ms = self.clock_ms
        if self._why_not_first:
            match.marks |= Mark.PRACTICE
        if self.hidden:
            match.marks |= Mark.REMOVED
        return match

    def at(self, save: Save) -> "KeptGame":
        """Go back to one of its saves. Raises as `replayed` does."""
        if self.stands_at(save):
            return self
        earlier = self._replace(events=save.events, clock_ms=None)
        return earlier.with_outcome_of(earlier.replayed())

    @property
    def path(self) -> str:
        return without_help(self.events)

    def passed_through(self, events: str) -> bool:
        return self.path.startswith(without_help(events))

    def stands_at(self, save: Save) -> bool:
        return self.path == without_help(save.events)

    def is_same_copy(self, other: "KeptGame") -> bool:
        return self.identity == other.identity and self.path == other.path

    @property
    def is_first_copy(self) -> bool:
        return self.origin is not Origin.COPY

    @property
    def has_a_move(self) -> bool:
        return has_a_move(self.events)

    @property
    def why_unranked(self) -> Unranked | None:
        if not self.setup.has_person:
            return Unranked.COMPUTER
        if Happening.PEEK in self.events:
            return Unranked.PEEK
        if self.origin and (word := self._why_not_first):
            return word
        if Happening.UNDO in self.events:
            return Unranked.UNDO
        return Unranked.HELP if Happening.HELP in self.events else None

    @property
    def _why_not_first(self) -> Unranked | None:
        """Why its origin leaves it unranked. A tournament's round is ranked on any deal."""
        if self.origin is Origin.REPEAT:
            return None if self.tournament else Unranked.REPEAT
        return {Origin.GUEST: Unranked.GUEST, Origin.COPY: Unranked.COPY}.get(self.origin)

    @property
    def is_ranked(self) -> bool:
        return self.why_unranked is None

    @property
    def is_void(self) -> bool:
        return Happening.PEEK in self.events

    @property
    def is_alone(self) -> bool:
        return len(self.setup.seats) == 1 and not self.tournament

    @property
    def own_side(self) -> int:
        """Which of the results is the player's. In a Challenge it is the first person's."""
        return int(len(self.results) > 1 and not self.setup.seats[0].is_person)

    @property
    def result(self) -> Result:
        return self.results[self.own_side]

    @property
    def winner(self) -> int | None:
        """The seat that won a finished Challenge, or None for a draw."""
        resigner = next((seat for seat in (0, 1) if RESIGNS[seat] in self.events), None)
        return winner_of(self.setup.scoring, self.results, resigner)

    @property
    def name(self) -> str:
        """The name in the high scores: the one signed, or its players'. It may be empty."""
        is_named = any(seat.name for seat in self.setup.seats)
        return self.signature.name or (self.players if is_named else "")

    @property
    def players(self) -> str:
        return " & ".join(map(self.setup.name_of, range(len(self.setup.seats))))

    @property
    def deal_number(self) -> int | None:
        return self.deal if isinstance(self.deal, int) else None

    @property
    def title(self) -> str:
        if self.tournament:
            return round_title(self.name or self.players)
        return deal_title(self.deal_number)
