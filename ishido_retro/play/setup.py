"""What is agreed before a game: the mode, the scoring, who sits where, and the clock."""

from typing import NamedTuple

from ishido_retro.play.errors import IshidoError

MODES = ("solitaire", "cooperative", "tournament", "challenge", "ishuda")
LEVELS = ("novice", "adept", "master")
PERSON = "person"
ISHUDA_PLAYERS = 9

# The fewest and most seats, and the shortest and longest clock in seconds.
SEATS = {"cooperative": (2, 2), "challenge": (2, 2), "ishuda": (1, ISHUDA_PLAYERS)}
CLOCKS = {"tournament": (60, 3600), "challenge": (5, 120)}


class Seat(NamedTuple):
    kind: str = PERSON  # or one of LEVELS
    name: str = ""

    @property
    def is_person(self) -> bool:
        return self.kind == PERSON


class Setup(NamedTuple):
    mode: str = "solitaire"
    scoring: str = "modern"
    seats: tuple[Seat, ...] = (Seat(),)
    clock: int = 0  # seconds for a tournament's round or a challenge's turn; 0 for none
    tournament: str = ""

    @classmethod
    def plain(cls, mode: str) -> "Setup":
        """A mode as it is played when nothing else is said."""
        seats = (Seat(), Seat("adept"))[: SEATS.get(mode, (1, 1))[0]]
        return cls(mode, "ishuda" if mode == "ishuda" else "modern", seats)

    @property
    def alternates(self) -> bool:
        return self.mode in ("cooperative", "challenge")

    def name_of(self, seat: int) -> str:
        kind, name = self.seats[seat]
        if name or kind != PERSON:
            return name or kind.title()
        return f"Player {seat + 1}" if len(self.seats) > 1 else "Player"

    def checked(self) -> "Setup":
        fewest, most = SEATS.get(self.mode, (1, 1))
        if not fewest <= len(self.seats) <= most:
            span = f"{fewest}" if fewest == most else f"{fewest} to {most}"
            raise IshidoError(f'"players" must list {span} for {self.mode}, not {len(self.seats)}')
        people = sum(seat.is_person for seat in self.seats)
        if self.mode in ("tournament", "ishuda") and people < len(self.seats):
            raise IshidoError(f'"players": only people play {self.mode}')
        if self.mode == "cooperative" and not people:
            raise IshidoError('"players": cooperative needs a person')
        shortest, longest = CLOCKS.get(self.mode, (0, 0))
        if self.clock and not shortest <= self.clock <= longest:
            span = f"{shortest} to {longest} seconds" if longest else "0"
            raise IshidoError(f'"clock" must be {span} for {self.mode}, not {self.clock}')
        return self
