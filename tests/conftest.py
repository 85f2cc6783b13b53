import gc
import uuid
from collections import defaultdict
from functools import cache
from unittest.mock import patch
from zlib import crc32

import pytest
from hypothesis import HealthCheck, settings

from ishido_retro.language.languages import ENGLISH, speak
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.play.coach.par import Par, par_of
from ishido_retro.storage.documents import Documents
from ishido_retro.storage.folder import FolderStore
from tools.driver import seeded_flow

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Leave `make test` one machine of a test that runs on several. The others are a sweep."""
    cases = defaultdict(list)
    for item in items:
        values = item.callspec.params.values() if hasattr(item, "callspec") else ()
        values = [each[0] if type(each) is tuple and each else each for each in values]
        if machine := next((each for each in values if each in tuple(MACHINES)), None):
            cases[item.nodeid.partition("[")[0]].append((machine, item))
    for test, its_cases in cases.items():
        sampled, _ = its_cases[crc32(test.encode()) % len(its_cases)]
        for machine, item in its_cases:
            if machine != sampled:
                item.add_marker("sweep")


def pytest_collection_finish():
    """Thousands of collected tests would be looked through for garbage again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test may touch the data of whoever runs it."""
    home = tmp_path_factory.getbasetemp() / uuid.uuid4().hex
    for name in ("XDG_DATA_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setattr("pathlib.Path.home", lambda: home)
    return home


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """No test inherits the language of another, or of whoever runs it."""
    monkeypatch.setenv("LANGUAGE", ENGLISH)
    speak(ENGLISH)


@pytest.fixture(autouse=True, scope="session")
def lasting_par():
    """A deal's par takes seconds, and the game itself remembers only the last few."""
    with patch("ishido_retro.play.coach.par.Par", cache(Par)):
        yield


@pytest.fixture
def no_par_yet(monkeypatch):
    monkeypatch.setattr("ishido_retro.play.coach.par.Par", Par)
    par_of.cache_clear()
    yield
    par_of.cache_clear()


@pytest.fixture(params=MACHINES)
def display(request):
    return request.param


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def documents(tmp_path, troubles):
    return Documents(FolderStore(tmp_path), troubles.append)


@pytest.fixture
def flow(tmp_path):
    """On the same folder as `documents`."""
    return seeded_flow(FolderStore(tmp_path))
