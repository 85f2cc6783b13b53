"""Black and white; four voices."""

from tools.limits import Limits

LIMITS = Limits(
    size=(512, 342),
    picture_shape=(512, 342),
    colours=2,
    shows_together={0x000000, 0xFFFFFF}.issuperset,
    voices=4,
    sound_family="Macintosh",
    stonesets=8,
    boards=6,
)
