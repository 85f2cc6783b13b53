"""How a note's level changes: points of (milliseconds, level from 0 to 1), joined by lines.

Two points at one time make a step. The last level is held.
"""

from collections.abc import Iterable
from itertools import pairwise

Envelope = tuple[tuple[float, float], ...]

STEADY: Envelope = ((0, 1),)
_HALVINGS = (0, 0.5, 1, 1.5, 2, 3, 4, 5)  # enough corners to pass for a curve


def ringing(half_life_ms: float, attack_ms: float = 0) -> Envelope:
    """It dies away as a struck thing does."""
    fall = ((attack_ms + count * half_life_ms, 0.5**count) for count in _HALVINGS)
    return ((0, 0), *fall, (attack_ms + 7 * half_life_ms, 0))


def attack_decay_sustain(attack_ms: float, decay_ms: float, sustain: float) -> Envelope:
    """A straight rise, then a fall that slows. The voice gives the release."""
    corners = ((0, 1), (0.15, 0.6), (0.35, 0.3), (0.6, 0.12), (1, 0))
    fall = ((attack_ms + at * decay_ms, sustain + left * (1 - sustain)) for at, left in corners)
    return ((0, 0), *fall)


def staircase(levels: Iterable[float], step_ms: float) -> Envelope:
    return tuple(
        (edge * step_ms, level) for step, level in enumerate(levels) for edge in (step, step + 1)
    )


def level_at(envelope: Envelope, time: float) -> float:
    """At a step, the level after it."""
    for (start, first), (end, last) in pairwise(envelope):
        if start <= time < end:
            return first + (last - first) * (time - start) / (end - start)
    return envelope[-1][1]


def between(envelope: Envelope, start: float, end: float) -> Envelope:
    inner = (point for point in envelope if start < point[0] < end)
    before_end = next((level for at, level in envelope if at == end), level_at(envelope, end))
    return ((start, level_at(envelope, start)), *inner, (end, before_end))
