"""All that a screen may ask: it starts and opens games, and holds what is worked out from them."""

from contextlib import suppress
from datetime import date

from ishido_retro.flow.backups import Backups
from ishido_retro.flow.daily_deals import DailyDeals
from ishido_retro.flow.friends import Friends
from ishido_retro.flow.game_in_play import GameInPlay, OpenElsewhereError, Surroundings
from ishido_retro.flow.game_list import GameList, ListedGame
from ishido_retro.flow.libraries import Libraries
from ishido_retro.flow.notices import Notices
from ishido_retro.flow.preferences import Preferences
from ishido_retro.flow.puzzle_book import PuzzleBook
from ishido_retro.flow.questions import Questions
from ishido_retro.flow.ratings import Ratings
from ishido_retro.flow.settings import ALL_MODES, Settings
from ishido_retro.flow.stonesets import Stonesets
from ishido_retro.flow.tables import Tables
from ishido_retro.flow.tournaments import Tournaments
from ishido_retro.flow.world import World
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.machines.machine import Machine
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.duels import Duel, rules_of
from ishido_retro.play.keeping.events import Happening, split
from ishido_retro.play.keeping.kept_game import KeptGame, Origin, Save
from ishido_retro.play.keeping.ranking import Tournament, name_to_store
from ishido_retro.play.matches.levels import MASTER
from ishido_retro.play.matches.marks import Help
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import Mode
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import Deal, day_of_deal, deal_meant
from ishido_retro.storage.cache import Cache
from ishido_retro.storage.documents import Documents, digest
from ishido_retro.storage.journal import KIOSKS_QUESTIONS, QUESTIONS_SHELF, Journal
from ishido_retro.storage.stonesets import StoredStonesets
from ishido_retro.storage.stores import MemoryStore, Store
from ishido_retro.storage.ticks import Ticks

_LOOK_AGAIN_EVERY_MS = 500
UNTIL_THE_LAST_ROUND = tr_noop(
    "This round is hidden until the last round ends. It would give the stones away."
)
UNTIL_IT_ENDS = tr_noop(
    "This round is hidden until the tournament ends. It would give the stones away."
)
NOT_THE_KIOSKS = tr_noop("Only games played on this kiosk can be opened here.")


class HiddenRoundError(IshidoError):
    """A round cannot be shown while others may have still to play its deal."""

    def __init__(self, tournament: Tournament) -> None:
        super().__init__(tr(UNTIL_THE_LAST_ROUND if tournament.players else UNTIL_IT_ENDS))
        self.tournament = tournament


