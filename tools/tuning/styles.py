"""Tunes the styles: how weak each level is, and how the master plays against a rival."""

from functools import partial
from typing import Any

import numpy as np

from ishido_retro.engine.computer import features as f
from tools.tuning import arena
from tools.tuning.practice import STYLE
from tools.tuning.search import maximise

ONE = 256  # Q8
GAMES_A_TRIAL = 30
Style = list[int]


def _changed(style: Any, changes: dict[int, float]) -> Style:
    return [round(changes.get(part, value)) for part, value in enumerate(style)]


def with_whim(whim: int) -> Style:
    """However careless, a player takes a 4-way that is there."""
    return _changed(STYLE, {f.WHIM: whim, f.FOUR_WAY: ONE + 2 * whim})


def level_making(four_ways: float, worths: Any, seed: int) -> Style:
    table, low, high = arena.shuffled_deals(np.random.default_rng(seed), 1000), 0, 7 * ONE
    while high - low > 4:
        whim = (low + high) // 2
        results = arena.play(table, worths, [[with_whim(whim)] * 2] * 2)
        if results[:, :2].sum() > four_ways * len(table):
            low = whim
        else:
            high = whim
    return with_whim(low)


# The margin of its foresight trades time for strength. `make bench ARGS=thinking` times it.
MASTER = _changed(STYLE, {f.FORESIGHT: 20})


def as_partner(style: Style) -> Style:
    """Cares for nearly finished sites by more than any whim, so it does not spoil them."""
    ripe = min(ONE // 8 + 3 * style[f.WHIM], 8 * ONE)
    return _changed(style, {f.RIPE: ripe, f.FOUR_WAY: min(style[f.FOUR_WAY] + ripe, 16 * ONE)})


def as_rival(style: Style) -> Style:
    """A site that only waits for its stone is as likely to go to the other player."""
    return _changed(style, {f.READY: -ONE})


def _master_style(point: Any) -> Style:
    sites, ripe, ready, safety, room, points, offer = point
    sites, ripe = 0.3 * sites, 0.3 * ripe
    # Whatever else the search finds, leaving a site ready for the next stone counts against it.
    ready = -max(sites + ripe, 0) - 0.3 * np.exp(0.5 * ready)
    parts = (6, sites, ripe, ready, 0.5 * safety, 0.3 * room, 0.1 + 0.05 * points, 0.1 * offer)
    return [round(ONE * float(np.clip(part, -15, 15))) for part in parts] + [0, 0]


def _pair(point: Any) -> list[Style]:
    return [_master_style(half) for half in point.reshape(2, -1)]


def _wins(worths: Any, rival: Style, seats: tuple[int, ...], point: Any, trial: int) -> float:
    ancient = len(seats) == 2
    seat = seats[trial % len(seats)]
    styles = [[rival] * 2] * 2
    styles[seat] = _pair(point)
    results = arena.play(
        arena.shuffled_deals(np.random.default_rng(trial), GAMES_A_TRIAL), worths, styles, ancient
    )
    tallies = results[:, :2] if ancient else results[:, 2:4]
    return float(np.mean(np.sign(tallies[:, seat] - tallies[:, 1 - seat]) + 1) / 2)


def master_against(
    rival: Style, worths: Any, seats: tuple[int, ...], generations: int, seed: int
) -> list[Style]:
    """Styles for being behind and ahead: in one seat under Modern, or in both under Ancient."""
    return _pair(maximise(partial(_wins, worths, rival, seats), 14, generations, seed))
