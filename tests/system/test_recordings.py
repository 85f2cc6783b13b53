"""Every sound of every machine, measured from the WAV that Pyxel makes of it."""

from itertools import combinations

import numpy as np
import pytest

from ishido_retro.machines.catalogue import MACHINES
from tests.machines.recording import RATE, a_weighted, decibels, loudness, mixed, spectrum
from tests.machines.test_sounds import either_way, errors_in_cents, heard, hertz_of, notes_in, score
from tools.art.pieces import SOUNDS
from tools.limits import limits_of


def test_each_part_is_heard_for_as_long_as_it_is_written(display):
    for name in SOUNDS:
        parts, channels = score(display, name), heard(display, name, stock=False)
        for part, channel in zip(parts, channels, strict=True):
            written_ms = sum(note.ms for note in part.notes())
            assert len(channel) / RATE * 1000 == pytest.approx(written_ms, abs=2), name
            assert abs(channel).max() > 0.01, name


@either_way
def test_each_note_is_in_tune(display, stock):
    errors = [
        (abs(error), name)
        for name in SOUNDS
        for part, channel in zip(
            score(display, name), heard(display, name, stock=stock), strict=False
        )
        for error in errors_in_cents(part, channel, stock)
    ]
    assert len(errors) > 30
    # The stock triangle has 32 steps at any pitch, which Pyxel's clock divides less finely.
    assert max(errors)[0] < (25 if stock else 8), max(errors)


@either_way
def test_nothing_clips_at_the_loudest_volume(display, stock):
    """Add the voices at their worst phases, since those run on from the sound before."""
    for name in SOUNDS:
        channels = heard(display, name, stock=stock)
        assert mixed([abs(channel) for channel in channels]).max() < 1, name


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_as_loud_on_every_machine_and_every_pyxel(name):
    mixes = {
        (display, stock): mixed(heard(display, name, stock=stock))
        for display in MACHINES
        for stock in (False, True)
    }
    plain = {key: loudness(mix) for key, mix in mixes.items()}
    assert min(plain.values()) > -33
    assert np.ptp([*plain.values()]) < 6, plain
    weighted = {display: loudness(a_weighted(mixes[display, False])) for display in MACHINES}
    assert np.ptp([*weighted.values()]) < 6, weighted


def timbre(display):
    """Return the first eight harmonics of the tune's first note, early and late, in decibels."""
    part, channel = score(display, "title")[0], heard(display, "title", stock=False)[0]
    pitch, samples = next(notes_in(part, channel))
    levels = []
    for start in (0.02, 0.3):
        hertz, amplitudes = spectrum(samples[round(start * RATE) :][: RATE // 20])
        levels += [amplitudes[abs(hertz / hertz_of(pitch) - n) < 0.2].max() for n in range(1, 9)]
    return decibels(np.maximum(levels / max(levels), 0.01))


def test_families_differ_in_timbre_and_a_familys_machines_do_not():
    timbres = {display: timbre(display) for display in MACHINES}
    for one, other in combinations(MACHINES, 2):
        apart = np.sqrt(np.mean((timbres[one] - timbres[other]) ** 2))
        are_kin = limits_of(one).sound_family == limits_of(other).sound_family
        assert (apart < 4) == are_kin, (one, other, apart)
