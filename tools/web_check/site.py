"""The served page, and the devices that visit it."""

import re
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Route

from tools.chromium import device

# Or the game would warn of its storage in the middle of a check.
_LASTING_STORAGE = "if (navigator.storage) navigator.storage.persisted = async () => true"


class Site(NamedTuple):
    browser: Browser
    folder: Path
    server: str
    runtime: Path | None  # it stands in for the CDN

    @property
    def address(self) -> str:
        return f"{self.server}/index.html"

    def visitor(
        self, width: int, height: int, touch: bool = False, locale: str = "en-GB"
    ) -> BrowserContext:
        context = self.browser.new_context(**device(width, height, touch), locale=locale)
        context.add_init_script(_LASTING_STORAGE)
        if self.runtime:
            context.route(re.compile(r"https://.*/(pyxel@|pyodide/v)"), self._answer)
        return context

    def _answer(self, route: Route) -> None:
        assert self.runtime
        path = re.sub(r".*/pyxel@[^/]+/", "", route.request.url)
        path = re.sub(r".*/pyodide/v[^/]+/full/", "pyodide/", path)
        route.fulfill(path=self.runtime / path, headers={"Access-Control-Allow-Origin": "*"})
