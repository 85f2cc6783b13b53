"""Setting up a game of any mode, on one screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from ishido_retro.play.deals import daily_deal
from ishido_retro.play.game import SCORINGS
from ishido_retro.play.setup import CLOCKS, LEVELS, MODES, PERSON, Seat, Setup
from ishido_retro.storage.scores import TOURNAMENT_PLAYERS, Table, Tournament
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens import ishuda
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, choice, titled
from ishido_retro.ui.widgets.text_box import Entry, ask_deal

if TYPE_CHECKING:
    from ishido_retro.ui.app import App

TOURNAMENT_LIMIT = 100
_CLOCKS = {"tournament": ("Game clock", 60), "challenge": ("Turn clock", 5)}  # and its step
_DEALS = _RANDOM, _DAILY, _NUMBER = "Random", "Of the day", "By number"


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

    def _set_seat(self, index: int, seat: Seat) -> None:
        seats = self.setup.seats
        self._set(seats=(*seats[:index], seat, *seats[index + 1 :]))

    def _setter(self, key: str) -> Callable[[Any], None]:
        return lambda value: self._set(**{key: value})

    def _asking(self, title: str, prompt: str, done: Callable[[str], None], name: str) -> Run:
        return lambda: self.app.open(Entry(self.app, title, prompt, done, name))

    def rows(self) -> Sequence[Row]:
        setup = self.setup
        rows = [choice("Mode", setup.mode, allowed_modes(self.app), self._set_mode, titled)]
        if setup.mode == "tournament":
            rows += self._tournament_rows()
        if setup.tournament not in self.tournaments:
            rows += self._rule_rows()
        if setup.mode != "ishuda":
            for index in range(len(setup.seats)):
                rows += self._seat_rows(index)
        return [*rows, Row("Start", self._start)]

    def _rule_rows(self) -> list[Row]:
        setup = self.setup
        rows = [choice("Scoring", setup.scoring, SCORINGS, self._setter("scoring"), titled)]
        if setup.mode in _CLOCKS:
            label, step = _CLOCKS[setup.mode]
            clocks = range(0, CLOCKS[setup.mode][1] + 1, step)
            rows.append(choice(label, setup.clock, clocks, self._setter("clock"), _clock_name))
        return [*rows, choice("Deal", self.deal, _DEALS, partial(setattr, self, "deal"))]

    def _seat_rows(self, index: int) -> list[Row]:
        def set_kind(kind: str) -> None:
            self._set_seat(index, Seat(kind))

        def set_name(name: str) -> None:
            self._set_seat(index, Seat(PERSON, name))

        setup, seat, rows = self.setup, self.setup.seats[index], []
        label = f"Player {index + 1}" if setup.alternates else "Player"
        if setup.mode != "tournament":
            needs_person = setup.mode == "cooperative" and not setup.seats[1 - index].is_person
            kinds = (PERSON,) if needs_person else (PERSON, *LEVELS)
            rows.append(choice(label, seat.kind, kinds, set_kind, titled))
        if seat.is_person and setup.mode != "solitaire":
            ask = self._asking(label, "Their name:", set_name, seat.name)
            rows.append(Row("  Name" if rows else label, ask, seat.name or "…"))
        return rows

    def _tournament_rows(self) -> list[Row]:
        name, set_name = self.setup.tournament, self._setter("tournament")
        known = name if name in self.tournaments else ""
        events = ("", *self.tournaments)
        rows = [choice("Event", known, events, set_name, lambda event: event or "A new one")]
        if not known:
            ask = self._asking("Tournament", "Its name:", set_name, name)
            rows.append(Row("  Name", ask, name or self._suggested_name()))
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
