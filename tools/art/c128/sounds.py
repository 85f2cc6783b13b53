"""The SID's three voices."""

from tools.art.kit.envelopes import attack_decay_sustain
from tools.art.kit.sounds import ensemble
from tools.art.kit.voices import Glide, Part, Vibrato, Voice
from tools.art.kit.waves import SAW, TRIANGLE, Noise, pulse

# The times are among the sixteen that the chip has for each stage, and a sustain is in fifteenths.
_LEAD = Voice(
    tuple(pulse(sixteenths / 16) for sixteenths in (7, 6, 5, 4, 3)),  # the SID's own sweep
    "square",
    attack_decay_sustain(8, 300, 9 / 15),
    wave_ms=75,
    release_ms=48,
    vibrato=Vibrato(delay_ms=100, period_ms=170, cents=20),
)
_SECOND = Voice((TRIANGLE,), "triangle", attack_decay_sustain(2, 750, 2 / 15), release_ms=24)
_BASS = Voice((SAW,), "pulse", attack_decay_sustain(16, 750, 6 / 15), release_ms=114)

_SNAP = Voice((Noise.HISS,), "noise", attack_decay_sustain(2, 24, 0))
_THUD = Voice((TRIANGLE,), "triangle", attack_decay_sustain(2, 114, 0), glide=Glide(1900, 35))
_HUM = Voice((TRIANGLE,), "triangle", attack_decay_sustain(2, 3000, 0), release_ms=300)
_CLANG = Voice(
    tuple(pulse(sixteenths / 16) for sixteenths in range(2, 9)),
    "pulse",
    attack_decay_sustain(2, 2400, 0),
    wave_ms=120,
)
_SHIMMER = Voice((SAW,), "pulse", attack_decay_sustain(100, 2400, 0), cents=14)


def sounds() -> dict[str, list[Part]]:
    return ensemble(
        _LEAD,
        _SECOND,
        _BASS,
        clack=[Part(_THUD, "d4", 14), Part(_SNAP, "e8", 4, 0.7)],
        gong=[Part(_HUM, "d3", 300), Part(_CLANG, "g#3", 290, 0.5), Part(_SHIMMER, "d4", 300, 0.5)],
    )
