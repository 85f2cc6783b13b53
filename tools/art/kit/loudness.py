"""Makes a sound as loud on one machine as on another.

The PC's speaker has only one volume, so it is the yardstick. Loudness is worked out from the
score, and not from Pyxel's output, so that the build is the same everywhere.
"""

from functools import cache
from itertools import zip_longest

import numpy as np

from tools.art.kit.envelopes import level_at
from tools.art.kit.sounds import SPEAKER, chimes, one_square_wave
from tools.art.kit.voices import Part
from tools.art.kit.waves import Noise

SPEAKER_GAIN = 0.14  # of full scale. It leaves room for the peaks of a chord or a knock.
SLICE_MS = 1000 / 240
_MOMENT_SLICES = 96  # 400 ms, over which the ear sums a sound


def powers(part: Part) -> list[float]:
    """The part's mean square, slice by slice."""
    voice, result = part.voice, []
    by_wave = [1.0 if isinstance(wave, Noise) else np.var(wave.samples) for wave in voice.waves]
    for note in part.notes():
        envelope = voice.envelope_lasting(note.ms)
        for index in range(round(note.ms / SLICE_MS)):
            ms = (index + 0.5) * SLICE_MS
            level = 0 if note.pitch is None else part.level * level_at(envelope, ms)
            result.append(level**2 * float(by_wave[voice.wave_index_at(ms)]))
    return result


def _loudest_moment(parts: list[Part]) -> float:
    together = [sum(each) for each in zip_longest(*map(powers, parts), fillvalue=0.0)]
    return float(np.convolve(together, np.ones(_MOMENT_SLICES)).max() ** 0.5)


@cache
def _on_the_speaker(name: str) -> float:
    return _loudest_moment((one_square_wave() | chimes(SPEAKER))[name])


def levelled(name: str, parts: list[Part]) -> list[Part]:
    """The parts with their levels as shares of full scale, at the loudest volume."""
    gain = SPEAKER_GAIN * _on_the_speaker(name) / _loudest_moment(parts)
    return [part._replace(level=round(part.level * gain, 4)) for part in parts]
