"""The game in play: it adds to the game's events, stores it, and says what may be done next."""

from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from ishido_retro.flow.libraries import Libraries
from ishido_retro.flow.notices import Notices
from ishido_retro.flow.questions import Questions
from ishido_retro.flow.tournaments import Tournaments
from ishido_retro.flow.world import World
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.events import PLACING, RESIGNS, Happening, apply
from ishido_retro.play.keeping.kept_game import KeptGame, Origin, Save
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.play.matches.marks import Help, Mark
from ishido_retro.play.oracle.casting import Answer

DEAL_TAKEN_ELSEWHERE = tr_noop("This game is now unranked: its deal was played in another window.")


class Move(NamedTuple):
    neighbours: int
    answer: Answer | None = None  # if it was the 4-way that a question waited for


class ClockChange(Enum):
    NONE = auto()
    TICKED = auto()
    RAN_OUT = auto()


class OpenElsewhereError(IshidoError):
    """Another window has taken the game up."""

    def __init__(self, game: KeptGame) -> None:
        super().__init__(tr("This game is open in another window."))
        self.game = game


class Surroundings(NamedTuple):
    """What a game in play reads and writes."""

    libraries: Libraries
    tournaments: Tournaments
    questions: Questions
    notices: Notices
    world: World


class GameInPlay:
    """Plays a kept game. A change may raise OpenElsewhereError, and then changes nothing."""

    def __init__(self, kept: KeptGame, around: Surroundings) -> None:
        self._around, self._library = around, around.libraries.own
        self.kept, self.match = kept, kept.replayed()
        self._has_just_ended = False
        self.began_over = kept.over
        self._edition_checked = self._library.edition
        if self._is_dealt_again():
            self._become_a_repeat()
        if not kept.over:
            around.questions.carry_into(self.match)

    # What may be done

    def must_ask_before(self, wanted: Help) -> bool:
        """Tell whether help would cost a game its place in the high scores or standings."""
        has_a_place_to_lose = self.kept.is_ranked and not self.match.mode.scores_apart
        return has_a_place_to_lose and not (self.kept.over or self.is_free(wanted))

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to take back, or a resignation or a time-up."""
        was_stopped = self.match.stopped and self.match.has_person and self.kept.has_a_move
        return self.match.can_undo or bool(was_stopped)

    def is_free(self, wanted: Help) -> bool:
        return wanted is Help.LEGAL_SQUARES and self.match.mode.shows_legal_squares

    @property
    def may_play_deal_again(self) -> bool:
        """Whether its deal may be played again, which an open tournament's may not."""
        return not self._around.tournaments.is_hiding(self.kept)

    @property
    def tournament(self) -> Tournament | None:
        return self._around.tournaments.of(self.kept)

    @property
    def next_round(self) -> KeptGame | None:
        """The round that follows this one, where the players were named at the start."""
        tournament = self.tournament
        has_an_order = tournament and tournament.players and not tournament.closed
        return (
            self._around.tournaments.next_round(tournament) if tournament and has_an_order else None
        )

    @property
    def wants_another_player(self) -> bool:
        """Whether it is a round of an open tournament that anyone may join."""
        tournament = self.tournament
        return tournament is not None and not (tournament.closed or tournament.players)

    @property
    def is_worth_a_question_on_leaving(self) -> bool:
        is_unfinished = self.kept.has_a_move and not self.kept.over
        return is_unfinished or self._around.tournaments.is_hiding(self.kept)

    @property
    def high_score(self) -> int:
        """Ishuda's Hi: the best ranked score since the program started, or this game's so far."""
        counts = self.kept.is_ranked and not self.began_over
        return max(self._best_of_this_run, self.match.game.score * counts)

    @cached_property
    def _best_of_this_run(self) -> int:
        setup, games = self.kept.setup, self._around.libraries.games_of_this_run()
        alike = (
            it for it in games if (it.setup.mode, it.setup.scoring) == (setup.mode, setup.scoring)
        )
        return max((game.result.score for game in alike if game.over and game.is_ranked), default=0)

    def take_news_of_end(self) -> bool:
        """Tell, once, that it has just ended. That is when a finale is due."""
        has_just_ended, self._has_just_ended = self._has_just_ended, False
        return has_just_ended

    # One window at a time

    def check_still_here(self) -> None:
        """Raise if another window has taken the game up. Otherwise take in what it has noted."""
        self._library.refresh()
        if self._edition_checked != self._library.edition:
            self._catch_up()
            self._edition_checked = self._library.edition

    def _catch_up(self) -> None:
        stored = self._library.latest(self.kept)
        if stored and stored.moment != self.kept.moment and not self.kept.over:
            raise OpenElsewhereError(stored)
        if stored and stored.path == self.kept.path:
            self.kept = stored.with_outcome_of(self.match) if not stored.over else stored
        if self._is_dealt_again():
            for other in self._library.games_on(self.match.game.deal):
                if other.setup == self.kept.setup:
                    raise OpenElsewhereError(other)
            self._become_a_repeat()
            self._around.notices.post(tr(DEAL_TAKEN_ELSEWHERE))

    def _is_dealt_again(self) -> bool:
        """Tell whether a game that has no move yet is on a deal that has now been seen."""
        kept = self.kept
        is_settled = kept.has_a_move or kept.over or kept.is_void or kept.tournament
        is_open = kept.origin is Origin.FIRST and not is_settled
        return is_open and self._library.has_seen(self.match.game.deal)

    def _become_a_repeat(self) -> None:
        self.kept = self.kept._replace(origin=Origin.REPEAT)
        self.match.marks |= Mark.PRACTICE

    # Playing

    def place(self, square: str) -> Move:
        self.check_still_here()
        neighbours = self.match.place(square)
        self._add(PLACING[self.match.game.moves[-1]])
        answer = self._around.questions.answer(self.match) if neighbours == 4 else None
        return Move(neighbours, answer)

    def undo(self) -> None:
        if self.match.can_undo:
            self._let_happen(Happening.UNDO)

    def redo(self) -> None:
        if self.match.can_redo:
            self._let_happen(Happening.REDO)

    def resign(self, seat: int = 0) -> None:
        self._let_happen(RESIGNS[seat])

    def pay_for(self, wanted: Help) -> None:
        """Note that help is taken. An undo is noted as it happens."""
        event = Happening.PEEK if wanted is Help.PEEK else Happening.HELP
        if wanted is not Help.UNDO and not self.has_paid_for(wanted):
            self._let_happen(event)
            if wanted is Help.PEEK and not self.kept.has_a_move:
                self._library.note_seen(self.match.game.deal)

    def has_paid_for(self, wanted: Help) -> bool:
        cost = Mark.PEEKED if wanted is Help.PEEK else Mark.ASSISTED
        return self.is_free(wanted) or cost in self.match.marks

    def run_clock(self, elapsed_ms: int) -> ClockChange:
        """Let time pass. The game is stored at each second, or closing it would buy time."""
        match = self.match
        if not match.setup.clock or match.game.over:
            return ClockChange.NONE
        shows = elapsed_ms > (match.clock_ms - 1) % 1000 or not match.clock_ms
        if shows:
            self.check_still_here()
        if match.run_clock(elapsed_ms):
            self._add(Happening.TIME_UP if match.game.over else Happening.PASS)
            return ClockChange.RAN_OUT
        if shows:
            self.touch()
        return ClockChange.TICKED if shows else ClockChange.NONE

    def _let_happen(self, event: Happening) -> None:
        """Apply an event and keep it, unless the game is over."""
        if not self.kept.over:
            self.check_still_here()
            apply(self.match, event)
            self._add(event)

    # Keeping

    def _add(self, event: str) -> None:
        if not self.kept.has_a_move:
            self.kept = self.kept._replace(day_begun=self._around.world.day())
        self.kept = self.kept._replace(events=self.kept.events + event)
        self._has_just_ended = self.match.game.over
        if self.kept.has_a_move or (self.kept.tournament and self.match.game.over):
            self.store()
        else:
            self.touch()
        if self.kept.over:
            self._around.tournaments.note_end(self.kept)

    def touch(self, machine: str | None = None) -> None:
        """Make it the latest game and this window's, if it is in the library yet."""
        machine = self.kept.machine if machine is None else machine
        self.kept = self.kept._replace(machine=machine).with_outcome_of(self.match)
        if self._library.copies(self.kept.identity):
            self.store()

    def store(self) -> None:
        """Put it in the library as the latest game."""
        moment, day = self._around.libraries.next_moment(), self._around.world.day()
        kept = self.kept.with_outcome_of(self.match)
        self.kept = kept._replace(moment=moment, day=day, day_begun=kept.day_begun or day)
        self._library.keep(self.kept)

    def has_save(self, name: str) -> bool:
        return any(save.name == name for save in self.kept.saves)

    def save_as(self, name: str) -> None:
        """Name the position. It replaces this game's save of that name, and no other game's."""
        self.check_still_here()
        moment, day = self._around.libraries.next_moment(), self._around.world.day()
        save = Save(name, self.kept.events, moment, day)
        others = (each for each in self.kept.saves if each.name != name)
        self.kept = self.kept._replace(saves=(save, *others))
        if self.kept.over and self.kept.moment:
            self._library.keep(self.kept)
        else:
            self.store()
