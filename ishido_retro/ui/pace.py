"""How much of the computer's thinking a frame takes. The move is the same at any pace."""

# The milliseconds of a frame that go to par and the review.
SPARE_MS = 5
AWAITED_MS = 15  # a finished game still lacks its par, and a frame has 16.7


# The steps of a frame that go to a hint, or to the computer's move.
UNHURRIED = 3
HURRIED = 12  # for when a player is kept waiting; more would take a frame past 8 ms
_FRAME_MS = 16
_MOST = 48


def steps_for(elapsed_ms: int, pace: int) -> int:
    """Slow frames take more steps, so that they do not make slow turns."""
    return min(pace * max(1, elapsed_ms // _FRAME_MS), _MOST)
