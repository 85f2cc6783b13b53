import shutil
from contextlib import ExitStack

import pytest

from tools import web
from tools.chromium import chromium, device, serving
from tools.web_check import stand_in


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Build a folder with the web page and the .pyxapp, and the kiosk's in kiosk/."""
    folder = tmp_path_factory.mktemp("web")
    web.build(folder / "kiosk", kiosk=True)
    return web.build(folder).parent


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture(scope="module")
def server(built):
    """Serve the built folder, with Pyodide at /pyodide."""
    if not (built / "pyodide").exists():
        shutil.copytree(web.ROOT / "tools/node/node_modules/pyodide", built / "pyodide")
    with serving(built) as address:
        yield address


@pytest.fixture
def visit(browser, server):
    """Open the page on a stand-in runtime, each time on a new device."""

    def opened(size=(800, 600), touch=False, path="index.html", missing=None, script="", **more):
        context = contexts.enter_context(browser.new_context(**device(*size, touch), **more))
        context.set_default_timeout(15_000)
        stand_in.answer_hosts(context, missing)
        context.add_init_script(script)
        page = context.new_page()
        page.goto(path if "://" in path else f"{server}/{path}")
        return page

    with ExitStack() as contexts:
        yield opened


@pytest.fixture
def desktop(visit):
    return stand_in.start(visit())


@pytest.fixture
def phone(visit):
    return stand_in.start(visit((360, 640), touch=True))
