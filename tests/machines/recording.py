"""Records what the game plays, and measures it.

`python -m tests.machines.recording FOLDER` writes each sound there, and prints its loudness.
"""

import sys
import tempfile
import wave
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pyxel

from ishido_retro.flow.settings import LOUDEST
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms import pyxel_versions
from ishido_retro.ui import speaker
from tools.art.pieces import SOUNDS

RATE = 22_050
_FULL_SCALE = 32_768
_MOMENT = round(0.4 * RATE)
_STOCK_TONES = list(pyxel.tones)


def _saved(sound):
    """`Sound.save` plays on a new channel, whose gain is taken out again here."""
    with tempfile.TemporaryDirectory() as folder:
        sound.save(f"{folder}/part.wav", sound.total_sec())
        with wave.open(f"{folder}/part.wav") as file:
            assert (file.getframerate(), file.getnchannels()) == (RATE, 1)
            samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    return samples / _FULL_SCALE / pyxel.Channel().gain


def recorded(display, name, volume=LOUDEST, stock=False):
    """What each channel plays, at its gain. Full scale is 1, and Pyxel mixes by adding."""
    playing = {}
    pyxel.tones[:] = _STOCK_TONES
    with patch.multiple(pyxel, play=playing.__setitem__, stop=playing.clear):
        speaker.play(display, name, volume, None if stock else pyxel_versions.synthesiser())
    return [_saved(sound) * pyxel.channels[channel].gain for channel, sound in playing.items()]


def mixed(channels):
    mix = np.zeros(max(map(len, channels)))
    for channel in channels:
        mix[: len(channel)] += channel
    return mix


def decibels(amplitude):
    return 20 * np.log10(amplitude)


def loudness(samples):
    """The root mean square of the loudest 400 ms, in decibels from full scale."""
    energy = np.cumsum(np.pad(samples**2, _MOMENT))
    return decibels(((energy[_MOMENT:] - energy[:-_MOMENT]).max() / _MOMENT) ** 0.5)


def a_weighted(samples):
    """As the ear weighs it, which is also how a small loudspeaker loses the bass."""
    size = 1 << len(samples).bit_length()
    square = np.fft.rfftfreq(size, 1 / RATE) ** 2
    poles = (square + 20.6**2) * (square + 12194**2)
    poles *= ((square + 107.7**2) * (square + 737.9**2)) ** 0.5
    return np.fft.irfft(np.fft.rfft(samples, size) * 1.259 * 12194**2 * square**2 / poles)


def spectrum(samples):
    """Frequencies, and the amplitude at each."""
    window, size = np.hanning(len(samples)), 2 << len(samples).bit_length()
    amplitudes = abs(np.fft.rfft(samples * window, size)) * 2 / window.sum()
    return np.fft.rfftfreq(size, 1 / RATE), amplitudes


def pitch_of(samples):
    """The lowest strong partial's frequency."""
    hertz, amplitudes = spectrum(samples)
    first = np.argmax((amplitudes > 0.3 * amplitudes.max()) & (hertz > 60))
    top = first + np.argmax(np.diff(amplitudes[first:]) < 0)
    before, at, after = np.log(amplitudes[top - 1 : top + 2])
    return hertz[1] * (top + (before - after) / (before - 2 * at + after) / 2)


def _write_all(folder):
    folder.mkdir(parents=True, exist_ok=True)
    print("| display |", " | ".join(SOUNDS), "| highest peak |")
    print("|---" * (len(SOUNDS) + 2) + "|")
    for display in MACHINES:
        mixes = [mixed(recorded(display, name)) for name in SOUNDS]
        for name, mix in zip(SOUNDS, mixes, strict=True):
            with wave.open(str(folder / f"{display}-{name}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes((mix.clip(-1, 1) * (_FULL_SCALE - 1)).astype("<i2").tobytes())
        levels = (f"{loudness(mix):.1f} ({loudness(a_weighted(mix)):.1f})" for mix in mixes)
        peak = decibels(max(abs(mix).max() for mix in mixes))
        print(f"| `{display}` |", " | ".join(levels), f"| {peak:.1f} |")


if __name__ == "__main__":
    _write_all(Path(sys.argv[1]))
