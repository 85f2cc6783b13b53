"""16 colours of six bits a channel; the PC's speaker."""

from tools.limits import Limits, is_a_plain_square_wave, mixed_from

LIMITS = Limits(
    size=(640, 480),
    picture_shape=(4, 3),
    colours=16,
    shows_together=mixed_from({level << 2 | level >> 4 for level in range(64)}),
    voices=1,
    sound_family="PC speaker",
    plays=is_a_plain_square_wave,
    stonesets=5,
    boards=5,
)
