"""The PC's speaker."""

from tools.art.kit.sounds import one_square_wave
from tools.art.kit.voices import Part


def sounds() -> dict[str, list[Part]]:
    return one_square_wave()
