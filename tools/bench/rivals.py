"""Challenge: the master against the adept on deals 0 to 199, from each seat."""

from multiprocessing import Pool
from statistics import mean

from ishido_retro.play.coach.computer import play_out
from ishido_retro.play.matches.levels import ADEPT, MASTER
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.modes import CHALLENGE
from ishido_retro.play.matches.setup import Seat, Setup
from ishido_retro.play.rules.deals import Deal
from ishido_retro.play.rules.scorings import SCORING_BY_NAME
from tools.bench.strength import share

DEALS = range(200)


def _challenge(scoring: str, deal: int, masters_seat: int) -> tuple[bool, bool]:
    seats = (Seat(ADEPT), Seat(MASTER)) if masters_seat else (Seat(MASTER), Seat(ADEPT))
    match = Match(Setup(CHALLENGE, SCORING_BY_NAME[scoring], seats), Deal.numbered(deal))
    play_out(match)
    return match.winner == masters_seat, match.winner is None


def run() -> None:
    with Pool() as pool:
        for scoring in SCORING_BY_NAME:
            pairings = [(scoring, deal, seat) for deal in DEALS for seat in (0, 1)]
            won, drawn = zip(*pool.starmap(_challenge, pairings), strict=True)
            print(f"{scoring}: wins {share(won)}, draws {mean(drawn):.1%}", flush=True)
