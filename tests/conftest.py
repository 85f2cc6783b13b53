import uuid

import pytest
from hypothesis import HealthCheck, settings

from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.storage.folder import FolderStore
from ishido_retro.storage.library import Library

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test may touch the data of whoever runs it."""
    home = tmp_path_factory.getbasetemp() / uuid.uuid4().hex
    for name in ("XDG_DATA_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setattr("pathlib.Path.home", lambda: home)
    return home


@pytest.fixture(params=MACHINES)
def display(request):
    return request.param


@pytest.fixture
def library(tmp_path):
    return Library(FolderStore(tmp_path))
