"""The PC's speaker."""

from tools.art.kit.sounds import Part, one_square_wave


def sounds() -> dict[str, list[Part]]:
    return one_square_wave()
