"""Learns the tables by policy gradient."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np

from ishido_retro.engine.computer.tables import WORTHS
from ishido_retro.engine.fixed import ONE_FOUR_WAY
from ishido_retro.engine.game import POUCH
from tools.tuning.arena import shuffled_deals
from tools.tuning.compiled import ENTRIES
from tools.tuning.factors import Learner
from tools.tuning.first_guess import first_guess
from tools.tuning.practice import Lesson, practise

_SHARES, _GAMES_A_SHARE = 2, 50  # fixed, so that the number of cores changes nothing
BATCH = _SHARES * _GAMES_A_SHARE
_CRITICS_HEAD_START = 20  # batches
_PLAYERS_RATE, _CRITICS_RATE, _LEVELS_RATE = 1.5e-4, 1e-4, 0.3
_REPORT_EVERY = 200  # batches


def as_bytes(entries: Any) -> bytes:
    """The nearest of the worths that a byte can stand for."""
    distances = np.abs(entries[:, None] * ONE_FOUR_WAY - np.array(WORTHS))
    return bytes(distances.argmin(axis=1).astype(np.uint8))


def worths_of(tables: bytes) -> Any:
    return np.array(WORTHS)[np.frombuffer(tables, np.uint8)]


def learn(games: int, seed: int) -> bytes:
    """The answer is a running mean over the end of the path, which takes out much of its noise."""
    random, batches = np.random.default_rng(seed), games // BATCH
    player, critic = Learner(first_guess()), Learner(np.zeros(ENTRIES))
    levels, mean, totals = np.linspace(7.5, 0, POUCH), player.entries.copy(), np.zeros(3)
    with ThreadPoolExecutor(_SHARES) as pool:
        for batch in range(batches):
            deals = [shuffled_deals(random, _GAMES_A_SHARE) for _ in range(_SHARES)]
            luck = random.random((_SHARES, _GAMES_A_SHARE, POUCH))
            worths = np.rint(player.entries * ONE_FOUR_WAY)
            play = partial(practise, worths=worths, critic=critic.entries, levels=levels)
            lesson = Lesson(*map(sum, zip(*pool.map(play, deals, luck), strict=True)))
            slowing = 1 - 0.9 * batch / batches
            critic.climb(lesson.critic, _CRITICS_RATE * slowing)
            levels += _LEVELS_RATE * lesson.levels / BATCH
            if batch >= _CRITICS_HEAD_START:
                player.climb(lesson.player, _PLAYERS_RATE * slowing)
            mean += (player.entries - mean) / max(1, batches / 10)
            totals += lesson.totals
            if (batch + 1) % _REPORT_EVERY == 0:
                four_ways, emptied, _ = totals / (_REPORT_EVERY * BATCH)
                report = (
                    f"{(batch + 1) * BATCH} games: {four_ways:.3f} 4-ways, {emptied:.1%} emptied"
                )
                print(report, file=sys.stderr, flush=True)
                totals[:] = 0
    return as_bytes(mean)
