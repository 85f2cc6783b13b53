"""Deals 0 to 999, which the tuner never sees, with 95% intervals."""

import time
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from random import Random
from statistics import mean, stdev

from ishido_retro.play import LEVELS, Game, best_move
from ishido_retro.play.coach.advice import Advice
from ishido_retro.play.text.notation import square_index

DEALS = range(1000)
_Z = 1.96


def _most_neighbours(game: Game, random: Random) -> str:
    """Ties fall at random: always taking the first square makes a far weaker player."""
    neighbours = game.state.board.neighbours
    return max(game.legal_squares(), key=lambda at: (neighbours[square_index(at)], random.random()))


_OTHER_PLAYERS: dict[str, Callable[[Game, Random], str]] = {
    "random": lambda game, random: random.choice(game.legal_squares()),
    "most neighbours": _most_neighbours,
    "first opinion": lambda game, random: Advice(game).finish(),
}


def _solitaire(player: str, deal: int) -> tuple[int, bool, int, float]:
    game, random, began = Game(deal), Random(deal), time.process_time()
    while not game.over:
        game.place(
            best_move(game, player) if player in LEVELS else _OTHER_PLAYERS[player](game, random)
        )
    return game.four_ways, game.left == 0, len(game.moves), time.process_time() - began


def share(outcomes: Sequence[bool]) -> str:
    """With Wilson's interval, which holds near 0 and 100%."""
    count, share = len(outcomes), mean(outcomes)
    centre = share + _Z**2 / (2 * count)
    spread = _Z * (share * (1 - share) / count + (_Z / (2 * count)) ** 2) ** 0.5
    low, high = (abs(centre + way * spread) / (1 + _Z**2 / count) for way in (-1, 1))
    return f"{share:.1%} ({low:.1%} to {high:.1%})"


def run() -> None:
    print(f"{'player':17}{'4-ways a game':15}{'pouch emptied':26}CPU a move")
    with Pool() as pool:
        for player in (*_OTHER_PLAYERS, *LEVELS):
            games = pool.starmap(_solitaire, [(player, deal) for deal in DEALS], 1)
            four_ways, emptied, moves, seconds = zip(*games, strict=True)
            made = f"{mean(four_ways):.2f} ± {_Z * stdev(four_ways) / len(DEALS) ** 0.5:.2f}"
            pace = f"{1000 * sum(seconds) / sum(moves):.2f} ms"
            print(f"{player:17}{made:15}{share(emptied):26}{pace}", flush=True)
