"""Whatever a household does, in whatever order: no game is lost and the tables stay honest.

The model is kept from what the players did and were told, never from what the flow has stored.
"""

from contextlib import suppress
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from ishido_retro.flow.keeper import GoingBackError
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.marks import Help
from ishido_retro.play.ranking import TABLE_SIZE, Table
from ishido_retro.play.records import from_record, to_record
from ishido_retro.play.scorings import DOUBLING, ISHUDA_SCORING, MODERN
from ishido_retro.play.setup import Setup
from tests.flow.household import CLUB, SHORT_DEAL, THREE, Household, begin, play

DEALS = st.sampled_from([SHORT_DEAL, 1, 143, None])
SETUPS = st.sampled_from([Setup(), Setup(), THREE])
INDEXES = st.integers(0, 9)


def pick(things, index):
    return things[index % len(things)]


def position(match):
    return match.identity, tuple(match.game.moves)


def has_a_game(machine):
    return machine.flow in machine.playing


def has_an_unfinished_game(machine):
    return has_a_game(machine) and not machine.flow.match.game.over


def has_room(machine):
    return not machine.home.disk.full


class AHousehold(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Household()
        self.flow, self.other_window = self.home.start(), self.home.start()
        self.kiosk = self.home.start(kiosk=True)
        self.playing = set()  # the windows that have a game on the table
        self.files, self.backups = [], []  # records and backups, kept out of the folder
        self.owed = set()  # the positions that a player could expect to find again
        self.furthest = {}
        self.tainted = set()  # games that were helped, or gone back in, or are practice
        self.ended = {}  # by identity, the table and whether a move was made
        self.rounds = set()
        self.names = count()

    def opened(self):
        match = self.flow.match
        self.playing.add(self.flow)
        if match.marks:
            self.tainted.add(match.identity)

    def changed(self, before):
        """The game on the table has been played on from a position."""
        match, (identity, moves) = self.flow.match, before
        if identity in self.ended or self.furthest.get(identity, moves) != moves:
            self.tainted.add(identity)
        self.furthest[identity] = tuple(match.game.moves)
        self.owed.discard(before)
        if match.game.moves or match.game.over:
            self.owed.add(position(match))
        if match.game.over:
            self.ended[identity] = (Table.of(match.setup), bool(match.game.moves))
        if match.marks:
            self.tainted.add(identity)

    def open(self, match, accept_the_cost):
        try:
            self.flow.open(match)
        except GoingBackError:
            if not accept_the_cost:
                return
            self.flow.open(match, going_back=True)
            self.tainted.add(match.identity)
        except IshidoError as refusal:
            assert "under way" in str(refusal) or "unfinished game" in str(refusal)
            return
        furthest = self.furthest.get(match.identity, ())
        if not match.game.over and position(match)[1][: len(furthest)] != furthest:
            self.tainted.add(match.identity)
        assert match.marks or match.identity not in self.tainted
        self.opened()

    @initialize(deal=DEALS, setup=SETUPS)
    def first_game(self, deal, setup):
        self.new_game_or_link(deal, setup)
        self.move(2, 0)
        self.save("First")

    @rule(deal=DEALS, setup=SETUPS)
    def new_game_or_link(self, deal, setup):
        self.flow.start(setup, deal)
        self.opened()

    @precondition(lambda self: has_a_game(self) and self.flow.may_start_again)
    @rule()
    def same_deal_again(self):
        self.flow.start_again()
        self.tainted.add(self.flow.match.identity)

    @rule()
    def tournament_round(self):
        self.flow.start_round(CLUB, f"P{next(self.names)}", SHORT_DEAL)
        self.rounds.add(self.flow.match.identity)
        self.opened()

    @precondition(has_an_unfinished_game)
    @rule(moves=st.sampled_from([1, 3, 66]), square=st.sampled_from([0, -1]))
    def move(self, moves, square):
        before = position(self.flow.match)
        with suppress(GoingBackError):
            if play(self.flow, moves, square).match.game.moves != list(before[1]):
                self.changed(before)

    @precondition(has_an_unfinished_game)
    @rule()
    def resign(self):
        before = position(self.flow.match)
        with suppress(GoingBackError):
            self.flow.resign()
            self.changed(before)

    @precondition(has_an_unfinished_game)
    @rule(wanted=st.sampled_from([Help.HINT, Help.PEEK]))
    def take_help(self, wanted):
        with suppress(GoingBackError):
            self.flow.pay_for(wanted)
            self.tainted.add(self.flow.match.identity)

    @precondition(lambda self: has_a_game(self) and self.flow.match.can_undo)
    @rule()
    def undo(self):
        identity, moves = before = position(self.flow.match)
        with suppress(GoingBackError):
            self.flow.undo()
            self.tainted.add(identity)
            self.owed -= {(identity, moves[:length]) for length in range(len(moves))}
            self.changed(before)

    @precondition(lambda self: has_a_game(self) and self.flow.match.game.over)
    @rule(next_round=st.booleans())
    def see_the_result(self, next_round):
        identity, moves = position(self.flow.match)
        self.flow.result_seen()
        self.owed -= {(identity, moves[:length]) for length in range(len(moves) + 1)}
        try:
            following = next_round and self.flow.next_round()
        except IshidoError as refusal:
            assert "has ended" in str(refusal)
            return
        if following:
            self.open(following, accept_the_cost=False)

    @precondition(has_a_game)
    @rule(name=st.sampled_from(["First", "Second"]))
    def save(self, name):
        self.flow.save_as(name)
        self.files.append(to_record(self.flow.match))

    @rule(source=st.sampled_from(["saves", "kept", "files"]), index=INDEXES, accept=st.booleans())
    def load(self, source, index, accept):
        flow = self.flow
        if source == "files":
            self.open(from_record(pick(self.files, index)), accept)
        elif source == "saves":
            self.open(flow.saves.load(pick(list(flow.saves.listing()), index)), accept)
        elif flow.find.kept_games():
            self.open(flow.find.kept_game(pick(list(flow.find.kept_games()), index)), accept)

    @precondition(has_an_unfinished_game)
    @rule(moves=st.sampled_from([0, 2, 66]), peeks=st.booleans())
    def save_play_on_and_go_back(self, moves, peeks):
        """Single steps would seldom come in this order."""
        self.save("Second")
        if peeks:
            self.take_help(Help.PEEK)
        self.move(moves, 0)
        if self.flow.match.game.over:
            self.see_the_result(next_round=False)
        self.open(from_record(self.files[-1]), accept_the_cost=True)

    @rule()
    def back_up(self):
        self.backups.append(self.flow.backups.make())
        assert self.backups[-1].left_out == []

    @precondition(lambda self: self.backups)
    @rule(index=INDEXES)
    def restore(self, index):
        assert self.flow.backups.restore(pick(self.backups, index).data).left_out == []

    @precondition(has_room)
    @rule(year=st.sampled_from([2026, 1970, 2030]))
    def restart(self, year):
        self.flow = self.home.start(year=year)
        if match := self.flow.find.game_to_continue():
            self.open(match, accept_the_cost=False)

    @precondition(has_room)
    @rule()
    def go_to_the_other_window(self):
        self.flow, self.other_window = self.other_window, self.flow
        if not has_a_game(self) and (match := self.flow.find.game_to_continue()):
            self.open(match, accept_the_cost=False)

    @rule(deal=DEALS, moves=st.sampled_from([2, 66]), leaves=st.booleans())
    def a_visitor_at_the_kiosk(self, deal, moves, leaves):
        def players_own():
            shelves = ("games", "saves", "marks", "progress")
            return [
                self.home.disk.read(key) for each in shelves for key in self.home.disk.keys(each)
            ]

        before = players_own()
        begin(self.kiosk, deal, moves, Setup(scoring=DOUBLING)).pay_for(Help.PEEK)
        if leaves:
            self.kiosk.forget_visitor()
        assert players_own() == before

    @rule()
    def fill_or_free_the_disk(self):
        self.home.disk.full = not self.home.disk.full
        self.flow.tick(1000)

    def view(self):
        """A fresh start; or while the disk is full, the window that is holding it all."""
        return self.flow if self.home.disk.full else self.home.start()

    @invariant()
    def no_game_is_lost(self):
        kept = self.view().find.kept_games().values()
        for identity, moves in self.owed:
            assert any(
                game.identity == identity and game.moves[: len(moves)] == moves for game in kept
            )

    @invariant()
    def the_tables_hold_each_honest_game_once_and_no_other(self):
        view = self.view()
        spoiled = {game.identity for game in view.find.kept_games().values() if game.marks}
        for table in (Table(MODERN), Table(ISHUDA_SCORING)):
            listed = [entry.identity for entry in view.tables.best(table)]
            honest = {
                game for game, end in self.ended.items() if end == (table, True)
            } - self.tainted
            assert len(listed) == len(set(listed))
            assert set(listed) <= honest
            assert len(listed) == TABLE_SIZE or set(listed) >= honest - spoiled

    @invariant()
    def every_round_that_began_is_listed_with_the_marked_ones_last(self):
        entries = self.view().tables.best(Table.of(CLUB))
        assert sorted(entry.identity for entry in entries) == sorted(self.rounds)
        assert all(entry.marks for entry in entries if entry.identity in self.tainted)
        is_marked = [bool(entry.marks) for entry in entries]
        assert is_marked == sorted(is_marked)


TestAHousehold = AHousehold.TestCase
TestAHousehold.settings = settings(max_examples=80, stateful_step_count=20)