class Flow:
    def __init__(self, store: Store, world: World | None = None, kiosk: bool = False) -> None:
        self.world, self.kiosk, self.notices = world or World(), kiosk, Notices()
        documents = self._documents = Documents(store, self.notices.report)
        libraries = self._libraries = Libraries(documents, self.world, kiosk)
        journal = Journal(documents, KIOSKS_QUESTIONS if kiosk else QUESTIONS_SHELF)
        self.preferences = Preferences(documents, self.notices, kiosk)
        self.backups = Backups(documents, libraries, self.preferences)
        self.tournaments = Tournaments(libraries, self.world, kiosk)
        self.tables = Tables(libraries, self.tournaments, self.preferences, self.world)
        self.games = GameList(libraries, self.tournaments)
        self.daily_deals = DailyDeals(libraries, self.world)
        self.friends = Friends(libraries, self.tournaments, self.preferences, self.world)
        self.oracle = Questions(journal, self.world, kiosk)
        self._around = Surroundings(
            libraries, self.tournaments, self.oracle, self.notices, self.world
        )
        self._stonesets = StoredStonesets(documents)
        self._since_look_ms, self._today = 0, self.world.today()
        self._welcome_a_player()

    def _welcome_a_player(self) -> None:
        private = Documents(MemoryStore(), self.notices.report) if self.kiosk else self._documents
        self._ticks = Ticks(private)
        self.puzzles = PuzzleBook(self._ticks)
        self.ratings = Ratings(Cache(private.store))
        self.in_play: GameInPlay | None = None

    @property
    def game(self) -> GameInPlay:
        assert self.in_play, "no game has been opened"
        return self.in_play

    @property
    def match(self) -> Match:
        return self.game.match

    def stonesets(self, machine: Machine) -> Stonesets:
        return Stonesets(machine, self._stonesets)

    # Starting

    def is_first_start(self) -> bool:
        """Tell whether nothing has been stored yet, by this release or any other."""
        if self.kiosk or self.preferences.settings != Settings():
            return False
        try:
            return not self._documents.store.keys("")
        except OSError:  # whatever was asked, the answer would be forgotten
            return False

    def is_new_player(self) -> bool:
        """Tell whether to offer the tutorial. On a kiosk each visitor is new."""
        return self._libraries.own.contents.is_blank and not self._ticks.was_tutorial_offered()

    def note_tutorial_offered(self) -> None:
        self._ticks.note_tutorial_offered()

    @property
    def allowed_modes(self) -> tuple[Mode, ...]:
        return self.preferences.settings.kiosk_modes if self.kiosk else ALL_MODES

    def quick_setup(self) -> Setup:
        """Give what New game plays, with no questions asked."""
        plain = Setup.plain(self.allowed_modes[0])
        if plain.mode.names_its_players:
            return plain
        return plain._replace(scoring=self.preferences.usual_scoring)

    def setup_for_another(self) -> Setup:
        """Give the set-up of a game like this one. An open-to-all tournament has just one deal."""
        setup, tournament = self.match.setup, self.tournaments.of(self.game.kept)
        if setup.mode.has_events:
            return Setup(scoring=self.preferences.usual_scoring)
        seats = tuple(Seat(name=name) for name in tournament.players) if tournament else setup.seats
        return setup._replace(seats=seats, tournament="")

    def _deal(self, deal: int | Deal | None) -> Deal:
        if isinstance(deal, Deal):
            return deal
        today = self.world.today()
        return Deal.numbered(self.world.random_deal() if deal is None else deal_meant(deal, today))

    def start(self, setup: Setup, deal: int | Deal | None = None) -> None:
        """Start a game on a given, DAILY or random deal. A day's deal leads back to its game."""
        self._libraries.refresh()
        deal = self._deal(deal)
        day = day_of_deal(deal.number)
        daily = self.daily_deals.unfinished(day) if day else None
        if daily and (daily.setup.mode, daily.setup.seats) == (setup.mode, setup.seats):
            self.open(daily)
        else:
            self._start_anew(setup, deal)

    def unfinished_on(self, setup: Setup, deal: int) -> KeptGame | None:
        """Find the game that a link leads back to: the ranked one, or else the latest."""
        games = self._libraries.own.games_on(self._deal(deal))
        games = [game for game in games if game.setup == setup and not game.over]
        return max(games, key=lambda game: (game.is_ranked, game.moment), default=None)

    def _start_anew(self, setup: Setup, deal: Deal) -> None:
        if setup.has_several_rounds or setup.mode.has_events:
            self.start_round(self.tournament_for(setup, deal), name_to_store(setup, 0))
        else:
            self._begin(Match(setup, deal), Origin.FIRST)

    def start_again(self) -> None:
        """Start a new game on the same deal."""
        self._start_anew(self.setup_for_another(), self.match.game.deal)

    def tournament_for(self, setup: Setup, deal: int | Deal | None = None) -> Tournament:
        """Find the open tournament that a set-up names, or else make one on this deal."""
        found, dealt = self.tournaments.named_in(setup), self._deal(deal)
        if found and (deal is None or found.deal == dealt.brief):
            return found
        return self.tournaments.new(setup, dealt)

    def start_round(self, tournament: Tournament, player: str) -> None:
        self._take_up(self.tournaments.seat(tournament, player))

    def answer(self, duel: Duel) -> None:
        """Play a friend's deal by their rules, or go on with the game that was begun on it."""
        self.friends.accept(duel)
        if duel.mine and not duel.mine.over:
            self.open(duel.mine)
        else:
            self._start_anew(rules_of(duel.theirs.setup), Deal.from_brief(duel.theirs.deal))

    def give_up_ranked_try(self, duel: Duel) -> None:
        """Pay for watching a friend's game, if the player's own on its deal is under way."""
        for game in self._libraries.own.games_on(Deal.from_brief(duel.theirs.deal)):
            if game.is_ranked and not game.over:
                GameInPlay(game, self._around).pay_for(Help.HINT)

    def try_from(self, match: Match, moves: int) -> None:
        """Start a new, unranked game from a move in the review: with the same rival, or alone."""
        has_a_rival = match.mode.scores_apart
        setup = match.setup if has_a_rival else Setup(scoring=match.setup.scoring)
        trial, turns = Match(setup, match.game.deal), [*match.turns, match.turn]
        for square, turn in zip(match.game.moves[:moves], turns, strict=False):
            trial.turn = turn * has_a_rival
            trial.place(square)
        trial.turn = turns[moves] * has_a_rival
        self._begin(trial, Origin.REPEAT)

    def undo(self) -> None:
        """Take a move back. A finished game stays as it is, and a new one goes on from there."""
        kept = self.game.kept
        if not kept.over:
            self.game.undo()
        elif self.game.can_undo:
            before_the_stop = "".join(split(kept.events)[:-1])
            events = before_the_stop if self.match.stopped else kept.events + Happening.UNDO
            self._branch_from(kept, events)
            self.game.store()

    def _begin(self, match: Match, origin: Origin) -> None:
        self._take_up(KeptGame.of(match, self.world.new_identity(), origin))

    def _branch_from(self, game: KeptGame, events: str) -> None:
        """Start a new, unranked game from a position of another."""
        setup = Setup(scoring=game.setup.scoring) if game.setup.mode.has_events else game.setup
        setup, identity = setup._replace(tournament=""), self.world.new_identity()
        origin = Origin.GUEST if game.origin is Origin.GUEST else Origin.REPEAT
        branch = KeptGame(identity, setup, game.deal, origin, events, (), False)
        self._take_up(branch.with_outcome_of(branch.replayed()))

    def demonstration(self) -> Match:
        """Make a game for the master to be watched in. It is never stored."""
        return Match(Setup(seats=(Seat(MASTER),)), self._deal(None))

    # Opening

    def open(self, game: KeptGame, save: Save | None = None) -> None:
        """Take a game up as it stands now. A save that it has gone past starts a new game."""
        self._libraries.refresh()
        game = self._libraries.own.latest(game) or game
        if save and not game.stands_at(save):
            self._branch_from(game, save.events)
            return
        if game.over:
            self.check_may_show(game)
        self._take_up(game)

    def open_record(self, match: Match) -> None:
        """Open a game from a file. With no move it is a new game; with any it is a guest's."""
        self._libraries.refresh()
        self.oracle.take_from(match)
        if not (match.game.moves or match.game.over):
            setup = match.setup._replace(seats=match.setup.seats[len(match.earlier) :])
            self.start(setup, match.game.deal)
            return
        guest = KeptGame.of(match, "", Origin.GUEST)
        guest = guest._replace(identity=digest(repr(guest)))  # the same file is the same game
        known = self._libraries.own.latest(guest)
        if known and known.path != guest.path:
            self._branch_from(guest, guest.events)
        elif known:
            self._take_up(known)
        else:
            self._take_up(guest)
            self.game.store()

    def _take_up(self, game: KeptGame) -> None:
        self.in_play = GameInPlay(game, self._around)
        if not game.over:
            self.in_play.touch(machine=self._own_machine())
        if self.kiosk and game.setup.mode.has_events:  # its settings do not outlast a power cut
            self.preferences.remember_setup(game.setup)

    def review(self, game: KeptGame) -> Match:
        """Play a game through for the review, after which its deal has been seen here."""
        self.check_may_show(game)
        match = game.replayed()
        if not self._libraries.own.has_seen(match.game.deal):
            self._libraries.own.note_seen(match.game.deal)
        return match

    def check_may_show(self, game: KeptGame) -> None:
        """Raise if a game may not be reviewed. A player may review their own round as it ends."""
        if not self._libraries.may_open(game):
            raise IshidoError(tr(NOT_THE_KIOSKS))
        tournament, own = self.tournaments.of(game), self.in_play
        if tournament is None or tournament.closed:
            return
        if own and own.kept.is_same_copy(game) and game.over and not own.began_over:
            return
        raise HiddenRoundError(tournament)

    def delete(self, listed: ListedGame) -> None:
        self.games.delete(listed)
        if not listed.save and self.in_play and self.in_play.kept.is_same_copy(listed.game):
            self.in_play = None

    # Time passing

    @property
    def edition(self) -> tuple[int, date]:
        """A value that changes with the games or the date, so that a screen knows to look again."""
        return self._libraries.edition, self._today

    @property
    def cannot_save(self) -> bool:
        return self._documents.failing

    def retry_saving(self) -> None:
        self._documents.retry()

    def tick(self, elapsed_ms: int) -> None:
        """Retry failed writes, and look for midnight and for other windows' work."""
        self._since_look_ms += elapsed_ms
        if self._since_look_ms >= _LOOK_AGAIN_EVERY_MS:
            self._since_look_ms, self._today = 0, self.world.today()
            self.retry_saving()
            self._stonesets.renew_drafts()
            self._libraries.refresh()
        game = self.in_play
        if game and not game.kept.over and game.kept.machine != self._own_machine():
            with suppress(OpenElsewhereError):
                game.check_still_here()
                game.touch(machine=self._own_machine())

    def _own_machine(self) -> str:
        """Give the machine that the game should come back on, whatever the settings say."""
        own = self.match.mode.own_machine
        return own if own == self.preferences.settings.display else ""

    # A kiosk

    def forget_visitor(self) -> None:
        self._libraries.end_visit()
        self.oracle.forget_all()
        self.preferences.forget_visit()
        self._welcome_a_player()

    def clear_kiosks_scores(self) -> None:
        self._libraries.clear_kiosk()
        self.in_play = None
