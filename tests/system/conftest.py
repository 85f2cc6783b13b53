import pytest

from tools import web


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A folder with the web page and the .pyxapp."""
    return web.build(tmp_path_factory.mktemp("web")).parent
