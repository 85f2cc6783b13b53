"""Four shades of one green or of grey; two pulses, a wave and noise."""

from tools.limits import NOISE, PULSE, SQUARE, TRIANGLE, Limits, Parts


def _are_shades_of_one_screen(colours: set[int]) -> bool:
    shades = [colour.to_bytes(3) for colour in colours]
    are_green = all(green > red >= blue for red, green, blue in shades)
    are_grey = all(max(shade) - min(shade) <= 8 for shade in shades)
    return are_green or are_grey


def _has_the_channels(parts: Parts) -> bool:
    tones = [tone for part in parts for tone in set(part["tones"])]
    pulses = tones.count(SQUARE) + tones.count(PULSE)
    return pulses <= 2 and tones.count(TRIANGLE) <= 1 and tones.count(NOISE) <= 1


LIMITS = Limits(
    size=(160, 144),
    picture_shape=(10, 9),
    colours=4,
    shows_together=_are_shades_of_one_screen,
    voices=4,
    plays=_has_the_channels,
    stonesets=3,
    boards=1,
)
