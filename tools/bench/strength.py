"""Deals 0 to 299, which the tuner never sees, with 95% intervals."""

import time
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from random import Random
from statistics import mean, stdev

from ishido_retro.play import LEVELS, Deal, Game, best_move
from ishido_retro.play.computer import play_out
from ishido_retro.play.levels import ADEPT, MASTER
from ishido_retro.play.match import Match
from ishido_retro.play.modes import CHALLENGE
from ishido_retro.play.notation import square_index
from ishido_retro.play.scorings import SCORING_BY_NAME
from ishido_retro.play.setup import Seat, Setup

DEALS = range(300)
_Z = 1.96


def _most_neighbours(game: Game, random: Random) -> str:
    """Ties fall at random: always taking the first square makes a far weaker player."""
    neighbours = game.state.board.neighbours
    return max(game.legal_squares(), key=lambda at: (neighbours[square_index(at)], random.random()))


_BASELINES: dict[str, Callable[[Game, Random], str]] = {
    "random": lambda game, random: random.choice(game.legal_squares()),
    "most neighbours": _most_neighbours,
}


def _solitaire(player: str, deal: int) -> tuple[int, bool, int, float]:
    game, random, began = Game(deal), Random(deal), time.process_time()
    while not game.over:
        game.place(
            best_move(game, player) if player in LEVELS else _BASELINES[player](game, random)
        )
    return game.four_ways, game.left == 0, len(game.moves), time.process_time() - began


def _challenge(scoring: str, deal: int, masters_seat: int) -> tuple[bool, bool]:
    seats = (Seat(ADEPT), Seat(MASTER)) if masters_seat else (Seat(MASTER), Seat(ADEPT))
    match = Match(Setup(CHALLENGE, SCORING_BY_NAME[scoring], seats), Deal.numbered(deal))
    play_out(match)
    return match.winner == masters_seat, match.winner is None


def _share(outcomes: Sequence[bool]) -> str:
    """With Wilson's interval, which holds near 0 and 100%."""
    count, share = len(outcomes), mean(outcomes)
    centre = share + _Z**2 / (2 * count)
    spread = _Z * (share * (1 - share) / count + (_Z / (2 * count)) ** 2) ** 0.5
    low, high = (abs(centre + way * spread) / (1 + _Z**2 / count) for way in (-1, 1))
    return f"{share:.1%} ({low:.1%} to {high:.1%})"


def run() -> None:
    print(f"{'player':17}{'4-ways a game':15}{'pouch emptied':26}CPU a move")
    with Pool() as pool:
        for player in (*_BASELINES, *LEVELS):
            games = pool.starmap(_solitaire, [(player, deal) for deal in DEALS], 1)
            four_ways, emptied, moves, seconds = zip(*games, strict=True)
            made = f"{mean(four_ways):.2f} ± {_Z * stdev(four_ways) / len(DEALS) ** 0.5:.2f}"
            pace = f"{1000 * sum(seconds) / sum(moves):.2f} ms"
            print(f"{player:17}{made:15}{_share(emptied):26}{pace}", flush=True)
        for scoring in ("modern", "doubling", "ishuda", "ancient"):
            pairings = [(scoring, deal, seat) for deal in DEALS for seat in (0, 1)]
            won, drawn = zip(*pool.starmap(_challenge, pairings), strict=True)
            print(f"master against adept, {scoring}: wins {_share(won)}, draws {mean(drawn):.1%}")
