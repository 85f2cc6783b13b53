"""The review's reasons and accuracy, and the wait for par, on deals that shaped none of them."""

import time
from multiprocessing import Pool
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from ishido_retro.flow.flow import Flow
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play import LEVELS, Deal, best_move
from ishido_retro.play.coach.review import MARKED, Review
from ishido_retro.play.matches.match import Match
from ishido_retro.play.matches.setup import Setup
from ishido_retro.storage.stores import MemoryStore
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.screens.result.screen import show_result
from tools.bench.report import print_row, verdict
from tools.bench.strength import share
from tools.driver import Driver

DEALS = range(5000, 5100)
_WIDTHS = (8, 16, 28, 28, 28, 0)
_FRAME_S = 1 / 60
_PAR_S = 5


class _Reviewed(NamedTuple):
    accuracy: int
    costliest: list[bool]  # for each move, whether its reason has a count
    with_a_cost: list[bool]
    hints: list[bool]
    seconds: float


def _reviewed(player: str, deal: int) -> _Reviewed:
    match, random = Match(Setup(), Deal.numbered(deal)), Random(deal)
    game = match.game
    while not game.over:
        is_level = player in LEVELS
        match.place(best_move(game, player) if is_level else random.choice(game.legal_squares()))
    began = time.process_time()
    review = Review(match).finish()
    seconds = time.process_time() - began
    counted = {
        at: review.reason_against(at).comparison is not None
        for at, move in enumerate(review.moves)
        if round(move.verdict.cost, 3) or move.verdict.risk
    }
    hints = (review.advice_on(at).hint() for at in range(0, len(review.moves), 4))
    return _Reviewed(
        review.accuracy(0) or 0,
        [counted[at] for at in review.mistakes(0)[:MARKED]],
        list(counted.values()),
        [not hint.is_a_matter_of_judgement for hint in hints],
        seconds,
    )


def _seconds_for_par(deal: int) -> float:
    """Resign after one move, and run the result's screen at 60 frames a second."""
    driver = Driver(open_app(LaunchOptions(deal=deal), Flow(MemoryStore()), Platform()))
    flow = driver.app.flow
    flow.game.place(flow.match.game.legal_squares()[0])
    flow.game.resign()
    began = time.perf_counter()
    show_result(driver.app)
    while len(flow.ratings.par(flow.match)) < len(LEVELS):
        due = time.perf_counter() + _FRAME_S
        driver.frame()
        time.sleep(max(0, due - time.perf_counter()))
    return time.perf_counter() - began


def run() -> None:
    print("The shares are of reasons that give a count.")
    headings = ("accuracy", "three costliest", "all with a cost", "hints", "verdicts")
    print_row(_WIDTHS, "", *headings)
    with Pool() as pool:
        for player in ("random", *LEVELS):
            games = pool.starmap(_reviewed, [(player, deal) for deal in DEALS], 1)
            accuracy, *counted, seconds = zip(*games, strict=True)
            outcomes = ([outcome for game in each for outcome in game] for each in counted)
            shares = (share(each) if each else "" for each in outcomes)
            rated = f"{mean(accuracy):.1f}, sd {stdev(accuracy):.1f}"
            print_row(_WIDTHS, player, rated, *shares, f"{mean(seconds):.2f} s")
    waits = [_seconds_for_par(deal) for deal in DEALS[:10]]
    kept = verdict(par=max(waits) < _PAR_S)
    print(f"par after one move: {mean(waits):.1f} s on average, {max(waits):.1f} at most; {kept}")
