"""16 of 64 colours; the PC's speaker."""

from tools.limits import Limits, is_a_plain_square_wave, mixed_from

LIMITS = Limits(
    size=(640, 350),
    picture_shape=(4, 3),
    colours=16,
    shows_together=mixed_from({0x00, 0x55, 0xAA, 0xFF}),
    voices=1,
    sound_family="PC speaker",
    plays=is_a_plain_square_wave,
    stonesets=8,
    boards=8,
)
