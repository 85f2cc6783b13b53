"""Makes tournaments of the old kinds: Ishido's, which had files, and Ishuda's, which had none."""

from collections.abc import Mapping
from typing import Any

from ishido_retro.play.events import RESIGNS, Happening
from ishido_retro.play.kept_game import KeptGame, Origin
from ishido_retro.play.marks import Mark
from ishido_retro.play.match import Match, Round
from ishido_retro.play.notation import NAME_LIMIT
from ishido_retro.play.ranking import Tournament
from ishido_retro.play.setup import Seat, Setup
from ishido_retro.storage.documents import digest, key_for
from ishido_retro.storage.migration.old_formats import OldCopy, shelf_of
from ishido_retro.storage.pages import PLAYERS_SHELF, VISIT_SHELF, VISITORS_SHELF


class OldGame:
    """A game that is being put together from its copies."""

    def __init__(self, kept: KeptGame, setup: Setup) -> None:
        self.kept, self.setup = kept, setup
        self.marks = Mark.NONE
        self.shelf = PLAYERS_SHELF
        self.match: Match | None = None  # a record of it, which has Ishuda's players in order
        self.has_an_entry = self.is_daily = self.is_practice = self.was_in_play = False

    def take_in(self, shelf: str, copy: OldCopy) -> None:
        if not (self.has_an_entry and self.kept.over):  # version 1 marked saves after the end
            self.marks |= copy.marks
        self.match = self.match or copy.match
        self.is_daily |= copy.is_daily
        self.has_an_entry |= shelf in ("scores", "rounds")
        self.was_in_play |= shelf in ("games", "kiosk")
        if shelf == "kiosk":
            self.shelf = VISIT_SHELF
        elif copy.by_a_visitor and self.shelf == PLAYERS_SHELF:
            self.shelf = VISITORS_SHELF

    def join(self, tournament: Tournament, player: str) -> None:
        setup = tournament.setup.with_seat(0, Seat(name=player))
        self.kept = self.kept._replace(tournament=tournament.identity, setup=setup)


def link_rounds(games: list[OldGame], old: Mapping[str, Any]) -> dict[str, Tournament]:
    """Tie each round to its tournament, and answer with those. It may add rounds to the games."""
    tournaments = [_named(*old[key]) for key in sorted(old) if shelf_of(key) == "tournaments"]
    ishudas: dict[object, list[OldGame]] = {}
    for game in games:
        setup, deal = game.setup, game.kept.deal
        if setup.has_several_rounds:
            names = tuple(sorted(seat.name for seat in setup.seats))
            ishudas.setdefault((deal, names, setup.scoring.name, game.is_practice), []).append(game)
        elif setup.tournament and not game.is_practice:
            its = _named(setup, deal)
            if game.has_an_entry or its in tournaments:
                tournaments.append(its)
                game.join(its, setup.seats[0].name)
    for key, rounds in ishudas.items():
        tournaments.append(_ishudas(digest(repr(key)), rounds, games, old))
    return {each.identity: each for each in tournaments}


def _named(setup: Setup, deal: int | bytes) -> Tournament:
    """Give it the same identity on every device that has it."""
    identity = digest(repr((setup.tournament, deal, setup.scoring.name, setup.clock)))
    return Tournament(identity, setup._replace(seats=(Seat(),)), deal)


def _ishudas(
    identity: str, rounds: list[OldGame], games: list[OldGame], old: Mapping[str, Any]
) -> Tournament:
    rounds.sort(key=lambda game: game.kept.moment)
    records = [(game, game.match) for game in rounds if game.match]
    setup = records[0][1].setup if records else rounds[0].setup
    players = tuple(map(setup.name_of, range(len(setup.seats))))
    rules = setup._replace(seats=(Seat(),), tournament=", ".join(players)[:NAME_LIMIT].strip())
    by_player: dict[str, OldGame] = {}
    for game in rounds:
        by_player.setdefault(game.match.player if game.match else game.setup.name_of(0), game)
    for later, match in records:
        for player, played in zip(players, match.earlier, strict=False):
            if player not in by_player:
                by_player[player] = _earlier_round(later, played, identity + player, old)
                games.append(by_player[player])
    last = by_player.get(players[-1])
    goes_on = any(game.was_in_play or not game.kept.over for game in rounds)
    is_closed = not goes_on or bool(last and last.kept.over)
    tournament = Tournament(identity, rules, rounds[0].kept.deal, players, is_closed)
    for player, game in by_player.items():
        game.join(tournament, player)
    return tournament


def _earlier_round(later: OldGame, played: Round, seed: str, old: Mapping[str, Any]) -> OldGame:
    """Make a round of which a later one kept the result. Version 1 kept none of its moves."""
    paid = Happening.HELP * (Mark.ASSISTED in played.marks)
    paid += Happening.PEEK * (Mark.PEEKED in played.marks)
    moves = old.get(f"progress/{key_for(played.identity)}", "")
    kept = KeptGame(
        played.identity or digest(seed),
        later.kept.setup,
        later.kept.deal,
        Origin.REPEAT,  # it had no entry in a table, and gets none
        paid + moves + RESIGNS[0],  # which does nothing if the moves ended it
        (played.result,),
        True,
        later.kept.moment - 1,
        later.kept.day,
        later.kept.day,
    )
    game = OldGame(kept, later.setup)
    game.shelf = later.shelf
    return game
