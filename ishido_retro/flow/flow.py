"""The one owner of a game's life. Nothing else starts, stores, marks, ends or ranks a game."""

import hashlib
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ishido_retro.flow.notices import Notices
from ishido_retro.flow.preferences import Preferences
from ishido_retro.flow.settings import ALL_MODES
from ishido_retro.flow.stonesets import Stonesets
from ishido_retro.flow.tables import Standing, Tables
from ishido_retro.flow.world import World
from ishido_retro.machines.machine import Machine
from ishido_retro.play import oracle
from ishido_retro.play.deals import Deal, deal_meant
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.levels import MASTER
from ishido_retro.play.marks import Help
from ishido_retro.play.match import Match, Stop
from ishido_retro.play.modes import Mode
from ishido_retro.play.notation import NAME_LIMIT
from ishido_retro.play.ranking import Table, Tournament
from ishido_retro.play.records import to_record
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.storage import backup
from ishido_retro.storage.player_data import PlayerData
from ishido_retro.storage.stores import Store
from ishido_retro.storage.trouble import Unsaved

TOURNAMENT_PLAYERS = 200
KIOSK_TOURNAMENTS = 100


class Move(NamedTuple):
    neighbours: int
    answer: oracle.Answer | None = None  # if it was the 4-way that a question waited for


class ClockChange(Enum):
    NONE = auto()
    TICKED = auto()
    RAN_OUT = auto()


class Greeting(NamedTuple):
    """What is due the first time that a result is seen."""

    asks_name: bool = False
    fireworks: bool = False


