"""Setting up a game of any mode, on one screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from ishido_retro.play.deals import daily_deal
from ishido_retro.play.game import SCORINGS
from ishido_retro.play.setup import LEVELS, MODES, PERSON, Seat, Setup
from ishido_retro.storage.scores import TOURNAMENT_PLAYERS, Table, Tournament
from ishido_retro.ui.dialog import Dialog
from ishido_retro.ui.screens import ishuda
from ishido_retro.ui.screens.entry import Entry, ask_deal
from ishido_retro.ui.widgets import Row, choice, titled

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

TOURNAMENT_LIMIT = 100
_CLOCKS = {
    "tournament": (0, *range(60, 3601, 60)),
    "challenge": (0, *range(5, 121, 5)),
}
_RANDOM, _DAILY, _NUMBER = "Random", "Of the day", "By number"


def allowed_modes(app: "App") -> tuple[str, ...]:
    return app.settings.kiosk_modes if app.home.kiosk else MODES


def play_at_once(app: "App", setup: Setup, deal: int | None = None) -> None:
    """Start a mode, asking only what it cannot do without."""
    if setup.mode == "tournament":
        app.open(SetupScreen(app, setup, deal))
    elif setup.mode == "ishuda":
        ishuda.ask_solitaire_or_tournament(app, setup.scoring, deal)
    else:
        app.start(setup, deal)


def start_round(app: "App", tournament: Tournament, player: str) -> None:
    if len(app.library.scores.entries(Table.of(tournament.setup))) >= TOURNAMENT_PLAYERS:
        app.tell(f"This tournament is full: it has had {TOURNAMENT_PLAYERS} players.")
    else:
        app.start(tournament.setup._replace(seats=(Seat(PERSON, player),)), tournament.deal)


class SetupScreen(Dialog):
    title = "New game"
    prompts = "◄► Change  A Choose  B Back"

    def __init__(self, app: "App", setup: Setup | None = None, deal: int | None = None) -> None:
        super().__init__(app)
        self.setup = setup or app.settings.setup
        if self.setup.mode not in allowed_modes(app):
            self.setup = Setup.plain(allowed_modes(app)[0])
        self.deal: int | str = _RANDOM if deal is None else deal
        self.tournaments = {
            each.setup.tournament: each for each in app.library.scores.tournaments()
        }
        self.chosen = -1

    def _set(self, **changes: Any) -> None:
        self.setup = self.setup._replace(**changes)

    def _set_mode(self, mode: str) -> None:
        plain, was = Setup.plain(mode), self.setup
        scoring = plain.scoring if "ishuda" in (mode, was.mode) else was.scoring
        first = Seat(PERSON, was.seats[0].name)
        self.setup = plain._replace(scoring=scoring, seats=(first, *plain.seats[1:]))

    def _set_seat(self, index: int, **changes: Any) -> None:
        seats = list(self.setup.seats)
        seats[index] = seats[index]._replace(**changes)
        self._set(seats=tuple(seats))

    def rows(self) -> Sequence[Row]:
        setup = self.setup
        rows = [choice("Mode", setup.mode, allowed_modes(self.app), self._set_mode, titled)]
        if setup.mode == "tournament":
            rows += self._tournament_rows()
        if setup.tournament not in self.tournaments:
            rows.append(
                choice("Scoring", setup.scoring, SCORINGS, lambda s: self._set(scoring=s), titled)
            )
            if setup.mode in _CLOCKS:
                label = "Turn clock" if setup.mode == "challenge" else "Game clock"
                rows.append(
                    choice(
                        label,
                        setup.clock,
                        _CLOCKS[setup.mode],
                        lambda c: self._set(clock=c),
                        _clock_name,
                    )
                )
            rows.append(
                choice(
                    "Deal", self.deal, (_RANDOM, _DAILY, _NUMBER), partial(setattr, self, "deal")
                )
            )
        if setup.mode != "ishuda":
            for index in range(len(setup.seats)):
                rows += self._seat_rows(index)
        return [*rows, Row("Start", self._start)]

    def _seat_rows(self, index: int) -> list[Row]:
        setup, seat = self.setup, self.setup.seats[index]
        label = f"Player {index + 1}" if setup.alternates else "Player"
        needs_person = setup.mode == "cooperative" and not setup.seats[1 - index].is_person
        kinds = (PERSON,) if needs_person else (PERSON, *LEVELS)
        rows = []
        if setup.mode != "tournament":
            rows.append(
                choice(
                    label,
                    seat.kind,
                    kinds,
                    lambda k: self._set_seat(index, kind=k, name=""),
                    titled,
                )
            )
        if seat.is_person and setup.mode != "solitaire":
            entry = partial(
                Entry,
                self.app,
                label,
                "Their name:",
                lambda n: self._set_seat(index, name=n),
                seat.name,
            )
            rows.append(
                Row("  Name" if rows else label, lambda: self.app.open(entry()), seat.name or "…")
            )
        return rows

    def _tournament_rows(self) -> list[Row]:
        name = self.setup.tournament
        known = name if name in self.tournaments else ""
        rows = [
            choice(
                "Event",
                known,
                ("", *self.tournaments),
                lambda t: self._set(tournament=t),
                lambda t: t or "A new one",
            )
        ]
        if not known:
            entry = partial(
                Entry, self.app, "Tournament", "Its name:", lambda t: self._set(tournament=t), name
            )
            rows.append(
                Row("  Name", lambda: self.app.open(entry()), name or self._suggested_name())
            )
        return rows

    def _suggested_name(self) -> str:
        names = (f"Tournament {number}" for number in range(1, len(self.tournaments) + 2))
        return next(name for name in names if name not in self.tournaments)

    def _start(self) -> None:
        if self.setup.tournament in self.tournaments or self.deal == _RANDOM:
            self._start_on(self.app.home.new_deal())
        elif self.deal == _NUMBER:
            ask_deal(self.app, self._start_on)
        else:
            self._start_on(
                daily_deal(self.app.home.today()) if self.deal == _DAILY else int(self.deal)
            )

    def _start_on(self, deal: int) -> None:
        app, setup = self.app, self.setup
        if setup.mode == "tournament":
            setup = setup._replace(tournament=setup.tournament or self._suggested_name())
        app.change(setup=setup)
        if setup.mode != "tournament":
            play_at_once(app, setup, deal)
            return
        tournament = app.library.scores.tournament(setup.tournament)
        if tournament is None:
            if app.home.kiosk and len(self.tournaments) >= TOURNAMENT_LIMIT:
                app.tell(f"There are {TOURNAMENT_LIMIT} tournaments already. Please join one.")
                return
            tournament = Tournament(setup._replace(seats=(Seat(),)), deal)
            app.library.scores.found(tournament)
        start_round(app, tournament, setup.seats[0].name)


def _clock_name(seconds: int) -> str:
    if not seconds:
        return "None"
    return f"{seconds} s" if seconds % 60 else f"{seconds // 60} min"
