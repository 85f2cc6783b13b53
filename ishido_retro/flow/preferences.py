"""The settings in force: the stored ones, under those of this run, and the look that they name."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ishido_retro.flow.notice_words import (
    MissingBoard,
    MissingMachine,
    MissingStoneset,
    UnusableStoneset,
)
from ishido_retro.flow.notices import Notices
from ishido_retro.flow.settings import Settings, changes_record, read_settings, with_changes
from ishido_retro.flow.stonesets import Stonesets
from ishido_retro.graphics.pictures import StoneArt
from ishido_retro.machines.catalogue import DEFAULT_MACHINE, MACHINES
from ishido_retro.machines.machine import Machine
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.scorings import MODERN, Scoring
from ishido_retro.storage.documents import Documents
from ishido_retro.storage.settings import StoredSettings
from ishido_retro.storage.stonesets import StoredStonesets

_LOOK_KEYS = {"display", "stonesets", "boards", "other_palette", "colour_marks"}


class ChosenLook(NamedTuple):
    machine: Machine
    stoneset: str
    stones: StoneArt
    board: str
    other_palette: bool
    colour_marks: bool


class Preferences:
    def __init__(self, documents: Documents, notices: Notices, kiosk: bool) -> None:
        self._stored, self._stonesets = StoredSettings(documents), StoredStonesets(documents)
        self._notices, self._kiosk = notices, kiosk
        self.for_this_run: dict[str, Any] = {}
        self.preview: Mapping[str, Any] = {}  # changes that only the look has taken up
        self._look: ChosenLook | None = None

    @cached_property
    def settings(self) -> Settings:
        """Read the settings when first wanted, which a command that only lists never does."""
        return self.stored()

    def stored(self) -> Settings:
        settings = read_settings(self._stored.read(), self._notices.report)
        if self._kiosk:  # these have the names of the ordinary program's players
            return settings._replace(setup=Settings().setup, name=Settings().name)
        return settings

    def set_for_this_run(self, **changes: Any) -> None:
        """Apply what a flag or a link asks for, and never store it."""
        self.for_this_run |= changes
        self._apply(changes)

    def choose(self, **changes: Any) -> None:
        """Apply and store a player's choice. A kiosk's visitor makes it for the visit only."""
        if self._kiosk:
            self._apply(changes)
        else:
            self.store(**changes)

    def store(self, **changes: Any) -> None:
        """Apply and store a choice, even on a kiosk."""
        self._apply(changes)
        self._stored.update(changes_record(changes, self._stored.read()))

    def replace_stoneset(self, machine: Machine, gone: str, instead: str) -> None:
        """Choose another set if the one that has gone was chosen, in any window."""
        if any(each.stonesets.get(machine.name) == gone for each in (self.settings, self.stored())):
            self.choose(stonesets={machine.name: instead})
        self.look_again()

    def remember_setup(self, setup: Setup) -> None:
        is_for_this_game = setup.mode.own_scoring or setup.mode.has_events
        scoring = self.usual_scoring if is_for_this_game else setup.scoring
        if setup.tournament:  # this player will have had their round
            setup = setup.with_seat(0, Seat())
        self.choose(setup=setup, scoring=scoring)

    @property
    def usual_scoring(self) -> Scoring:
        scoring, last = self.settings.scoring, self.settings.setup
        return scoring or (MODERN if last.mode.own_scoring else last.scoring)

    def _apply(self, changes: dict[str, Any]) -> None:
        self.settings = with_changes(self.settings, changes)
        if _LOOK_KEYS & changes.keys():
            self.look_again()

    def set_preview(self, changes: Mapping[str, Any]) -> None:
        """Show the look that these changes would give, in place of any that was being tried."""
        if changes != self.preview:
            self.preview = changes
            self.look_again()

    def add_to_preview(self, **changes: Any) -> None:
        self.set_preview({**self.preview, **changes})

    def choose_preview(self) -> None:
        """Choose the machine on show, with whatever else was being tried."""
        changes = {"display": self.look.machine.name, **self.preview}
        self.set_preview({})
        self.choose(**changes)

    @property
    def previewed(self) -> Settings:
        """Return the settings as they would be if the preview were chosen."""
        return with_changes(self.settings, self.preview)

    def forget_visit(self) -> None:
        self.settings, self.preview = with_changes(self.stored(), self.for_this_run), {}
        self.look_again()

    def read_again(self) -> None:
        """Take up a backup's settings, but not its language over a flag's."""
        stored = self.stored()
        self.settings = stored._replace(
            display=stored.display or self.settings.display,
            language=(self.settings if "language" in self.for_this_run else stored).language,
        )
        self.look_again()

    def look_again(self) -> None:
        """Forget the look, as a set may have been changed or deleted."""
        self._look = None

    @property
    def look(self) -> ChosenLook:
        """Return what the settings name, or the defaults for whatever cannot be had.

        The choice itself stays, as it may be a later release's or be back tomorrow.
        """
        if self._look is None:
            machine = self._machine()
            stoneset, stones = self._stones(machine)
            board = self._board(machine, stoneset)
            tint, marks = self.previewed.other_palette, self.previewed.colour_marks
            self._look = ChosenLook(machine, stoneset, stones, board, tint, marks)
        return self._look

    def _machine(self) -> Machine:
        name = self.previewed.display or DEFAULT_MACHINE
        if name in MACHINES:
            return MACHINES[name]
        self._notices.report(MissingMachine(name))
        return MACHINES[DEFAULT_MACHINE]

    def _stones(self, machine: Machine) -> tuple[str, StoneArt]:
        stonesets, usual = Stonesets(machine, self._stonesets), machine.stonesets[0]
        name = self.previewed.stonesets.get(machine.name, usual)
        if stones := stonesets.art(name):
            return name, stones
        is_there = self._stonesets.is_there(machine.name, name)
        self._notices.report(UnusableStoneset(name) if is_there else MissingStoneset(name))
        return usual, stonesets.usable_art(usual)

    def _board(self, machine: Machine, stoneset: str) -> str:
        has_its_own = machine.has_a_board_for_each_set and stoneset in machine.boards
        usual = stoneset if has_its_own else machine.boards[0]
        name = (self.previewed.boards.get(machine.name) or usual).lower()
        if name in machine.boards:
            return name
        self._notices.report(MissingBoard(name))
        return usual
