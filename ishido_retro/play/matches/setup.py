"""What is agreed before a game: the mode, the scoring, who sits where, and the clock."""

from typing import NamedTuple

from ishido_retro.language.messages import tr
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.matches.levels import ADEPT, Level
from ishido_retro.play.matches.modes import SOLITAIRE, Mode
from ishido_retro.play.rules.scorings import MODERN, Scoring


class Seat(NamedTuple):
    level: Level | None = None  # none for a person
    name: str = ""

    @property
    def is_person(self) -> bool:
        return self.level is None


class Setup(NamedTuple):
    mode: Mode = SOLITAIRE
    scoring: Scoring = MODERN
    seats: tuple[Seat, ...] = (Seat(),)
    clock: int = 0  # seconds for a tournament's round or a challenge's turn; 0 for none
    tournament: str = ""

    @classmethod
    def plain(cls, mode: Mode) -> "Setup":
        """A mode as it is played when nothing else is said."""
        other = Seat(ADEPT) if mode.computer_seats else Seat()
        seats = (Seat(), *[other] * (mode.fewest_seats - 1))
        return cls(mode, mode.own_scoring or MODERN, seats)

    def in_mode(self, mode: Mode, usual_scoring: Scoring) -> "Setup":
        """Another mode, with as much of this set-up as carries over."""
        plain = Setup.plain(mode)
        first = Seat(name=self.seats[0].name if mode.names_its_players else "")
        return plain._replace(
            scoring=mode.own_scoring or usual_scoring,
            seats=(first, *plain.seats[1:]),
        )

    @property
    def has_person(self) -> bool:
        return any(seat.is_person for seat in self.seats)

    @property
    def has_several_rounds(self) -> bool:
        return self.mode.has_rounds and len(self.seats) > 1

    def with_seat(self, index: int, seat: Seat) -> "Setup":
        return self._replace(seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def computer_may_take(self, index: int) -> bool:
        others = sum(not seat.is_person for at, seat in enumerate(self.seats) if at != index)
        return others < self.mode.computer_seats

    def name_of(self, seat: int) -> str:
        level, name = self.seats[seat]
        if name:
            return name
        if level:
            return level.title
        return tr("Player {number}", number=seat + 1) if len(self.seats) > 1 else tr("Player")

    def checked(self) -> "Setup":
        self._check_seats()
        self._check_clock()
        return self

    def _check_seats(self) -> None:
        mode, count = self.mode, len(self.seats)
        fewest, most = mode.fewest_seats, mode.most_seats
        if not fewest <= count <= most:
            span = f"{fewest}" if fewest == most else f"{fewest} to {most}"
            raise IshidoError(f'"players" must list {span} for {mode.name}, not {count}')
        if sum(not seat.is_person for seat in self.seats) > mode.computer_seats:
            if mode.computer_seats:
                raise IshidoError(f'"players": {mode.name} needs a person')
            raise IshidoError(f'"players": only people play {mode.name}')

    def _check_clock(self) -> None:
        rule = self.mode.clock
        if self.clock and not (rule and rule.shortest <= self.clock <= rule.longest):
            span = f"{rule.shortest} to {rule.longest} seconds" if rule else "0"
            raise IshidoError(f'"clock" must be {span} for {self.mode.name}, not {self.clock}')
