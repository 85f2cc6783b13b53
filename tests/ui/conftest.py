import pytest

from ishido_retro.language.languages import LANGUAGES
from ishido_retro.platforms.launch import LaunchOptions, open_app
from ishido_retro.ui.scenes.staging import open_as_own
from tests.flow.household import Disk
from tests.ui.watching import watch_text
from tools.driver import Driver, WatchedPlatform, seeded_flow


@pytest.fixture
def store():
    return Disk()


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def check(monkeypatch):
    return watch_text(monkeypatch)


@pytest.fixture
def launch(store):
    """Starts the game. Starting it again, on the same data, is what a player gets after a kill.

    A `match` is the player's own game so far. A `record` arrives as a file does.
    """
    platforms = []

    def launched(
        display="ega", kiosk=False, touch=False, newcomer=False, match=None, record=None, **options
    ):
        flow = seeded_flow(store, kiosk, seed=len(platforms))
        if not newcomer:
            flow.is_new_player = lambda: False
        platforms.append(WatchedPlatform(touch, can_quit=not kiosk))
        app = open_app(LaunchOptions(display, match=record, **options), flow, platforms[-1])
        if match:
            open_as_own(app, match)
        return Driver(app)

    yield launched
    assert [error for platform in platforms for error in platform.errors] == []
