"""The paths that carry a tableau's figures."""

import pytest

from ishido_retro.graphics.choreography import STEP_MS
from tools.art.kit.cels import drifting, entering, scrolling


@pytest.mark.parametrize("pixel_ms", [100, 200, 400])
def test_what_drifts_moves_only_on_tenths_of_a_second(pixel_ms):
    actor = drifting(["bird"], (0, 0), (200, 200), pixel_ms, done=0.37)
    steps = range(STEP_MS, 10_000, STEP_MS)
    moves = [ms for ms in steps if actor.pose_at(ms) != actor.pose_at(ms - STEP_MS)]
    assert {ms % 100 for ms in moves} == {0}


def test_a_scrolled_band_never_shows_a_gap():
    copies = scrolling("waves", 48, y=0, ms=1000, screen_width=100)
    for ms in range(0, 2000, STEP_MS):
        covered = {copy.pose_at(ms).x + at for copy in copies for at in range(48)}
        assert covered >= set(range(100))


def test_an_actor_that_enters_is_gone_when_its_path_ends():
    actor = entering(["ship"], [(0, 0, 10), (1000, 50, 10)])
    assert actor.pose_at(950).y == 10
    assert actor.pose_at(1000).y < -200
