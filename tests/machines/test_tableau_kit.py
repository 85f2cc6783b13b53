"""The kit with which tableaux are drawn and moved."""

import pytest

from ishido_retro.graphics.choreography import STEP_MS
from ishido_retro.graphics.geometry import Rect
from ishido_retro.graphics.pictures import CLEAR
from tools.art.kit.drift import drifting
from tools.art.kit.fireworks import firework, volley
from tools.art.kit.hexagram import hexagram_lines
from tools.art.kit.motion import entering, scrolling, swaying
from tools.art.kit.paint import blank
from tools.art.kit.scenery import Scene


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


def test_what_sways_comes_back_and_goes_again():
    actor = swaying(["koi"], (10, 20), (4, -4), 1000, from_ms=-500)
    assert [actor.pose_at(ms)[1:3] for ms in (0, 500, 1000)] == [(14, 16), (10, 20), (14, 16)]


def test_a_volley_waits_for_its_cue_and_then_fires_in_turn_for_ever():
    shells = volley(["burst"], [(0, 0), (1, 0), (2, 0)], gap_ms=300)
    assert all(shell.is_on_cue for shell in shells)
    alight = [[shell.pose_at(ms) for shell in shells] for ms in range(0, 1500, 300)]
    assert [pose.x for poses in alight for pose in poses if pose] == [0, 1, 2, 0, 1]


def test_a_broader_pen_makes_every_frame_of_a_firework_bolder():
    fine, bold = (firework((64, 64), (1, 2, 3), 12, pen) for pen in (1, 3))
    assert all((b != CLEAR).sum() > (f != CLEAR).sum() for f, b in zip(fine, bold, strict=True))


def test_a_stamp_may_hang_over_any_edge_and_its_clear_pixels_hide_nothing():
    scene, part = Scene(3, 3, ground=0), blank(2, 2, 7)
    part[0, 0] = CLEAR
    for corner in ((-1, -1), (2, 1), (-5, 0), (0, 9)):
        scene.stamp(part, *corner)
    assert scene.picture.tolist() == [[7, 0, 0], [0, 0, 0], [0, 0, 7]]


def test_yang_is_whole_and_yin_is_broken_in_the_middle():
    lines = hexagram_lines(
        Rect(0, 0, 8, 18), lambda line, bar: line.paint(bar, 1), top=1, thickness=1, gap=2, margin=1
    )
    bars = {name: (picture[1] == 1).tolist() for name, picture in lines.items()}
    assert bars == {"yang": [0, 1, 1, 1, 1, 1, 1, 0], "yin": [0, 1, 1, 0, 0, 1, 1, 0]}
