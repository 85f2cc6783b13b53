"""Setting up a game of any mode, on one screen."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.play.matches.levels import LEVEL_BY_NAME, Level
from ishido_retro.play.matches.modes import Mode
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import DAILY, deal_meant
from ishido_retro.play.rules.scorings import SCORING_BY_NAME, Scoring
from ishido_retro.ui.app import App
from ishido_retro.ui.input.events import Device
from ishido_retro.ui.render.canvas import Run
from ishido_retro.ui.screens.starting.ishuda import prompts_of
from ishido_retro.ui.screens.starting.opening import (
    ask_deal,
    ask_next_player,
    start_round,
    tournament_label,
)
from ishido_retro.ui.screens.starting.setup_notes import (
    EVENT_NAME_NOTE,
    MODE_NOTES,
    NAME_NOTE,
    PLAYER_NOTES,
    SCORING_NOTES,
    clock_note,
    event_note,
)
from ishido_retro.ui.widgets.dialog import Dialog
from ishido_retro.ui.widgets.rows import Row, button, choice, title_of
from ishido_retro.ui.widgets.text_box import TextBox


class DealBy(Enum):
    CHANCE = auto()
    DATE = auto()
    ASKING = auto()


_DEAL_LABELS = {
    DealBy.CHANCE: tr_noop("Random"),
    DealBy.DATE: tr_noop("Today's"),
    DealBy.ASKING: tr_noop("By number"),
}
_DEAL_NOTES = {
    DealBy.CHANCE: tr_noop("The stones are shuffled."),
    DealBy.DATE: tr_noop("The stones that everyone gets today."),
    DealBy.ASKING: tr_noop("A number always gives the same stones."),
}
_PERSON_OR_LEVEL = (None, *LEVEL_BY_NAME.values())


def play_at_once(app: App, setup: Setup, deal: int | None = None) -> None:
    """Start a mode, asking only what it cannot do without."""
    if setup.mode.has_events:
        app.open(SetupScreen(app, setup, deal))
    else:
        prompts_of(setup.mode).start(app, setup, deal)


class SetupScreen(Dialog):
    most_rows = 9
    longest_note = 44
    prompts = tr_noop("◄► Change  A Choose  B Back")

    def __init__(self, app: App, setup: Setup | None = None, deal: int | None = None) -> None:
        super().__init__(app)
        self.title, flow = tr("Game modes"), app.flow
        self.setup = setup or app.settings.setup
        if self.setup.mode not in flow.allowed_modes:
            self.setup = Setup.plain(flow.allowed_modes[0])
        self._names = {index: seat.name for index, seat in enumerate(self.setup.seats)}
        self._as_left: dict[Mode, Setup] = {}
        self._deal: int | DealBy = DealBy.CHANCE
        if deal is not None:
            self._deal = deal_meant(deal, flow.world.today())
        has_own_scoring = self.setup.mode.own_scoring is not None
        self._scoring = flow.preferences.usual_scoring if has_own_scoring else self.setup.scoring
        self._events = flow.tournaments.open_to_all()
        self._event = flow.tournaments.named_in(self.setup)
        self._suggested_name = flow.tournaments.suggested_name()
        if self._event is None:  # the last one played has been closed
            self.setup = self.setup._replace(tournament="")
        if app.device is not Device.FINGER:  # whose tall rows would scroll Mode out of sight
            self.move_to(-1)

    def _set_mode(self, mode: Mode) -> None:
        self._as_left[self.setup.mode] = self.setup
        self.setup = self._as_left.get(mode) or self.setup.in_mode(mode, self._scoring)
        if not mode.own_scoring:
            self._set_scoring(self._scoring)
        self._name_the_people()

    def _name_the_people(self) -> None:
        """Give the seats their names again, after a mode or a player that had no use for them."""
        for index, seat in enumerate(self.setup.seats):
            if seat.is_person and self.setup.mode.names_its_players:
                self.setup = self.setup.with_seat(index, Seat(name=self._names.get(index, "")))

    def _set_scoring(self, scoring: Scoring) -> None:
        self.setup = self.setup._replace(scoring=scoring)
        if not self.setup.mode.own_scoring:
            self._scoring = scoring

    def _set_clock(self, seconds: int) -> None:
        self.setup = self.setup._replace(clock=seconds)

    def _join(self, event: Tournament | None) -> None:
        self._event = event
        self.setup = self.setup._replace(tournament="")

    def _name_event(self, name: str) -> None:
        """Name the tournament, or join the open one that has this name."""
        self.setup = self.setup._replace(tournament=name)
        self._event = self.app.flow.tournaments.named_in(self.setup)

    def _set_deal(self, deal: int | DealBy) -> None:
        self._deal = deal

    def _asking(self, title: str, prompt: str, done: Callable[[str], None], name: str) -> Run:
        return lambda: self.app.open(TextBox(self.app, title, prompt, done, name))

    @property
    def _joins_an_event(self) -> bool:
        return self.setup.mode.has_events and self._event is not None

    def rows(self) -> Sequence[Row]:
        mode = self.setup.mode
        rows = [
            choice(
                "mode",
                tr("Mode"),
                mode,
                self.app.flow.allowed_modes,
                self._set_mode,
                title_of,
                tr(MODE_NOTES[mode]),
            )
        ]
        if mode.has_events:
            rows += self._event_rows()
        if not self._joins_an_event:
            rows += self._rule_rows()
        if not prompts_of(mode).asks_who_plays:
            for index in range(len(self.setup.seats)):
                rows += self._seat_rows(index)
        return [
            *rows,
            button("start", tr("Start"), self._start)._replace(note=tr(MODE_NOTES[mode])),
        ]

    def _rule_rows(self) -> list[Row]:
        setup, scorings = self.setup, list(SCORING_BY_NAME.values())
        note = tr(SCORING_NOTES[setup.scoring])
        rows = [
            choice(
                "scoring", tr("Scoring"), setup.scoring, scorings, self._set_scoring, title_of, note
            )
        ]
        if rule := setup.mode.clock:
            clocks = range(0, rule.longest + 1, rule.step)
            note = clock_note(rule, setup.clock)
            rows.append(
                choice(
                    "clock", rule.title, setup.clock, clocks, self._set_clock, _clock_label, note
                )
            )
        note = tr(_DEAL_NOTES[self._deal if isinstance(self._deal, DealBy) else DealBy.ASKING])
        return [
            *rows,
            choice("deal", tr("Deal"), self._deal, list(DealBy), self._set_deal, _deal_label, note),
        ]

    def _seat_rows(self, index: int) -> list[Row]:
        def set_level(level: Level | None) -> None:
            self.setup = self.setup.with_seat(index, Seat(level))
            self._name_the_people()

        def set_name(name: str) -> None:
            self._names[index] = name
            self._name_the_people()

        mode, seat, rows = self.setup.mode, self.setup.seats[index], []
        label = tr("Player {number}", number=index + 1) if mode.alternates else tr("Player")
        if mode.computer_seats:
            levels = _PERSON_OR_LEVEL if self.setup.computer_may_take(index) else (None,)
            note = tr(PLAYER_NOTES[seat.level])
            rows.append(
                choice(
                    f"player-{index + 1}", label, seat.level, levels, set_level, _player_label, note
                )
            )
        if seat.is_person and mode.names_its_players:
            ask = self._asking(label, tr("Player's name:"), set_name, seat.name)
            rows.append(
                Row(
                    f"name-{index + 1}",
                    "  " + tr("Name") if rows else label,
                    ask,
                    seat.name or tr("Enter…"),
                    note=tr(NAME_NOTE),
                )
            )
        return rows

    def _event_rows(self) -> list[Row]:
        joined = self._event
        label = partial(tournament_label, among=self._events)
        events, note = (None, *self._events), event_note(joined is not None)
        rows = [choice("event", tr("Event"), joined, events, self._join, label, note)]
        if not joined:
            ask = self._asking(
                tr("Tournament"), tr("Its name:"), self._name_event, self.setup.tournament
            )
            name = self.setup.tournament or self._suggested_name
            rows.append(Row("name", "  " + tr("Name"), ask, name, note=tr(EVENT_NAME_NOTE)))
        return rows

    def _start(self) -> None:
        if self._joins_an_event or self._deal is DealBy.CHANCE:
            self._start_on(None)
        elif self._deal is DealBy.DATE:
            self._start_on(DAILY)
        elif self._deal is DealBy.ASKING:
            ask_deal(self.app, self._start_on)
        else:
            self._start_on(self._deal)

    def _start_on(self, deal: int | None) -> None:
        app, setup = self.app, self.setup
        if not setup.mode.has_events:
            app.flow.preferences.remember_setup(setup)
            play_at_once(app, setup, deal)
            return
        tournament = self._event or app.flow.tournament_for(setup, deal)
        app.flow.preferences.remember_setup(tournament.setup)
        if setup.seats[0].name:
            start_round(app, tournament, setup.seats[0].name)
        else:
            ask_next_player(app, tournament, tr("Who plays?"))


def _deal_label(deal: int | DealBy) -> str:
    return tr(_DEAL_LABELS[deal]) if isinstance(deal, DealBy) else str(deal)


def _player_label(level: Level | None) -> str:
    return level.title if level else tr("Person")


def _clock_label(seconds: int) -> str:
    if not seconds:
        return tr("None")
    return (
        tr("{seconds} s", seconds=seconds)
        if seconds % 60
        else tr("{minutes} min", minutes=seconds // 60)
    )
