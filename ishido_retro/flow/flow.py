"""The one owner of a game's life. Nothing else starts, stores, marks, ends or ranks a game."""

import hashlib
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from ishido_retro.flow.backups import Backups
from ishido_retro.flow.daily_deals import DailyDeals
from ishido_retro.flow.finder import Finder
from ishido_retro.flow.housekeeper import Housekeeper
from ishido_retro.flow.ishuda_rounds import IshudaRounds
from ishido_retro.flow.keeper import GoingBackError, Keeper
from ishido_retro.flow.logbook import Logbook
from ishido_retro.flow.notices import Notices
from ishido_retro.flow.preferences import Preferences
from ishido_retro.flow.puzzle_book import PuzzleBook
from ishido_retro.flow.questions import Questions
from ishido_retro.flow.results import Feat, Results
from ishido_retro.flow.seen_deals import SeenDeals
from ishido_retro.flow.settings import ALL_MODES
from ishido_retro.flow.stonesets import Stonesets
from ishido_retro.flow.tables import Tables
from ishido_retro.flow.tournaments import Tournaments
from ishido_retro.flow.world import World
from ishido_retro.machines.machine import Machine
from ishido_retro.play.deals import Deal, deal_meant
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.kept_game import KeptGame
from ishido_retro.play.levels import MASTER
from ishido_retro.play.marks import Help, Mark
from ishido_retro.play.match import Match
from ishido_retro.play.modes import Mode
from ishido_retro.play.oracle import Answer
from ishido_retro.play.ranking import Table
from ishido_retro.play.records import to_record
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.storage.player_data import PlayerData
from ishido_retro.storage.stores import MemoryStore, Store
from ishido_retro.storage.trouble import Unsaved

_RETRY_EVERY_MS = 1000
_ROUND_OF_NO_TOURNAMENT = (
    "No tournament here has this round's name, deal and rules, so this round is practice."
)


class Move(NamedTuple):
    neighbours: int
    answer: Answer | None = None  # if it was the 4-way that a question waited for


class ClockChange(Enum):
    NONE = auto()
    TICKED = auto()
    RAN_OUT = auto()


