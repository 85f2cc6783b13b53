"""A real Firefox and a real WebKitGTK, each on a virtual screen and with a home of its own."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools.xvfb import VirtualScreen

_SCREEN = 1100, 900


class Visitor(NamedTuple):
    name: str
    driver: WebDriver
    screen: VirtualScreen
    downloads: Path


Opener = Callable[[dict[str, str], Path], WebDriver]  # given its environment and its downloads


def _program(source: str, *names: str) -> str:
    """Find a program. Selenium, if it were not told the path, would download one."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise SystemExit(f"FAILED: {names[0]} is not on the PATH; it comes with {source}")
    return path


def open_firefox(environment: dict[str, str], downloads: Path) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("Debian's firefox-esr", "firefox-esr", "firefox")
    driver = _program("conda-forge's geckodriver", "geckodriver")
    options.set_preference("webgl.force-enabled", True)
    options.set_preference("browser.download.folderList", 2)  # the folder that is named next
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment))


def open_webkit(environment: dict[str, str], downloads: Path) -> WebDriver:
    """Open the MiniBrowser, which the driver finds by itself."""
    driver = _program("Debian's webkit2gtk-driver", "WebKitWebDriver")
    settings = Path(environment["XDG_CONFIG_HOME"])
    settings.mkdir()
    (settings / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    service = webdriver.WebKitGTKService(driver, env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def visiting(name: str, opener: Opener) -> Iterator[Visitor]:
    for program, package in (("Xvfb", "xvfb"), ("openbox", "openbox"), ("xdotool", "xdotool")):
        _program(f"Debian's {package}", program)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        VirtualScreen(*_SCREEN) as screen,
    ):
        downloads = Path(home, "Downloads")
        downloads.mkdir()
        environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": screen.name,
            "HOME": home,
            "XDG_CONFIG_HOME": f"{home}/.config",
            "LANG": "C.UTF-8",
        }
        with opener(environment, downloads) as driver:
            driver.set_window_rect(0, 0, *_SCREEN)
            yield Visitor(name, driver, screen, downloads)
