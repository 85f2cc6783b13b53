"""An arcade encoder's buttons are places on the keyboard, under any layout."""

import sys

import pytest

from tools.xvfb import VirtualScreen

TELLING_EVENTS = """
from ishido_retro import cli
from ishido_retro.ui.input.controls import Controls
from ishido_retro.ui.input.events import Pressed, Typed
poll = Controls.poll
def tell(controls, elapsed_ms, typing, swap_buttons):
    for event in poll(controls, 0, {typing}, swap_buttons):
        if isinstance(event, Pressed | Typed):
            print(event[0].name if isinstance(event, Pressed) else "letter", flush=True)
    return []
Controls.poll = tell
cli.main(["--kiosk"])
"""
Z_X_1_Y = ("52", "53", "10", "29")  # X's codes for the keys in those places


@pytest.mark.parametrize("layout", ["us", "de", "fr", "ru"])
@pytest.mark.parametrize(
    ("typing", "told"),
    [(False, "PREVIOUS NEXT MENU letter"), (True, "letter letter MENU letter")],
)
def test_its_buttons_are_places(layout, typing, told):
    with VirtualScreen() as screen:
        screen.xdotool("key", "shift")  # xdotool's keyboard takes over, with its own layout
        assert screen.start(["setxkbmap", layout]).wait() == 0
        game = screen.start([sys.executable, "-c", TELLING_EVENTS.format(typing=typing)], stdout=-1)
        screen.drawn_area()
        screen.press(*Z_X_1_Y)
        game.terminate()
        assert game.stdout.read().split() == told.split()
