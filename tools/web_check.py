"""Plays the exported page in Chromium: `python -m tools.web_check [RUNTIME]`.

RUNTIME is a folder that stands in for the CDN: Pyxel's wasm/ and docs/images/, and pyodide/.
The game is driven only by real clicks, taps and keys; Python is asked only where things are.
"""

import json
import re
import sys
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Route

from ishido_retro.machines.catalogue import MACHINES
from tools import web
from tools.chromium import chromium, serving

SHOTS = web.ROOT / "dist" / "web-check"
_DESKTOP: dict[str, Any] = {"viewport": {"width": 800, "height": 600}}
_PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 700},
    "has_touch": True,
    "is_mobile": True,
}
_PROBE = """
import gc, json, pyxel
from ishido_retro.platforms.main_loop import MainLoop
app = next(each for each in gc.get_objects() if isinstance(each, MainLoop)).app
def where(name):
    from ishido_retro.platforms.window import LARGEST, shown_size
    spot = [spot for spot in app.canvas.hotspots if spot.name == name][-1].area
    shown, size = shown_size(app.look.machine, False, LARGEST), app.look.machine.size
    middle = (spot.x + spot.w / 2, spot.y + spot.h / 2)
    x, y = ((middle[axis] / size[axis] - 0.5) * shown[axis] for axis in (0, 1))
    return x, y, pyxel.width, pyxel.height
"""


def check(holds: object, claim: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}")


class Tab:
    def __init__(self, context: BrowserContext, address: str, touch: bool = False) -> None:
        self.page, self._touch = context.new_page(), touch
        self.page.goto(address)
        self.start()

    def start(self) -> None:
        self.page.wait_for_selector("#pyxel-prompt", timeout=120_000)
        self._press(5, 5)
        self.page.wait_for_timeout(1500)
        self.check_overlay()
        self.page.evaluate("code => { pyxelContext.pyodide.runPython(code) }", _PROBE)

    def check_overlay(self) -> None:
        overlay = self.page.query_selector("#pyxel-error-overlay")
        check(overlay is None, f"no error overlay: {overlay and overlay.text_content()}")

    def ask(self, expression: str) -> Any:
        self.check_overlay()
        return json.loads(
            self.page.evaluate(
                "code => pyxelContext.pyodide.runPython(code)", f"json.dumps({expression})"
            )
        )

    def frames(self, count: int) -> None:
        self.until(f"pyxel.frame_count >= {self.ask('pyxel.frame_count') + count}")

    def until(self, expression: str) -> None:
        deadline = time.monotonic() + 30
        while not self.ask(expression):
            check(time.monotonic() < deadline, f"within 30 s, {expression}")
            self.page.wait_for_timeout(15)

    def _press(self, x: float, y: float) -> None:
        if self._touch:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y, delay=20)

    def press(self, *names: str) -> None:
        for name in names:
            check(
                name in self.ask("[spot.name for spot in app.canvas.hotspots]"),
                f"{self.screen} offers {name}",
            )
            x, y, width, height = self.ask(f"where({name!r})")
            box = self.page.locator("#canvas").bounding_box()
            assert box
            scale = max(1, min(box["width"] / width, box["height"] / height))
            self._press(
                box["x"] + box["width"] / 2 + x * scale, box["y"] + box["height"] / 2 + y * scale
            )
            self.frames(4)

    def move(self) -> None:
        square = self.ask("app.top.match.game.legal_squares()[0]")
        self.press(*[square] * (1 + self._touch))

    @property
    def moves(self) -> int:
        return int(self.ask("len(app.top.match.game.moves)"))

    @property
    def screen(self) -> str:
        return str(self.ask("type(app.top).__name__"))

    def shoot(self, name: str) -> None:
        self.page.screenshot(path=SHOTS / f"{name}.png")

    def frame_rate(self) -> float:
        drawn = """() => new Promise(done => { let n = 0; const from = performance.now();
            const tick = () => performance.now() - from < 2000
                ? (n++, requestAnimationFrame(tick)) : done(n / 2);
            tick(); })"""
        return float(self.page.evaluate(drawn))


def _context(browser: Browser, runtime: Path | None, device: dict[str, Any]) -> BrowserContext:
    def answer(route: Route) -> None:
        assert runtime
        path = re.sub(
            r".*/pyodide/v[^/]+/full/",
            "pyodide/",
            re.sub(r".*/pyxel@[^/]+/", "", route.request.url),
        )
        route.fulfill(path=runtime / path, headers={"Access-Control-Allow-Origin": "*"})

    context = browser.new_context(**device)
    if runtime:
        context.route(re.compile(r"https://.*/(pyxel@|pyodide/v)"), answer)
    return context


