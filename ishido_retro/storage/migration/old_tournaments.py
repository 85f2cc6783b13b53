"""Makes tournaments of the old kinds: Ishido's, which had files, and Ishuda's, which had none."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from ishido_retro.play.keeping.events import RESIGNS
from ishido_retro.play.keeping.kept_game import KeptGame, Origin
from ishido_retro.play.keeping.ranking import Tournament
from ishido_retro.play.matches.marks import Mark
from ishido_retro.play.matches.match import Match, Round
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.text.names import NAME_LIMIT
from ishido_retro.storage.documents import digest, key_for
from ishido_retro.storage.migration.old_formats import OldCopy, paid_for, shelf_of
from ishido_retro.storage.pages import PLAYERS_SHELF, VISIT_SHELF, VISITORS_SHELF


class OldGame:
    """A game that is being put together from its copies."""

    def __init__(self, kept: KeptGame, setup: Setup) -> None:
        self.kept, self.setup = kept, setup
        self.marks = Mark.NONE
        self.shelf = PLAYERS_SHELF
        self.match: Match | None = None  # a record of it, which has Ishuda's players in order
        self.has_an_entry = self.is_daily = self.was_in_play = False
        self.is_a_side_branch = False  # its game went another way, or further

    @property
    def player(self) -> str:
        """Name the player of this round of Ishuda, whom the logbook put first."""
        return self.match.player if self.match else self.setup.name_of(0)

    @property
    def earlier_rounds(self) -> dict[str, Round]:
        """Return the earlier rounds that its record tells of, by player."""
        match = self.match
        return {match.setup.name_of(at): it for at, it in enumerate(match.earlier)} if match else {}

    def take_in(self, shelf: str, copy: OldCopy) -> None:
        if not (self.has_an_entry and self.kept.over):  # version 1 marked saves after the end
            self.marks |= copy.marks
        if copy.setup.has_several_rounds:
            self.match = self.match or copy.match
        self.is_daily |= copy.is_daily
        self.has_an_entry |= shelf in ("scores", "rounds")
        self.was_in_play |= shelf in ("games", "kiosk")
        if shelf == "kiosk" and not (self.kept.over and self.shelf == VISITORS_SHELF):
            self.shelf = VISIT_SHELF
        elif copy.by_a_visitor and self.shelf == PLAYERS_SHELF:
            self.shelf = VISITORS_SHELF

    def join(self, tournament: Tournament, player: str) -> None:
        setup = tournament.setup.with_seat(0, Seat(name=player))
        self.kept = self.kept._replace(tournament=tournament.identity, setup=setup)


def link_rounds(games: list[OldGame], old: Mapping[str, Any]) -> dict[str, Tournament]:
    """Tie each round to its tournament, and return those. It may add rounds to the games."""
    named = [_named(*old[key]) for key in sorted(old) if shelf_of(key) == "tournaments"]
    named += [_named(it.setup, it.kept.deal) for it in games if _is_named(it) and it.has_an_entry]
    tournaments = {each.identity: each for each in named}
    ishudas: dict[object, list[list[OldGame]]] = {}
    for game in sorted(games, key=lambda game: game.kept.moment):
        setup, kept = game.setup, game.kept
        was_taken_back = game.was_in_play and Mark.ASSISTED in game.marks  # with its tournament
        if setup.has_several_rounds and (was_taken_back or not game.is_a_side_branch):
            names = tuple(sorted(seat.name for seat in setup.seats))
            _seat(game, ishudas.setdefault((kept.deal, names, setup.scoring), []))
        elif _is_named(game) and kept.origin is Origin.FIRST:
            its = _named(setup, kept.deal)
            its = tournaments.setdefault(its.identity, its._replace(closed=True))  # it was cleared
            game.join(its, setup.seats[0].name)
            if its.closed or (kept.over and not game.has_an_entry):
                game.kept = game.kept._replace(hidden=True)
    taken = {game.kept.identity for game in games}
    for rounds in chain.from_iterable(ishudas.values()):
        stored = len(rounds)
        tournament = _ishudas(rounds, taken, old)
        tournaments[tournament.identity] = tournament
        games += rounds[stored:]
    return tournaments


def _is_named(game: OldGame) -> bool:
    return game.setup.mode.has_events and bool(game.setup.tournament)


def _named(setup: Setup, deal: int | bytes) -> Tournament:
    """Give a tournament an identity that is the same on every device."""
    identity = digest(repr((setup.tournament, deal, setup.scoring.name, setup.clock)))
    return Tournament(identity, setup._replace(seats=(Seat(),)), deal)


def _seat(game: OldGame, tournaments: list[list[OldGame]]) -> None:
    """Add a round to the latest tournament that it fits. The same players may have had several."""
    for rounds in reversed(tournaments):
        if all(_allows(game, each) and _allows(each, game) for each in rounds):
            rounds.append(game)
            return
    tournaments.append([game])


def _allows(game: OldGame, other: OldGame) -> bool:
    """Tell whether all that is known of a round lets another be in its tournament."""
    if played := game.earlier_rounds.get(other.player):
        return other.kept.over and played.result[1:] == other.kept.result[1:]  # it may be void now
    is_same_order = not (game.match and other.match) or game.match.setup == other.match.setup
    return is_same_order and game.player != other.player


def _ishudas(rounds: list[OldGame], taken: set[str], old: Mapping[str, Any]) -> Tournament:
    """Make a tournament of its rounds, and add to them any that only a later one tells of."""
    first = min(rounds, key=lambda game: len(game.earlier_rounds))
    identity = digest(f"tournament of {first.kept.identity}")
    setup = next((game.match.setup for game in rounds if game.match), rounds[0].setup)
    players = tuple(map(setup.name_of, range(len(setup.seats))))
    rules = setup._replace(seats=(Seat(),), tournament=", ".join(players)[:NAME_LIMIT].strip())
    by_player = {game.player: game for game in rounds}
    for later in list(rounds):
        for player, played in later.earlier_rounds.items():
            if player not in by_player:
                is_its_own = played.identity and played.identity not in taken
                own = played.identity if is_its_own else digest(identity + player)
                taken.add(own)
                by_player[player] = _earlier_round(later, played._replace(identity=own), old)
                rounds.append(by_player[player])
    last = by_player.get(players[-1])
    goes_on = any(game.was_in_play or not game.kept.over for game in rounds)
    is_closed = not goes_on or bool(last and last.kept.over)
    tournament = Tournament(identity, rules, rounds[0].kept.deal, players, is_closed)
    for player, game in by_player.items():
        game.join(tournament, player)
    return tournament


def _earlier_round(later: OldGame, played: Round, old: Mapping[str, Any]) -> OldGame:
    """Make a round of which a later one kept the result. Version 1 kept none of its moves."""
    moves = old.get(f"progress/{key_for(played.identity)}", "")
    kept = KeptGame(
        played.identity,
        later.kept.setup,
        later.kept.deal,
        Origin.REPEAT,  # it had no entry in a table, and gets none
        paid_for(played.marks) + moves + RESIGNS[0],  # which does nothing if the moves ended it
        (played.result,),
        True,
        later.kept.moment - 1,
        later.kept.day,
        later.kept.day,
    )
    game = OldGame(kept, later.setup)
    game.shelf = later.shelf
    return game
