"""Tournaments, Ishido's and Ishuda's alike: naming, joining and closing, and standings."""

from itertools import count

from ishido_retro.flow.libraries import Libraries
from ishido_retro.flow.world import World
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.language.ruby import in_kana
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.keeping.ranking import Tournament, in_standing_order, name_to_store
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.text.names import NAME_LIMIT
from ishido_retro.storage.documents import digest
from ishido_retro.storage.pages import joined

TOURNAMENT_PLAYERS = 200
KIOSK_TOURNAMENTS = 100
NAME_NEEDED = tr_noop("A name is needed.")
NAME_TAKEN = tr_noop("That name is taken.")
HAS_ENDED = tr_noop("This tournament has ended.")


class NameRefusedError(IshidoError):
    """A tournament's player needs a name, and one that no other has."""

    def __init__(self, why: str, its_round: KeptGame | None = None) -> None:
        super().__init__(why)
        self.its_round = its_round  # if it is unfinished, and can be gone on with here


def check_new_player(name: str, players: tuple[str, ...]) -> None:
    if name.casefold() in map(str.casefold, players):
        raise NameRefusedError(tr(NAME_TAKEN))


class Tournaments:
    def __init__(self, libraries: Libraries, world: World, kiosk: bool) -> None:
        self._libraries, self._world, self._kiosk = libraries, world, kiosk

    def _every_one(self) -> list[Tournament]:
        pages = (each.contents._replace(games=()) for each in self._libraries.by_shelf.values())
        return sorted(joined(pages).tournaments, key=lambda each: (each.name, each.identity))

    def _games(self) -> list[KeptGame]:
        """List the games that may be rounds, the earliest first."""
        here, sent = self._libraries.games(), self._libraries.friends.contents.games
        return sorted((it for it in (*here, *sent) if it.tournament), key=lambda it: it.moment)

    def listing(self) -> list[Tournament]:
        """List them by name. One that was closed with no round is gone."""
        played = {game.tournament for game in self._games() if not game.hidden}
        return [each for each in self._every_one() if not each.closed or each.identity in played]

    def open_to_all(self) -> list[Tournament]:
        return [each for each in self._every_one() if not (each.closed or each.players)]

    def of(self, game: KeptGame) -> Tournament | None:
        tournaments = self._every_one() if game.tournament else ()
        return next((each for each in tournaments if each.identity == game.tournament), None)

    def is_hiding(self, game: KeptGame) -> bool:
        """Tell whether a game is a round that other players must not see yet."""
        tournament = self.of(game)
        return tournament is not None and not tournament.closed

    def _rounds(self, tournament: Tournament) -> list[KeptGame]:
        return [game for game in self._games() if game.tournament == tournament.identity]

    def standings(self, tournament: Tournament) -> list[KeptGame]:
        rounds = (game for game in self._rounds(tournament) if not game.hidden)
        return in_standing_order(tournament.setup.scoring, rounds)

    # Beginning

    def suggested_name(self) -> str:
        """Suggest an unused name, as plain text that every machine can show."""
        taken = {each.name for each in self.listing()}
        names = (in_kana(tr("Tournament {number}", number=number)) for number in count(1))
        return next(name for name in names if name not in taken)

    def named_in(self, setup: Setup) -> Tournament | None:
        """Find the open tournament that a set-up names."""
        name = setup.tournament.casefold()
        return next((each for each in self.open_to_all() if each.name.casefold() == name), None)

    def new(self, setup: Setup, deal: Deal) -> Tournament:
        """Make one. It is stored when its first player sits down."""
        seats = range(len(setup.seats) if setup.mode.has_rounds else 0)
        players = tuple(name_to_store(setup, seat) for seat in seats)
        name = ", ".join(players)[:NAME_LIMIT].strip() or setup.tournament or self.suggested_name()
        rules = setup._replace(seats=(Seat(),), tournament=name)
        return Tournament(self._world.new_identity(), rules, deal.brief, players)

    def invited_to(self, match: Match) -> Tournament:
        """Find the tournament with a round's name, deal and rules, or else make one."""
        made = self.new(match.setup, match.game.deal)
        alike = [it for it in self.listing() if (it.setup, it.deal) == (made.setup, made.deal)]
        return min(alike, key=lambda each: each.closed, default=made)

    def seat(self, tournament: Tournament, player: str) -> KeptGame:
        """Make a player's round. It is in the standings from its first move."""
        self.admit(tournament, player)
        return self._round_for(tournament, player)

    def admit(self, tournament: Tournament, player: str) -> None:
        """Store a tournament for one more player, or raise if they cannot join."""
        self._libraries.refresh()
        stored = {each.identity: each for each in self._every_one()}.get(tournament.identity)
        if stored and stored.closed:
            raise IshidoError(tr(HAS_ENDED))
        if len(self._rounds(tournament)) >= TOURNAMENT_PLAYERS:
            raise IshidoError(
                tr("This tournament is full. The limit is {most} players.", most=TOURNAMENT_PLAYERS)
            )
        if self._kiosk and not stored and len(self.open_to_all()) >= KIOSK_TOURNAMENTS:
            raise IshidoError(tr("There is no room for another tournament. Please join one."))
        self.check_name(tournament, player)
        if tournament not in self._libraries.own.contents.tournaments:
            self._libraries.own.keep_tournament(tournament)

    def check_name(self, tournament: Tournament, name: str, but_for: str = "") -> None:
        if not name:
            raise NameRefusedError(tr(NAME_NEEDED))
        for game in self.standings(tournament):
            if game.name.casefold() == name.casefold() and game.identity != but_for:
                can_go_on = not game.over and self._libraries.own.latest(game)
                raise NameRefusedError(tr(NAME_TAKEN), game if can_go_on else None)

    def _round_for(self, tournament: Tournament, player: str) -> KeptGame:
        """Make a round, with the identity that any other window would give it, so one counts."""
        rounds, deal = self._rounds(tournament), Deal.from_brief(tournament.deal)
        taken = {game.identity for game in rounds}
        seeds = (f"{tournament.identity} {player.casefold()} {number}" for number in count())
        identity = next(each for each in map(digest, seeds) if each not in taken)
        # The deal is as new to each player as it was to the first.
        played_here = (it for it in rounds if not self._libraries.friends.copies(it.identity))
        was_new = any(game.origin is Origin.FIRST for game in played_here)
        is_new = was_new or not self._libraries.own.has_seen(deal)
        match = Match(tournament.setup.with_seat(0, Seat(name=player)), deal)
        game = KeptGame.of(match, identity, Origin.FIRST if is_new else Origin.REPEAT)
        return game._replace(tournament=tournament.identity)

    # Going on, where the players were named at the start

    def still_to_play(self, tournament: Tournament) -> tuple[str, ...]:
        """List the players after the last who has a round."""
        seated = {game.setup.seats[0].name for game in self._rounds(tournament)}
        played = max(
            (at + 1 for at, name in enumerate(tournament.players) if name in seated), default=0
        )
        return () if tournament.closed else tournament.players[played:]

    def next_round(self, tournament: Tournament) -> KeptGame | None:
        """Find the round that is under way, or else make the next player's."""
        rounds = self._rounds(tournament)
        if under_way := [game for game in rounds if not game.over and game.is_first_copy]:
            return under_way[-1]
        if to_play := self.still_to_play(tournament):
            game = self._round_for(tournament, to_play[0])
            last = rounds[-1] if rounds else game
            return game._replace(moment=last.moment, day=last.day, machine=last.machine)
        return None

    def waiting_rounds(self) -> list[KeptGame]:
        """List each next round that has no move yet, and so is not in the library."""
        own = {each.identity for each in self._libraries.own.contents.tournaments if each.players}
        open_ones = (each for each in self._every_one() if each.identity in own and not each.closed)
        rounds = filter(None, map(self.next_round, open_ones))
        return [game for game in rounds if not self._libraries.own.copies(game.identity)]

    # Closing

    def note_end(self, game: KeptGame) -> None:
        tournament = self.of(game)
        if tournament and tournament.players and self.next_round(tournament) is None:
            self.close(tournament)

    def may_close(self, tournament: Tournament) -> bool:
        """Tell whether it can be closed by hand: not Ishuda's, nor the owner's on a kiosk."""
        is_the_owners = self._kiosk and self._libraries.is_the_players(tournament)
        return not (tournament.closed or tournament.players or is_the_owners)

    def close(self, tournament: Tournament) -> None:
        self._libraries.own.keep_tournament(tournament._replace(closed=True))
