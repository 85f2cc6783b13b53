"""Drawing changes nothing, and nothing depends on having been drawn."""

import pytest

from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.play.records.conversion import to_record
from ishido_retro.ui.input.events import Action, Pressed
from ishido_retro.ui.platform import Platform
from ishido_retro.ui.scenes import SCENES, stage
from tests.games import played
from tools.driver import seeded_flow


def staged(scene):
    app = open_app(LaunchOptions("gameboy"), seeded_flow(), Platform())
    stage(app, scene, played(0, 30))
    return app


def state_of(app):
    screens = [dict(vars(screen)) for screen in app.screens.in_view]
    return screens, to_record(app.flow.match), app.settings, app.next_sound


@pytest.mark.sweep
@pytest.mark.parametrize("scene", SCENES)
def test_drawing_changes_nothing(scene):
    app = staged(scene)
    for action in (Action.UP, Action.NEXT, Action.RIGHT):
        before = state_of(app)
        app.frame()
        assert state_of(app) == before
        app.step([Pressed(action)], 0)


@pytest.mark.parametrize("scene", ["rules", "oracle", "operator", "scores", "editor-menu"])
def test_keys_do_the_same_whether_or_not_a_frame_came_between(scene):
    drawn, undrawn = staged(scene), staged(scene)
    first = drawn.frame()
    for action in (Action.NEXT, Action.DOWN):
        for app in (drawn, undrawn):
            app.step([Pressed(action)], 0)
        drawn.frame()
    assert first != drawn.frame() == undrawn.frame()