class Flow:
    """Whatever changes the game on the table may raise GoingBackError, and then changes nothing."""

    def __init__(self, store: Store, world: World | None = None, kiosk: bool = False) -> None:
        self.world = world or World()
        self.kiosk = kiosk
        self.notices = Notices()
        self._data = PlayerData(store, self.notices.report)
        self.preferences = Preferences(self._data, self.notices, kiosk)
        self.backups = Backups(self._data, self.preferences)
        self.tables = Tables(self._data.scores, self._data.histories, self.world, kiosk)
        self.journal = self._data.journal
        self.saves = self._data.saves
        self._tournaments = Tournaments(self._data.scores, self.tables, kiosk)
        self._results = Results(self.tables, self._data.histories, self.preferences)
        self._since_retry_ms = 0
        self._clear_table()

    def _clear_table(self) -> None:
        # Of a visitor, a kiosk stores only what a game needs to outlast a power cut.
        private = PlayerData(MemoryStore(), self.notices.report) if self.kiosk else self._data
        games = self._data.kiosks_games if self.kiosk else self._data.games
        journal = self._data.kiosks_journal if self.kiosk else self._data.journal
        self._histories = private.histories
        self._keeper = Keeper(games, private.saves, private.histories, self.tables, self.world)
        self._housekeeper = Housekeeper(self._keeper, private.histories, self.tables, self.kiosk)
        self.ishuda_rounds = IshudaRounds(self._keeper, self.notices)
        self._seen_deals = SeenDeals(self._keeper, private.histories, self.notices)
        self.logbook = Logbook(private.histories, private.scores, self.notices, self.world)
        self.daily_deals = DailyDeals(private.histories, self.world)
        self.find = Finder(self._keeper, self.tables, self.daily_deals, self.world)
        self._questions = Questions(journal, self.world, self.kiosk)
        self.puzzles = PuzzleBook(private.ticks)
        self._match: Match | None = None
        self._kept_machine = ""

    @property
    def match(self) -> Match:
        """The game on the table."""
        assert self._match, "no game has been opened"
        return self._match

    @property
    def last_match(self) -> Match | None:
        """The game on the table, if one has been opened."""
        return self._match

    def stonesets(self, machine: Machine) -> Stonesets:
        return Stonesets(machine, self._data.stonesets)

    # Starting

    def is_new_player(self) -> bool:
        """Someone to offer the tutorial to. On a kiosk each visitor is one."""
        has_begun = any(game.is_begun for game in self.find.kept_games().values())
        return not has_begun and self._histories.is_blank()

    def note_lesson_offered(self) -> None:
        self._histories.note_lesson()

    @property
    def allowed_modes(self) -> tuple[Mode, ...]:
        return self.preferences.settings.kiosk_modes if self.kiosk else ALL_MODES

    def quick_setup(self) -> Setup:
        """What New game plays, with no questions asked."""
        plain = Setup.plain(self.allowed_modes[0])
        if plain.mode.names_its_players:
            return plain
        return plain._replace(scoring=self.preferences.usual_scoring)

    def setup_for_another(self) -> Setup:
        """A tournament has its one deal, so any other deal is a game of Solitaire."""
        setup = self.match.setup
        return Setup(scoring=self.preferences.usual_scoring) if setup.mode.has_events else setup

    def start(self, setup: Setup, deal: int | None = None) -> None:
        """A new game: on a numbered deal, on the DAILY one, or with none given on a random one."""
        self._begin(Match(setup, Deal.numbered(self._deal_number(deal))))

    @property
    def may_start_again(self) -> bool:
        """A contest's deal is not for practice while others have still to play it."""
        match = self.match
        is_last_round_open = bool(match.earlier) and not match.game.over
        return not (match.setup.tournament or match.next_round() or is_last_round_open)

    def start_again(self) -> None:
        again = Match(self.setup_for_another(), self.match.game.deal)
        again.marks = Mark.PRACTICE
        self._begin(again)

    def try_from(self, match: Match, moves: int) -> None:
        """Play on alone from a move of a game in the review, as practice. That game stays."""
        self.check_may_replay(match)
        trial = Match(Setup(scoring=match.setup.scoring), match.game.deal)
        for square in match.game.moves[:moves]:
            trial.place(square)
        trial.identity, trial.marks = self.world.new_identity(), Mark.PRACTICE
        self._put_on_table(trial)

    def start_round(self, setup: Setup, player: str, deal: int | None = None) -> None:
        self._begin(self._tournaments.round_for(setup, player, self._deal_number(deal)))

    def next_round(self) -> Match | None:
        """Ishuda's next player's round, as far as it has got."""
        return self.ishuda_rounds.round_after(self.match)

    def demonstration(self) -> Match:
        """A game for the master to be watched in. It is never stored."""
        return Match(Setup(seats=(Seat(MASTER),)), Deal.numbered(self.world.random_deal()))

    def _deal_number(self, deal: int | None) -> int:
        return self.world.random_deal() if deal is None else deal_meant(deal, self.world.today())

    def _begin(self, match: Match) -> None:
        self._identify(match)
        self._put_on_table(match)

    # Opening

    def is_on_table(self, key: str) -> bool:
        return key == self._keeper.key

    def open(self, match: Match, going_back: bool = False) -> None:
        """Put a stored game on the table. An earlier copy of a game opens only as an undo."""
        if not match.identity:
            self._identify(match)
        self._keeper.catch_up_with_copies(match)
        if match.game.over and match.setup.tournament and not self._keeper.copies(match.identity):
            self.check_may_replay(match)
        if self._keeper.would_go_back(match):
            if not going_back:
                raise GoingBackError(costs_a_mark=True)
            match.marks |= Mark.ASSISTED
        if match.setup.tournament and not self._tournaments.admits(match):
            if Mark.PRACTICE not in match.marks:
                self.notices.post(_ROUND_OF_NO_TOURNAMENT)
            match.marks |= Mark.PRACTICE
        if match.marks:
            self._mark(match, match.marks)
        if self.kiosk and match.setup.tournament:  # its settings do not outlast a power cut
            self.preferences.remember_setup(match.setup)
        self._put_on_table(match)

    def _identify(self, match: Match) -> None:
        """A record with moves is the same game each time that it is opened."""
        if match.game.moves:
            match.identity = hashlib.sha256(repr(to_record(match)).encode()).hexdigest()[:16]
            return
        match.identity = self.world.new_identity()
        is_a_later_try = self.daily_deals.is_a_later_try(match)
        if is_a_later_try or self._seen_deals.is_practice(match, self._match):
            match.marks |= Mark.PRACTICE

    def _put_on_table(self, match: Match) -> None:
        self._match = match
        self.ishuda_rounds.settle(match)
        self._keeper.take_up(match)
        if not match.game.over:
            self._questions.carry_into(match)
            self.daily_deals.note_dealt(match)
            self._keep()
            if match.setup.tournament:
                self._results.enter(match)
            self._housekeeper.make_room()
        elif self._keeper.is_waiting_to_be_seen(match) and not self._keeper.has_ended(match):
            self._end()  # the program stopped between keeping the last move and ranking it

    def check_may_replay(self, match: Match) -> None:
        """A replay shows the whole pouch, and other games may have that pouch still to play."""
        if player := self._tournaments.player_under_way(match):
            refusal = f"{player}'s round is under way, and this would show its stones."
            if self.kiosk:
                raise IshidoError(refusal)
            if self.find.round_under_way(match.setup.tournament, player):
                raise IshidoError(f"{refusal} Finish or delete it under Saved games.")
            raise IshidoError(f"{refusal} If it will never end, remove it in High scores.")
        last = self._match
        is_contested = (
            last and last.earlier and not last.game.over and last.game.deal == match.game.deal
        )
        if is_contested or self._seen_deals.at_stake(match):
            raise IshidoError("An unfinished game has this deal, and this would show its stones.")

    # Playing

    def check_still_ahead(self) -> None:
        self._keeper.check_still_ahead(self.match)

    def place(self, square: str) -> Move:
        self.check_still_ahead()
        neighbours = self.match.place(square)
        if self.match.game.board.move_count == 1:
            self._note_first_move()
        answer = self._questions.answer(self.match) if neighbours == 4 else None
        self._settle()
        if self.match.game.board.move_count == 1:
            self._housekeeper.make_room()
        self._seen_deals.note_progress(self.match)
        return Move(neighbours, answer)

    def _note_first_move(self) -> None:
        """Another window may have begun this deal since this one was dealt it."""
        match = self.match
        is_seen = not match.marks and self._seen_deals.is_practice(match, None)
        if is_seen or self.daily_deals.is_a_later_try(match):
            self._mark(match, Mark.PRACTICE)
        self.daily_deals.note_first_move(match)

    def run_clock(self, elapsed_ms: int) -> ClockChange:
        match = self.match
        if not match.setup.clock or match.game.over:
            return ClockChange.NONE
        shows = elapsed_ms > (match.clock_ms - 1) % 1000
        if shows:
            self.check_still_ahead()
        ran_out = match.run_clock(elapsed_ms)
        if not shows and not ran_out:
            return ClockChange.NONE
        self._settle()  # or closing the game would buy time
        return ClockChange.RAN_OUT if ran_out else ClockChange.TICKED

    def has_paid_for(self, wanted: Help) -> bool:
        return wanted.cost in self.match.marks

    def pay_for(self, wanted: Help) -> None:
        self.check_still_ahead()
        if self.has_paid_for(wanted):
            return
        self._mark(self.match, wanted.cost)
        if wanted is Help.PEEK:
            self._seen_deals.note_peek(self.match)

    def undo(self) -> None:
        self.pay_for(Help.UNDO)
        match, was_over = self.match, self.match.game.over
        match.undo()
        self.ishuda_rounds.settle(match)
        self._keep()
        if was_over:
            self._results.enter(match)
            self._housekeeper.make_room()

    def redo(self) -> None:
        self.check_still_ahead()
        self.match.redo()
        self._settle()

    def resign(self, seat: int = 0) -> None:
        self.check_still_ahead()
        self.match.resign(seat)
        self._settle()

    def waiting_question(self) -> str | None:
        return self._questions.waiting_for_asker(self.match)

    def ask_oracle(self, question: str) -> None:
        self.check_still_ahead()
        self._questions.ask(self.match, question)
        self._keep()

    # Marking

    def _mark(self, match: Match, marks: Mark) -> None:
        match.marks |= marks
        self._keeper.mark(match.identity, marks)
        self._results.note_mark(match)
        self.logbook.note_mark(match.identity, marks)

    def games_put_at_risk(self) -> list[KeptGame]:
        """Unfinished games whose stones the game on the table may come to show."""
        return self._seen_deals.exposed_by(self.match)

    # Keeping

    @property
    def cannot_save(self) -> bool:
        return self._data.documents.failing

    def tick(self, elapsed_ms: int) -> None:
        """Time passes, whatever is on the screen."""
        self._since_retry_ms += elapsed_ms
        if self._since_retry_ms >= _RETRY_EVERY_MS:
            self.retry_saving()
        match = self._match
        if match and not match.game.over and self._kept_machine != self._own_machine():
            self._kept_machine = self._own_machine()
            with suppress(GoingBackError):
                self.check_still_ahead()
                self._keep()

    def retry_saving(self) -> None:
        self._since_retry_ms = 0
        self._data.documents.retry()

    def save_as(self, name: str) -> Unsaved | None:
        self.match.marks |= self._histories.marks_of(self.match.identity)
        return self.saves.save(name, self.match, self.world.day(), self._keeper.next_moment())

    def _own_machine(self) -> str:
        """The machine that the game should come back on, whatever the settings say."""
        own = self.match.mode.own_machine
        return own if own == self.preferences.settings.display else ""

    def _keep(self) -> None:
        self._kept_machine = self._own_machine()
        self._keeper.keep(self.match, self._kept_machine)

    def delete_kept_game(self, key: str) -> None:
        self._housekeeper.delete(key)
        if self.is_on_table(key):
            self._clear_table()

    def forget_visitor(self) -> None:
        for key in self.find.kept_games():
            self.delete_kept_game(key)
        self._housekeeper.close_visitors_rounds()
        self._questions.forget_all()
        self._clear_table()
        self.preferences.forget_visit()

    # Ending

    def _settle(self) -> None:
        """The last move is kept first. All the rest follows from it, and can be done again."""
        self.ishuda_rounds.settle(self.match)
        self._keep()
        if self.match.game.over:
            self._end()

    def _end(self) -> None:
        self._results.note_end(self.match)
        self.logbook.note_end(self.match)
        self._keeper.note_progress(self.match)
        self._keeper.retire_copies_on_the_way(self.match)

    @property
    def high_score(self) -> int:
        """Ishuda's Hi: the best since the program started."""
        return self._results.high_score(self.match)

    def update_standings(self) -> None:
        self._keeper.update_standings(self.match)

    def feat(self) -> Feat | None:
        """What fireworks are due for, the first time that a result is seen."""
        is_unseen = self._keeper.is_waiting_to_be_seen(self.match)
        return self._results.feat(self.match) if is_unseen else None

    def waits_for_a_name(self) -> bool:
        return self._results.waits_for_a_name(self.match)

    @property
    def suggested_name(self) -> str:
        return self._results.suggested_name(self.match)

    def sign(self, name: str) -> None:
        self._results.sign(self.match, name)

    def rename_entry(self, table: Table, identity: str, name: str) -> None:
        """A tournament's round takes the name too."""
        self.tables.rename(table, identity, name)
        if table.tournament:
            self._keeper.rename_player(identity, name)
            if self._match and self._match.identity == identity:
                self._match.setup = self._match.setup.with_seat(0, Seat(name=name))

    def result_seen(self) -> None:
        """Until this, the game comes back to its result."""
        if self._keeper.is_waiting_to_be_seen(self.match):
            if following := self.match.next_round():
                self._keeper.keep_for_later(following, self._own_machine())
            self._keeper.retire(self._keeper.key)
