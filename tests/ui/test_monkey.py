"""The short run. `make soak` starts the monkey on every screen of every display."""

from itertools import cycle

import pytest

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.ui.scenes import SCENES
from tools.monkey import Monkey


@pytest.mark.parametrize(("scene", "display"), list(zip(SCENES, cycle(MACHINES))))
def test_from_any_screen_it_breaks_nothing_and_can_get_out(scene, display):
    monkey = Monkey.on(scene, display, list(SCENES).index(scene), deal=0)
    monkey.run(25)
    monkey.find_the_way_out()
    assert monkey.driver.screen in ("TitleScreen", "GameScreen", "PuzzleScreen")


@pytest.mark.sweep
def test_it_cannot_quit_or_crash_a_kiosk(launch, display):
    monkey = Monkey(launch(display, kiosk=True), list(MACHINES).index(display))
    monkey.run(150)
    assert len(monkey.seen) >= 3
    assert (monkey.app.quitting, monkey.app.platform.errors) == (False, [])
