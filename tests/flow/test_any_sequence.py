"""Whatever a household does, in whatever order, the three rules hold.

The model is kept from what the players did, never from what the flow has stored.
"""

from collections import namedtuple
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from ishido_retro.flow.flow import HiddenRoundError
from ishido_retro.flow.game_in_play import OpenElsewhereError
from ishido_retro.play.keeping.ranking import TABLE_SIZE, Table
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.setup import Setup
from ishido_retro.play.records.conversion import from_record, to_record
from ishido_retro.play.rules.scorings import DOUBLING, MODERN
from tests.flow.household import CLUB, SHORT_DEAL, THREE, Household, begin, moves_of, play

DEALS = st.sampled_from([SHORT_DEAL, 1, 143, None])
SETUPS = st.sampled_from([Setup(), Setup(), THREE])
INDEXES = st.integers(0, 9)

Expected = namedtuple("Expected", "moves over ranked score is_solitaire")


def pick(things, index):
    return things[index % len(things)]


def has_a_game(machine):
    return machine.flow.in_play is not None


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
        self.games = {}  # by identity, what must be found
        self.begun = set()  # every game that has had a move, even a deleted one
        self.seen = set()  # deals
        self.unranked = set()
        self.club_rounds = set()
        self.files, self.backup, self.names = [], None, count()

    @property
    def identity(self):
        return self.flow.game.kept.identity

    def note_change(self):
        """The game in play has been changed by its player."""
        match, identity = self.flow.match, self.identity
        was = self.games.get(identity)
        assert not (was and was.over), "a finished game has changed"
        if identity not in self.begun and match.game.moves:
            self.begun.add(identity)
            if match.game.deal in self.seen and not self.flow.game.kept.tournament:
                self.unranked.add(identity)
            self.seen.add(match.game.deal)
        if identity in self.begun:
            game, is_ranked = match.game, identity not in self.unranked
            self.games[identity] = Expected(
                game.moves, game.over, is_ranked, match.result.score, match.setup == Setup()
            )

    def do(self, deed):
        """True if it was done. If not, the player takes the game over from the other window."""
        try:
            deed()
        except OpenElsewhereError as error:
            assert error.game.identity in self.games or not error.game.has_a_move
            self.open(error.game)
            return False
        return True

    def open(self, game, save=None):
        try:
            self.flow.open(game, save)
        except HiddenRoundError:
            assert game.tournament and game.over
            return
        if self.identity != game.identity:
            assert save and save.events != game.events
            self.unranked.add(self.identity)

    @initialize(deal=DEALS, setup=SETUPS)
    def first_game(self, deal, setup):
        self.new_game(deal, setup)
        self.move(2, 0)
        self.save("First")

    @rule(deal=DEALS, setup=SETUPS)
    def new_game(self, deal, setup):
        self.flow.start(setup, deal)

    @precondition(lambda self: has_a_game(self) and self.flow.game.may_play_deal_again)
    @rule()
    def same_deal_again(self):
        self.flow.start_again()

    @rule(moves=st.sampled_from([1, 66]))
    def tournament_round(self, moves):
        self.flow.tick(1000)
        self.flow.start_round(self.flow.tournament_for(CLUB, SHORT_DEAL), f"P{next(self.names)}")
        self.club_rounds.add(self.identity)
        self.move(moves, 0)

    @precondition(lambda self: has_a_game(self) and self.flow.game.next_round)
    @rule()
    def next_ishuda_round(self):
        self.open(self.flow.game.next_round)

    @precondition(has_an_unfinished_game)
    @rule(moves=st.sampled_from([1, 3, 66]), square=st.sampled_from([0, -1]))
    def move(self, moves, square):
        if self.do(lambda: play(self.flow, moves, square)):
            self.note_change()

    @precondition(has_an_unfinished_game)
    @rule()
    def resign(self):
        if self.do(self.flow.game.resign):
            self.note_change()

    @precondition(has_an_unfinished_game)
    @rule(wanted=st.sampled_from([Help.HINT, Help.PEEK]))
    def take_help(self, wanted):
        if self.do(self.flow.game.check_still_here):
            is_news = not self.flow.game.has_paid_for(wanted)
            self.flow.game.pay_for(wanted)
            self.unranked.add(self.identity)
            if wanted is Help.PEEK:
                self.seen.add(self.flow.match.game.deal)
            if is_news:
                self.note_change()

    @precondition(lambda self: has_a_game(self) and self.flow.game.can_undo)
    @rule()
    def undo(self):
        if self.do(self.flow.undo):
            self.unranked.add(self.identity)
            self.begun.add(self.identity)
            self.note_change()

    @precondition(lambda self: has_a_game(self) and self.identity in self.games)
    @rule(name=st.sampled_from(["First", "Second"]))
    def save(self, name):
        self.do(lambda: self.flow.game.save_as(name))
        self.files.append(to_record(self.flow.match))

    @rule(index=INDEXES)
    def open_from_the_list(self, index):
        self.flow.tick(1000)
        if listing := self.flow.games.listing():
            self.open(*pick(listing, index))

    @precondition(lambda self: self.files)
    @rule(index=INDEXES)
    def open_a_file(self, index):
        match = from_record(pick(self.files, index))
        if match.game.moves:
            self.flow.open_record(match)
            self.unranked.add(self.identity)
            stored = {game.identity for game in self.flow.games.every_game()}
            if self.identity in stored - self.games.keys():
                self.note_change()

    @precondition(lambda self: self.files)
    @rule(index=INDEXES, moves=st.sampled_from([0, 1]))
    def try_from_here(self, index, moves):
        self.flow.try_from(from_record(pick(self.files, index)), moves)
        self.unranked.add(self.identity)

    @precondition(has_room)
    @rule(index=INDEXES)
    def delete(self, index):
        self.flow.tick(1000)
        if listing := self.flow.games.listing():
            listed = pick(listing, index)
            self.flow.delete(listed)
            self.other_window = self.home.start()
            if not listed.save:
                self.games.pop(listed.game.identity, None)
                self.begun.discard(listed.game.identity)

    @rule()
    def back_up(self):
        packed = self.flow.backups.make()
        assert packed.left_out == []
        self.backup = packed.data, dict(self.games)

    @precondition(lambda self: self.backup and has_room(self))
    @rule()
    def restore(self):
        data, games = self.backup
        assert self.flow.backups.restore(data).left_out == []
        for identity in games.keys() - self.games.keys():
            self.games[identity] = games[identity]
            self.begun.add(identity)
            if games[identity].ranked:
                self.unranked.discard(identity)

    @precondition(has_room)
    @rule(year=st.sampled_from([2026, 1970, 2030]))
    def restart(self, year):
        self.flow = self.home.start(year=year)
        if game := self.flow.games.to_continue():
            self.open(game)

    @precondition(has_room)
    @rule()
    def go_to_the_other_window(self):
        self.flow, self.other_window = self.other_window, self.flow
        if not has_a_game(self) and (game := self.flow.games.to_continue()):
            self.open(game)

    @rule(deal=DEALS, moves=st.sampled_from([2, 66]), leaves=st.booleans())
    def a_visitor_at_the_kiosk(self, deal, moves, leaves):
        before = {key: self.home.disk.read(key) for key in self.home.disk.keys("library")}
        begin(self.kiosk, deal, moves, Setup(scoring=DOUBLING))
        if leaves:
            self.kiosk.forget_visitor()
        assert {key: self.home.disk.read(key) for key in self.home.disk.keys("library")} == before

    @rule()
    def fill_or_free_the_disk(self):
        self.home.disk.full = not self.home.disk.full
        self.flow.tick(1000)

    @invariant()
    def the_three_rules_hold(self):
        """Seen from a fresh start; or while the disk is full, from the window that holds it all."""
        view = self.flow if self.home.disk.full else self.home.start()
        view.tick(1000)
        self.every_game_is_kept_once_and_ranked_by_its_own_play(view)
        self.the_table_has_the_best_ranked_games(view)
        self.every_round_that_began_is_listed_with_the_unranked_last(view)

    def every_game_is_kept_once_and_ranked_by_its_own_play(self, view):
        found = [
            (game.identity, moves_of(game), game.over, game.is_ranked, game.result.score)
            for game in view.games.every_game()
        ]
        assert sorted(found) == sorted((key, *game[:4]) for key, game in self.games.items())

    def the_table_has_the_best_ranked_games(self, view):
        entering = (it for it in self.games.values() if it.is_solitaire and it.over and it.ranked)
        best = sorted((game.score for game in entering), reverse=True)[:TABLE_SIZE]
        assert [entry.result.score for entry in view.tables.best(Table(MODERN))] == best

    def every_round_that_began_is_listed_with_the_unranked_last(self, view):
        club = view.tournaments.named_in(CLUB)
        rounds = view.tournaments.standings(club) if club else []
        assert {each.identity for each in rounds} == self.club_rounds & self.games.keys()
        are_unranked = [not each.is_ranked for each in rounds]
        assert are_unranked == sorted(are_unranked)


@pytest.mark.parametrize("households", [10, pytest.param(200, marks=pytest.mark.sweep)])
def test_the_three_rules_hold(households):
    runs = settings(max_examples=households, stateful_step_count=25, phases=[Phase.generate])
    run_state_machine_as_test(AHousehold, settings=runs)
