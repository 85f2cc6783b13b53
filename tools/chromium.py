"""A real Chromium, and a server on this machine for it to load from."""

import os
import shutil
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

_FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
]
# Whatever a route does not answer must not leave this machine.
_SEALED = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(_QuietHandler, directory=str(folder))
    ) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def stalling(address: str) -> Iterator[None]:
    """Take the place of a server that has stopped, accept every connection, and answer none."""
    with socket.create_server(("127.0.0.1", int(address.rpartition(":")[2]))):
        yield  # the system accepts for a socket that listens


def watch_for_missing_files(context: BrowserContext) -> list[str]:
    """Return a list that grows by each address which a server does not have."""
    missing: list[str] = []
    context.on("response", lambda got: missing.append(got.url) if got.status == 404 else None)
    return missing


@contextmanager
def chromium(online: bool = False) -> Iterator[Browser]:
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError("Chromium is not on the PATH: install it, or set CHROMIUM")
    with sync_playwright() as playwright:
        flags = _FLAGS if online else _FLAGS + _SEALED
        yield playwright.chromium.launch(executable_path=path, args=flags)


def device(width: int, height: int, touch: bool = False) -> dict[str, Any]:
    """Options for a context: a window, or with `touch` a phone."""
    return {"viewport": {"width": width, "height": height}, "has_touch": touch, "is_mobile": touch}


class Fingers:
    """Touches that last, which Playwright's taps do not."""

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.context.new_cdp_session(page)

    def _send(self, kind: str, selectors: tuple[str, ...]) -> None:
        points = []
        for selector in selectors:
            box = self._page.locator(selector).bounding_box()
            assert box, f"{selector} is not shown"
            points.append({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2})
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def hold(self, *selectors: str) -> None:
        self._send("touchStart", selectors)

    def slide(self, selector: str) -> None:
        self._send("touchMove", (selector,))

    def lift(self) -> None:
        self._send("touchEnd", ())


def strike(page: Page, character: str, place: str, key_code: int, control: bool = False) -> None:
    """A key under a layout that Playwright's keyboard lacks."""
    session = page.context.new_cdp_session(page)
    key = {"key": character, "code": place, "windowsVirtualKeyCode": key_code}
    down = {"modifiers": 2} if control else {"text": character}
    session.send("Input.dispatchKeyEvent", {"type": "keyDown", **key, **down})
    session.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})


def drop(page: Page, file: Path) -> None:
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 150, "y": 150, "data": data})
