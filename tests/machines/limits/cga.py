"""Any one RGBI colour and one fixed trio; the PC's speaker."""

from tools.limits import RGBI, Limits, is_a_plain_square_wave

_TRIOS = ((2, 4, 6), (10, 12, 14), (3, 5, 7), (11, 13, 15), (3, 4, 7), (11, 12, 15))


def _are_a_trio_and_one_more(colours: set[int]) -> bool:
    others = (colours - {RGBI[index] for index in trio} for trio in _TRIOS)
    return colours <= set(RGBI) and any(len(other) <= 1 for other in others)


LIMITS = Limits(
    size=(320, 200),
    picture_shape=(4, 3),
    colours=4,
    shows_together=_are_a_trio_and_one_more,
    voices=1,
    sound_family="PC speaker",
    plays=is_a_plain_square_wave,
    stonesets=7,
    boards=2,
)