class Flow:
    def __init__(self, store: Store, world: World | None = None, kiosk: bool = False) -> None:
        self.world = world or World()
        self.kiosk = kiosk
        self.notices = Notices()
        self._data = PlayerData(store, self.notices.report)
        self.preferences = Preferences(self._data, self.notices, kiosk)
        self.tables = Tables(self._data.scores, self.world)
        self.journal = self._data.journal
        self.saves = self._data.saves
        self.standing = Standing()
        self._match: Match | None = None
        self._greeted = False

    @property
    def match(self) -> Match:
        """The game on the table."""
        assert self._match, "no game has been opened"
        return self._match

    @property
    def cannot_save(self) -> bool:
        return self._data.documents.failing

    def stonesets(self, machine: Machine) -> Stonesets:
        return Stonesets(machine, self._data.stonesets)

    # Starting

    @property
    def allowed_modes(self) -> tuple[Mode, ...]:
        return self.preferences.settings.kiosk_modes if self.kiosk else ALL_MODES

    def quick_setup(self) -> Setup:
        """What New game plays, with no questions asked."""
        plain = Setup.plain(self.allowed_modes[0])
        if plain.mode.names_its_players:
            return plain
        return plain._replace(scoring=self.preferences.settings.setup.scoring)

    def setup_for_another(self) -> Setup:
        """A tournament has its one deal, so any other deal is a game of Solitaire."""
        setup = self.match.setup
        return Setup(scoring=setup.scoring) if setup.mode.has_events else setup

    def start(self, setup: Setup, deal: int | None = None) -> None:
        """A new game: on a numbered deal, on the DAILY one, or with none given on a random one."""
        self.open(Match(setup, Deal.numbered(self._deal_number(deal))))

    def start_again(self) -> None:
        self.open(Match(self.setup_for_another(), self.match.game.deal))

    def start_round(self, setup: Setup, player: str, deal: int | None = None) -> None:
        """A round of the tournament that `setup` names. If it is new, it gets this deal."""
        scores = self._data.scores
        tournament = scores.tournament(setup.tournament)
        if tournament is None:
            if self.kiosk and len(scores.tournaments()) >= KIOSK_TOURNAMENTS:
                raise IshidoError(
                    f"There are {KIOSK_TOURNAMENTS} tournaments already. Please join one."
                )
            tournament = Tournament(setup._replace(seats=(Seat(),)), self._deal_number(deal))
            scores.add_tournament(tournament)
        if len(self.tables.best(Table.of(tournament.setup))) >= TOURNAMENT_PLAYERS:
            raise IshidoError(f"This tournament is full: it has had {TOURNAMENT_PLAYERS} players.")
        self.start(tournament.setup.with_seat(0, Seat(name=player)), tournament.deal)

    def play_again(self) -> None:
        """Ishuda's next player takes the same tiles; after the last, all play with new ones."""
        if following := self.match.next_round(""):
            self.open(following)
        else:
            self.start(self.match.setup)

    def demonstration(self) -> Match:
        """A game for the master to be watched in. It is never stored."""
        return Match(Setup(seats=(Seat(MASTER),)), Deal.numbered(self.world.random_deal()))

    def _deal_number(self, deal: int | None) -> int:
        return self.world.random_deal() if deal is None else deal_meant(deal, self.world.today())

    def game_to_continue(self) -> Match | None:
        return self.saves.current()

    def open(self, match: Match) -> None:
        """Put a game on the table."""
        match.identity = match.identity or self.world.new_identity()
        if not match.game.over:
            self._put_aside_current(match)
            self.saves.keep_current(match)
        self._match, self.standing, self._greeted = match, Standing(), False

    def _put_aside_current(self, match: Match) -> None:
        current = None if self.kiosk else self.saves.current()
        if current and current.game.moves and to_record(current) != to_record(match):
            self.saves.put_aside(current, "Last unfinished game", self.world.day())

    # Playing

    def place(self, square: str) -> Move:
        neighbours = self.match.place(square)
        answer = self._answer_question() if neighbours == 4 else None
        self._settle()
        return Move(neighbours, answer)

    def run_clock(self, elapsed_ms: int) -> ClockChange:
        seconds = self.match.seconds_left
        if self.match.run_clock(elapsed_ms):
            self._settle()
            return ClockChange.RAN_OUT
        if seconds == self.match.seconds_left:
            return ClockChange.NONE
        self._keep()  # or closing the game would buy time
        return ClockChange.TICKED

    def has_paid_for(self, wanted: Help) -> bool:
        return wanted.cost in self.match.marks

    def pay_for(self, wanted: Help) -> None:
        if not self.has_paid_for(wanted):
            self.match.marks |= wanted.cost
            self.saves.spread_marks(self.match)
        self._keep()

    def undo(self) -> None:
        self.pay_for(Help.UNDO)
        self.match.undo()
        self._keep()

    def redo(self) -> None:
        self.match.redo()
        self._settle()

    def resign(self) -> None:
        self.match.stop(Stop.RESIGNED)
        self._settle()

    def ask_oracle(self, question: str) -> None:
        if self.kiosk:
            # The cast still depends on it, but the next visitor can never read it.
            question = hashlib.sha256((self.match.identity + question).encode()).hexdigest()
        self.match.question = question
        self._keep()

    def _answer_question(self) -> oracle.Answer | None:
        question, self.match.question = self.match.question, None
        if question is None:
            return None
        answer = oracle.consult(self.match.game, question)
        if self.kiosk:
            return answer._replace(question="")
        self.journal.add(answer, self.world.day(), self.world.now_ms())
        return answer

    # Keeping

    def save_as(self, name: str) -> Unsaved | None:
        return self.saves.save(name, self.match, self.world.day())

    def _keep(self) -> None:
        if not self.match.game.over:
            self.saves.keep_current(self.match)

    def make_backup(self) -> bytes:
        return backup.pack(self._data.documents)

    def read_backup(self, path: Path) -> bytes:
        with path.open("rb") as file:
            return file.read(backup.BACKUP_LIMIT + 1)

    def restore(self, data: bytes) -> str:
        report = backup.unpack(self._data.documents, data)
        self.preferences.read_again()
        return report

    def forget_visitor(self) -> None:
        self.saves.drop_current()
        self.preferences.forget_visit()

    # Ending

    def _settle(self) -> None:
        """Keep the game, or rank it at once if it is over, so that closing loses nothing."""
        if not self.match.game.over:
            self._keep()
            return
        self.standing, self._greeted = self.tables.enter(self.match, self.entry_name), False
        if following := self.match.next_round(self.world.new_identity()):
            self.saves.keep_current(following)
        else:
            self.saves.drop_current()

    @property
    def entry_name(self) -> str:
        """The name that the game stands under until another is signed."""
        match, setup = self.match, self.match.setup
        if match.mode.shares_a_score:
            return f"{setup.name_of(0)} & {setup.name_of(1)}"[:NAME_LIMIT]
        return match.seat.name or self.preferences.settings.name or match.player

    def see_result(self) -> Greeting:
        greeted, self._greeted = self._greeted, True
        if greeted or not self.standing.placed:
            return Greeting()
        is_named = any(seat.name for seat in self.match.setup.seats)
        return Greeting(asks_name=not is_named, fireworks=self.standing.all_time == 1)

    def sign(self, name: str) -> None:
        if name:
            self.tables.rename(self.match, name)
            if not self.match.mode.alternates:
                self.preferences.choose(name=name)
