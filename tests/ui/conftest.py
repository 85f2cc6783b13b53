import pytest

from ishido_retro.platforms.launch import Wishes, open_app
from ishido_retro.storage.library import Library
from ishido_retro.storage.stores import MemoryStore
from tools.driver import Driver, Rehearsal


@pytest.fixture
def launch():
    """Starts the game. Starting it again, on the same data, is what a player gets after a kill."""
    store, homes = MemoryStore(), []

    def launched(display="ega", kiosk=False, touch=False, **wishes):
        homes.append(Rehearsal(kiosk, touch, seed=len(homes)))
        return Driver(open_app(Wishes(display, **wishes), homes[-1], Library(store)))

    yield launched
    assert [error for home in homes for error in home.errors] == []
