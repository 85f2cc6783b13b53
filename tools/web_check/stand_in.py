"""The page on a stand-in for Pyxel's runtime, for tests that cannot have the real one."""

import json
import re
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, Route

_FILES = {
    "wasm/pyxel.js": Path(__file__).with_suffix(".js").read_text(),
    "wasm/pyxel-0.0.0-stand-in.whl": "",
    "pyodide/pyodide.js": "// It names pyodide.asm.wasm.",
    "pyodide/pyodide.asm.js": "",
    "pyodide/pyodide.asm.wasm": "",
    "pyodide/pyodide-lock.json": "",
    "pyodide/python_stdlib.zip": "",
}


def write_runtime(folder: Path) -> Path:
    for name, text in _FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def answer_hosts(context: BrowserContext, missing: str | None = None) -> None:
    """Be every other host. Addresses that match `missing` are not found."""
    by_name = {Path(name).name: text for name, text in _FILES.items()}

    def answer(route: Route) -> None:
        address = route.request.url
        text = None if missing and re.search(missing, address) else by_name.get(Path(address).name)
        headers = {"Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript"}
        route.fulfill(status=404 if text is None else 200, body=text or "", headers=headers)

    context.route(re.compile("^https://"), answer)


def settle(page: Page) -> None:
    """Wait until a tap would no longer be the second of a double tap."""
    page.wait_for_selector("#veil.settling", state="detached")


def start(page: Page) -> Page:
    page.click("#cover.ready")
    page.wait_for_selector("#cover", state="hidden")
    settle(page)
    return page


def compose(page: Page, text: str, *keys: str, accepted: str) -> None:
    """Compose text as an input method does, work it with some keys, and accept a word."""
    session = page.context.new_cdp_session(page)
    caret = {"selectionStart": len(text), "selectionEnd": len(text)}
    session.send("Input.imeSetComposition", {"text": text, **caret})
    for key in keys:
        for kind in ("rawKeyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": key, "windowsVirtualKeyCode": 229}
            session.send("Input.dispatchKeyEvent", event)
    session.send("Input.insertText", {"text": accepted})


def news(page: Page) -> list[dict[str, Any]]:
    return list(json.loads(page.evaluate("ishidoPage.takeNews()") or "[]"))
