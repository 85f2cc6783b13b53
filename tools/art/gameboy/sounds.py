"""The Game Boy's two pulses, wave and noise."""

from tools.art.kit.envelopes import Envelope, staircase
from tools.art.kit.sounds import ensemble
from tools.art.kit.voices import Glide, Part, Voice
from tools.art.kit.waves import Noise, Wave, stepped

_ENVELOPE_CLOCK_MS = 1000 / 64


def _duty(eighths: int) -> tuple[Wave]:
    return (stepped([step < eighths for step in range(8)], bits=1),)


def _falling(volume: int, pace: int) -> Envelope:
    """From a volume of up to 15, one down after each 1 to 7 beats of the chip's clock."""
    return staircase((left / 15 for left in range(volume, -1, -1)), pace * _ENVELOPE_CLOCK_MS)


_LEAD = Voice(_duty(2), "pulse", _falling(13, pace=3))
_SECOND = Voice(_duty(1), "pulse", _falling(8, pace=3))
# The wave has no envelope: a game halves its volume, and halves it again.
_HOLLOW = stepped([int(step, 16) for step in "8bdeffedba9aba986567654210012347"], bits=4)
_BASS = Voice((_HOLLOW,), "triangle", staircase((1, 0.5, 0.5, 0.25, 0.25, 0), 170))

_TICK = Voice((Noise.HISS,), "noise", _falling(4, pace=1))
_KNOCK = Voice(_duty(4), "square", _falling(5, pace=1), glide=Glide(1200, 25))
_CRASH = Voice((Noise.HISS,), "noise", _falling(4, pace=5))
_HUM = _BASS._replace(envelope=staircase((1, 0.5, 0.5, 0.25, 0.25, 0), 330))
_CLANG = Voice(_duty(4), "square", _falling(9, pace=7))
_SHIMMER = Voice(_duty(1), "pulse", _falling(12, pace=7), cents=12)


def sounds() -> dict[str, list[Part]]:
    return ensemble(
        _LEAD,
        _SECOND,
        _BASS,
        clack=[Part(_KNOCK, "g4", 10), Part(_TICK, "a8", 8)],
        gong=[
            Part(_HUM, "d3", 200),
            Part(_CLANG, "g#3", 120),
            Part(_SHIMMER, "d4", 160),
            Part(_CRASH, "d7", 40),
        ],
    )
