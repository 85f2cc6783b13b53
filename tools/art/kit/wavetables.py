"""Turns a wave into one of Pyxel's tones, in tune at a given pitch.

Pyxel holds each step of a table for a whole number of clock cycles. So a long table is out of tune
on a high note, and a short one is coarse on a low note.
"""

import math

import numpy as np

from ishido_retro.machines.art import Tone
from tools.art.kit.waves import Noise, Wave

_CLOCK_HZ = 1_789_773
_LENGTHS = (128, 96, 80, 64, 56, 48, 40, 36, 32, 28, 24, 22, 20, 18, 16, 14, 12, 10, 9, 8, 7, 6, 4)
_MOST_STEPS_A_SECOND = 36_000  # more could not be heard, and each one costs a handheld time
_IN_TUNE_CENTS = 3
_WAVETABLE_MODE = 0


def _cents_off(length: int, hertz: float) -> float:
    cycles = _CLOCK_HZ / hertz / length
    return abs(1200 * math.log2(cycles / round(cycles)))


def _length_for(hertz: float) -> int:
    """The longest that is in tune, or else the nearest to it."""
    fitting = [length for length in _LENGTHS if length * hertz <= _MOST_STEPS_A_SECOND]
    return min(
        fitting or _LENGTHS[-1:], key=lambda length: max(_cents_off(length, hertz), _IN_TUNE_CENTS)
    )


def tone_for(wave: Wave | Noise, pitch: float) -> Tone:
    if isinstance(wave, Noise):
        return Tone(wave.value, 1.0, "")
    samples = np.array(wave.samples)
    if not wave.is_stepped:
        length = _length_for(440 * 2 ** ((pitch - 69) / 12))
        overtones = np.fft.rfft(samples)[: (length + 1) // 2]
        overtones[0] = 0  # an offset would click at each end of the note
        samples = np.fft.irfft(overtones, length) * length / len(samples)
    peak = round(float(abs(samples).max()), 6)
    # Rounded twice, so that a last digit which differs between computers cannot tip a half.
    steps = np.round(np.round((samples / peak + 1) * 127.5, 3)).astype(np.uint8)
    return Tone(_WAVETABLE_MODE, round(peak, 3), steps.tobytes().hex())
