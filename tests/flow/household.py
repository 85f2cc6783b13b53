"""One disk, and every copy of the game that is started on it."""

import errno
from datetime import date
from functools import partial
from itertools import count

from ishido_retro.play.keeping.ranking import Table
from ishido_retro.play.matches.modes import ISHUDA, TOURNAMENT
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.scorings import ISHUDA_SCORING
from ishido_retro.storage.stores import MemoryStore
from tools.driver import seeded_flow

SHORT_DEAL = 5  # first legal squares end it after nine moves
CLUB = Setup(TOURNAMENT, clock=60, tournament="Club")
THREE = Setup(ISHUDA, ISHUDA_SCORING, tuple(Seat(name=name) for name in ("Ada", "Bo", "Cy")))


class Disk(MemoryStore):
    full = False

    def write(self, key, text):
        if self.full:
            raise OSError(errno.ENOSPC, "No space left on device")
        super().write(key, text)


class Household:
    def __init__(self, seed=0):
        self.disk = Disk()
        self._seeds = count(1000 * seed)

    def start(self, kiosk=False, year=2026):
        flow = seeded_flow(self.disk, kiosk, next(self._seeds))
        ticks = count((year - 1970) * 365 * 86_400_000)
        flow.world.today, flow.world.now_ms = partial(date, year, 12, 25), partial(next, ticks)
        return flow

    def games(self):
        """Every game that a fresh start finds, the earliest first."""
        return self.start().games.every_game()

    def kept(self):
        """The deal and the number of moves of each unfinished game, the latest first."""
        games = (game for game in reversed(self.games()) if not game.over)
        return [(game.deal, len(moves_of(game))) for game in games]

    def table(self, setup=None, today=False):
        return self.start().tables.best(Table.of(setup or Setup()), today)


def moves_of(game):
    return game.replayed().game.moves


def play(flow, moves=66, pick=0):
    for _ in range(moves):
        if not flow.match.game.over:
            flow.game.place(flow.match.game.legal_squares()[pick])
    return flow


def begin(flow, deal, moves=66, setup=None):
    flow.start(setup or Setup(), deal)
    return play(flow, moves)


def begin_round(flow, player, moves=66, setup=CLUB, deal=SHORT_DEAL):
    flow.start_round(flow.tournament_for(setup, deal), player)
    return play(flow, moves)


def saved(flow, name):
    """The game and the save of that name, as `flow.open` takes them."""
    (listed,) = (each for each in flow.games.saves() if each.save.name == name)
    return listed
