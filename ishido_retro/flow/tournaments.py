"""Who may begin a round of a tournament, and under what name."""

from itertools import count

from ishido_retro.flow.tables import Tables
from ishido_retro.play.deals import Deal
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.match import Match
from ishido_retro.play.ranking import Table, Tournament
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.storage.scores import StoredScores

TOURNAMENT_PLAYERS = 200
KIOSK_TOURNAMENTS = 100


class Tournaments:
    def __init__(self, stored: StoredScores, tables: Tables, kiosk: bool) -> None:
        self._stored, self._tables, self._kiosk = stored, tables, kiosk

    def round_for(self, setup: Setup, player: str, deal: int) -> Match:
        """A round of the tournament that `setup` names. If that is new, it gets this deal."""
        tournament = self._stored.tournament(setup.tournament) or self._add(setup, deal)
        table = Table.of(tournament.setup)
        names = [entry.name.casefold() for entry in self._tables.best(table)]
        if len(names) >= TOURNAMENT_PLAYERS:
            raise IshidoError(f"This tournament is full: it has had {TOURNAMENT_PLAYERS} players.")
        if not player:
            numbered = (f"Player {number}" for number in count(len(names) + 1))
            player = next(name for name in numbered if name.casefold() not in names)
        self._tables.check_name(table, player)
        seated = tournament.setup.with_seat(0, Seat(name=player))
        return Match(seated, Deal.numbered(tournament.deal))

    def _add(self, setup: Setup, deal: int) -> Tournament:
        if self._kiosk and len(self._stored.tournaments()) >= KIOSK_TOURNAMENTS:
            raise IshidoError(
                f"There are {KIOSK_TOURNAMENTS} tournaments already. Please join one."
            )
        tournament = Tournament(setup._replace(seats=(Seat(),)), deal)
        self._stored.add_tournament(tournament)
        return tournament

    def admits(self, match: Match) -> bool:
        """Whether a round that came from a file is one of its tournament here."""
        setup, deal = match.setup, match.game.deal.number
        if deal is None:
            return False
        its_setup, its_deal = self._stored.tournament(setup.tournament) or self._add(setup, deal)
        return (its_deal, its_setup.scoring, its_setup.clock) == (deal, setup.scoring, setup.clock)

    def player_under_way(self, match: Match) -> str | None:
        """Who has begun another round of this game's tournament, and not ended it."""
        entries = self._tables.best(Table.of(match.setup)) if match.setup.tournament else []
        others = (entry for entry in entries if entry.identity != match.identity)
        return next((entry.name for entry in others if entry.under_way), None)
