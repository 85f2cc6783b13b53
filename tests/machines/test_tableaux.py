"""The title, the finale and the Oracle's scene, at every moment."""

import pytest

from ishido_retro.graphics.choreography import STEP_MS, Actor, Choreography, Cycle
from ishido_retro.graphics.pictures import Picture
from ishido_retro.machines import art
from ishido_retro.ui.input.events import Device
from tests.machines.flashing import light_by_part, most_flashes_a_second
from tests.ui.watching import layered_frame, staged
from tools.limits import breach, limits_of

SCENES = ("title", "attract", "finale", "fireworks", "oracle")


def test_an_actor_appears_follows_its_path_and_rests():
    actor = Actor(["a", "b", ""], [(100, 0, 0), (300, 20, -10)], frame_ms=100)
    poses = [actor.pose_at(ms) for ms in range(0, 500, 100)]
    assert [pose and pose[:3] for pose in poses] == [
        None, ("a", 0, 0), ("b", 10, -5), None, ("a", 20, -10),
    ]  # fmt: skip
    assert actor._replace(loops=False).pose_at(400) is None
    assert actor._replace(every_ms=1000).pose_at(1200) == poses[2]


def test_a_cued_actor_counts_its_time_from_the_cue_and_colours_are_handed_on():
    actor = Actor(["a"], [(0, 0, 0), (100, 10, 0)], is_on_cue=True)
    choreography = Choreography([actor], [Cycle([7, 8, 9], 100)])
    assert choreography.moment(100) == ((), {7: 9, 8: 7, 9: 8})
    assert choreography.moment(9000, since_cue_ms=50).poses[0].x == 5


@pytest.mark.parametrize(("frames_a_flash", "flashes"), [(6, 3.5), (8, 2.5)])
def test_flashes_are_counted(frames_a_flash, flashes):
    shades = [at % frames_a_flash < frames_a_flash // 2 for at in range(60)]
    lights = [light_by_part(Picture.blank(12, 12, shade), (0, 0xFFFFFF)) for shade in shades]
    assert most_flashes_a_second(lights, STEP_MS) == flashes


@pytest.mark.sweep
@pytest.mark.parametrize("scene", SCENES)
def test_it_moves_within_the_limits_and_flashes_under_three_times_a_second(display, scene):
    app, lights, frames = staged(display, scene, device=Device.PAD), [], set()
    layers_breach = limits_of(display).layers_breach
    for step in range(120):
        app.top.tick(STEP_MS)
        if app.painter.has_news:
            frame = app.frame()
            light = light_by_part(frame, app.palette)
            if hash(frame) not in frames and step % 2:
                assert breach(display, frame, app.palette) is None, step
                assert not (layers_breach and layers_breach(layered_frame(app)[1], app.palette))
            frames.add(hash(frame))
        lights.append(light)
    assert len(frames) > 2 or (scene == "oracle" and frame.width <= 320)
    assert most_flashes_a_second(lights, STEP_MS) < 3


@pytest.mark.parametrize("scene", SCENES)
def test_with_animation_off_it_is_still(display, scene):
    app = staged(display, scene, animation=False)
    first = app.frame()
    for _ in range(10):
        app.top.tick(330)
        app.redraw()
        assert app.frame() == first


def test_each_machine_has_its_own_scenes_and_a_record_gets_more(display):
    scenes = [art.bank(f"{display}/{name}").pictures["scene"] for name in art.TABLEAUX]
    assert len(set(scenes)) == len(scenes)
    finale = art.choreography(display, "finale")
    plain, grand = (finale.moment(finale.still_ms, cue) for cue in (None, finale.still_ms))
    assert set(plain.poses) < set(grand.poses)
