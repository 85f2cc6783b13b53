"""Games that go to friends as codes, and theirs that come back. Those have a library apart."""

from collections.abc import Iterator
from datetime import date

from ishido_retro.flow.libraries import Libraries
from ishido_retro.flow.preferences import Preferences
from ishido_retro.flow.tournaments import Tournaments
from ishido_retro.flow.world import World
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.keeping.duels import Duel, HeadToHead, rules_of, sender_of
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Seat
from ishido_retro.play.records.codes import code_of, matches_in
from ishido_retro.play.rules.deals import Deal, daily_deal, day_of_deal
from ishido_retro.storage.documents import digest

OWN_CODE = tr_noop("This is your own game's code. Send it to a friend, and bring their reply here.")


def code_to_send(game: KeptGame, name: str) -> str:
    """Write a game's code. The name is for its first person, unless the players have their own."""
    match, seats = game.replayed(), game.setup.seats
    if game.tournament:
        match.setup = match.setup.with_seat(0, Seat(name=game.name))
    elif needs_a_name(game):
        first = next(at for at, seat in enumerate(seats) if seat.is_person)
        match.setup = match.setup.with_seat(first, Seat(name=name))
    return code_of(match)


def needs_a_name(game: KeptGame) -> bool:
    return not sender_of(game)


def invitation_to(tournament: Tournament) -> str:
    """Write a tournament's code, which is a round with no player and no move."""
    return code_of(Match(tournament.setup, Deal.from_brief(tournament.deal)))


class Friends:
    def __init__(
        self, libraries: Libraries, tournaments: Tournaments, preferences: Preferences, world: World
    ) -> None:
        self._libraries, self._tournaments = libraries, tournaments
        self._preferences, self._world = preferences, world

    def name_for(self, game: KeptGame) -> str:
        """Give the name that a game is sent under. It may be empty."""
        return sender_of(game) or self._preferences.settings.name or game.signature.name

    # Receiving

    def receive(self, text: str) -> Duel | Tournament | Match:
        """Take the first code in a text that is not the player's own, as a reply may quote theirs.

        A finished game is kept, once. Any other is handed back, to be opened as a record is.
        """
        self._libraries.refresh()
        match = next((each for each in matches_in(text) if not self._is_own_code(each)), None)
        if match is None:
            raise IshidoError(tr(OWN_CODE))
        is_a_round = bool(match.setup.tournament)
        if not match.game.over:
            is_an_invitation = is_a_round and not match.game.moves
            return self._tournaments.invited_to(match) if is_an_invitation else match
        origin = Origin.REPEAT if Mark.PRACTICE in match.marks else Origin.FIRST
        game = KeptGame.of(match, digest(code_of(match)), origin)
        if not is_a_round:
            return self.duel_with(self._keep(game))
        tournament = self._tournaments.invited_to(match)
        if not self._libraries.friends.copies(game.identity):
            self._tournaments.admit(tournament, game.name)
            self._keep(game._replace(tournament=tournament.identity))
        return tournament

    def is_own(self, game: KeptGame) -> bool:
        return bool(self._libraries.own.copies(game.identity))

    def _is_own_code(self, match: Match) -> bool:
        code, games = code_of(match), self._libraries.own.games_on(match.game.deal)
        finished = (game for game in games if game.over and game.deal_number is not None)
        return any(code == code_to_send(game, self.name_for(game)) for game in finished)

    def _keep(self, game: KeptGame) -> KeptGame:
        """Store a friend's game as the latest. One that is here already keeps its day."""
        library, day = self._libraries.friends, self._world.day()
        game = library.latest(game) or game._replace(day=day, day_begun=day)
        game = game._replace(moment=self._libraries.next_moment())
        library.keep(game)
        return game

    def accept(self, duel: Duel) -> None:
        """Make this the game to beat, of all that friends have sent on its deal."""
        self._keep(duel.theirs)

    def delete(self, duel: Duel) -> None:
        self._libraries.refresh()
        self._libraries.friends.amend(duel.theirs, None)

    # What follows from the games

    def _games(self) -> Iterator[KeptGame]:
        """Yield the friends' games that are not rounds, the latest first."""
        return (it for it in reversed(self._libraries.friends.contents.games) if not it.tournament)

    def _duels(self, games: list[KeptGame]) -> list[Duel]:
        """Pair each with the player's own by the same rules: the ranked one, or else the first."""
        deals = {game.deal for game in games}
        own = self._libraries.own.contents.games
        own = [game for game in own if game.deal in deals and _may_answer(game)]
        own.sort(key=lambda game: (not game.is_ranked, not game.over, game.moment))
        answers = {(game.deal, rules_of(game.setup)): game for game in reversed(own)}
        return [Duel(game, answers.get((game.deal, rules_of(game.setup)))) for game in games]

    def duel_with(self, theirs: KeptGame) -> Duel:
        return self._duels([theirs])[0]

    def duel_of(self, mine: KeptGame) -> Duel | None:
        """Find the friend's game that one of the player's is played against."""
        if mine.origin is Origin.GUEST or not mine.setup.has_person:
            return None
        on_its_deal = (game for game in self._games() if game.deal == mine.deal)
        rivals = (game for game in on_its_deal if rules_of(game.setup) == rules_of(mine.setup))
        return next((Duel(game, mine) for game in rivals), None)

    def is_try_at_stake(self, duel: Duel) -> bool:
        """Tell whether watching a friend's game would cost the player a ranked one."""
        library, deal = self._libraries.own, Deal.from_brief(duel.theirs.deal)
        is_under_way = any(game.is_ranked and not game.over for game in library.games_on(deal))
        return is_under_way or not library.has_seen(deal)

    def head_to_head(self, theirs: KeptGame) -> HeadToHead:
        return HeadToHead.of(self.by_name().get(sender_of(theirs).casefold(), ()))

    def by_name(self) -> dict[str, list[Duel]]:
        """List each friend's games under their name in small letters, all the latest first."""
        friends: dict[str, list[Duel]] = {}
        for duel in self._duels(list(self._games())):
            friends.setdefault(sender_of(duel.theirs).casefold(), []).append(duel)
        return friends

    def games_of(self, day: date) -> list[KeptGame]:
        """List the games that friends played alone on a day's deal: for each name, its first."""
        deal = daily_deal(day)
        games = [it for it in self._games() if it.deal == deal and it.is_alone]
        games.sort(key=lambda game: game.is_ranked)
        return list({sender_of(game).casefold() or game.identity: game for game in games}.values())

    def days(self) -> list[date]:
        """List the days for which a friend has sent a game."""
        days = {day_of_deal(game.deal_number) for game in self._games() if game.is_alone}
        return sorted(day for day in days if day and day <= self._world.today())


def _may_answer(game: KeptGame) -> bool:
    return game.origin is not Origin.GUEST and game.setup.has_person and game.has_a_move