def _by_mouse(context: BrowserContext, address: str, display: str) -> float:
    tab = Tab(context, f"{address}?deal=1990&display={display}")
    check(
        tab.ask("[app.top.match.game.deal.number, app.look.machine.name]") == [1990, display],
        "a link opens its deal",
    )
    for _ in range(3):
        tab.move()
    tab.page.reload()
    tab.start()
    check("Quit" not in tab.ask("[row.label for row in app.top.rows()]"), "nothing offers to quit")
    tab.shoot(f"{display}-title")
    tab.press("Continue")
    check(tab.moves == 3, "a reload keeps the game")
    while not tab.ask("app.top.match.game.over"):
        tab.move()
    tab.frames(80)
    tab.shoot(f"{display}-over")
    tab.press("a1")
    tab.page.keyboard.type("Ada", delay=60)
    tab.frames(4)
    tab.press("Done", "Link to this deal")
    check("deal=1990" in tab.page.url, "the result screen gives a link")
    tab.press("OK", "High scores")
    check(
        tab.ask("[entry.name for entry in app.top.entries]") == ["Ada"], "the score is in the table"
    )
    tab.page.reload()
    tab.start()
    check(tab.screen == "TitleScreen", "a reload does not deal the link again")
    check(tab.ask("app.look.machine.name") == display, "a reload keeps the link's display")
    tab.page.goto(f"{address}?mode=cooperative&display={display}")
    tab.start()
    tab.move()
    rate = tab.frame_rate()
    tab.until("len(app.top.match.game.moves) == 2")
    return rate


def _by_touch(context: BrowserContext, address: str, display: str) -> None:
    tab = Tab(context, f"{address}?deal=7&display={display}", touch=True)
    square = tab.ask("app.top.match.game.legal_squares()[0]")
    tab.press(square)
    check(tab.moves == 0, "a first tap only previews")
    tab.shoot(f"{display}-touch")
    tab.press(square)
    check(tab.moves == 1, "a second tap places")


def _on_a_phone(context: BrowserContext, address: str) -> None:
    tab = Tab(context, f"{address}?deal=many&display=amiga", touch=True)
    check(
        tab.screen == "Notice" and tab.ask("app.look.machine.name") == "gameboy",
        "a bad link gets a message",
    )
    tab.shoot("phone-bad-link")
    tab.press("close", "New game", "Start", "Oracle", "Ask a question…", "W", "h", "y", "Done")
    check(tab.ask("app.top.match.question") == "Why", "a finger can ask a question")
    tab.move()
    tab.press("Start", "Options", "Your data…")
    with tab.page.expect_download() as download:
        tab.press("Make a backup")
    backup = download.value.path()
    tab.page.evaluate("localStorage.clear()")
    tab.page.reload()
    tab.start()
    tab.press("More…", "Your data…", "Bring one back")
    tab.page.set_input_files("input[type=file]", backup)
    tab.until("type(app.top).__name__ == 'Notice'")
    tab.press("OK", "Continue")
    check(tab.moves == 1, "a backup brings the game back")


def _without_storage(context: BrowserContext, address: str) -> None:
    context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    tab = Tab(context, f"{address}?deal=1")
    check("Cannot save" in tab.ask("app.top.text()"), "refused storage is reported")
    tab.press("close")
    tab.move()
    check(tab.moves == 1, "the game plays on without storage")


def main(runtime: Path | None) -> None:
    page = web.build(web.ROOT / "dist")
    SHOTS.mkdir(exist_ok=True)
    tablet = _PHONE | {"viewport": _DESKTOP["viewport"]}
    with serving(page.parent) as server, chromium() as browser:
        address = f"{server}/index.html"
        with _context(browser, runtime, _PHONE) as context:
            _on_a_phone(context, address)
        with _context(browser, runtime, _DESKTOP) as context:
            _without_storage(context, page.as_uri())
        print("a phone, a backup, and a page from disk with no storage: ok", flush=True)
        for display in MACHINES:
            with _context(browser, runtime, _DESKTOP) as context:
                rate = _by_mouse(context, address, display)
            with _context(browser, runtime, tablet) as context:
                _by_touch(context, address, display)
            print(
                f"{display}: ok, {rate:.0f} frames a second during the computer's turn", flush=True
            )
    print(f"screenshots are in {SHOTS}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else None)
