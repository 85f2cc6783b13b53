"""The game in a tab. It is driven only by real input; Python is asked only where things are."""

import json
import time
from typing import Any

from playwright.sync_api import BrowserContext

from tools import web

SHOTS = web.ROOT / "dist" / "web-check"
_PROBE = """
import gc, json, pyxel
from ishido_retro.platforms.main_loop import MainLoop
loop = next(each for each in gc.get_objects() if isinstance(each, MainLoop))
app = loop.app
def middle_of(name):
    spot = [spot for spot in app.canvas.hotspots if spot.id == name][-1].area
    return spot.x + spot.w / 2, spot.y + spot.h / 2
"""
_SHOWN = "loop.window._scaler.area"


def check(holds: object, claim: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}")


class Tab:
    def __init__(self, context: BrowserContext, address: str) -> None:
        self.page = context.new_page()
        self.page.goto(address)
        self.touch = bool(self.page.evaluate("matchMedia('(pointer: coarse)').matches"))
        self.start()

    def start(self) -> None:
        """Wait for the game to load, and start it unless it is a kiosk, which starts itself."""
        self._wait_for("#cover.ready, #cover[hidden]", "it loads")
        if self.page.is_visible("#cover"):
            self.press_at(5, 5)
        self._wait_for("#cover[hidden]", "it starts")
        self.look_inside()

    def _wait_for(self, selector: str, claim: str) -> None:
        either = f"{selector}, #remedy:not([hidden])"
        self.page.wait_for_selector(either, state="attached", timeout=120_000)
        check(self.page.is_hidden("#remedy"), f"{claim}: {self.page.inner_text('#cover')}")

    def look_inside(self) -> None:
        self.page.evaluate("code => { pyxelContext.pyodide.runPython(code) }", _PROBE)
        self.settle()

    def reload(self) -> None:
        self.page.reload()
        self.start()

    def settle(self) -> None:
        """Wait until a tap would no longer be the second of a double tap."""
        self.page.wait_for_selector("#veil.settling", state="detached")
        self.frames(4)

    def ask(self, expression: str) -> Any:
        overlay = self.page.query_selector("#pyxel-error-overlay")
        check(overlay is None, f"no error overlay: {overlay and overlay.text_content()}")
        code = f"json.dumps({expression})"
        return json.loads(self.page.evaluate("code => pyxelContext.pyodide.runPython(code)", code))

    def frames(self, count: int) -> None:
        self.until(f"pyxel.frame_count >= {self.ask('pyxel.frame_count') + count}")

    def until(self, expression: str) -> None:
        deadline = time.monotonic() + 30
        while not self.ask(expression):
            check(time.monotonic() < deadline, f"within 30 s, {expression}")
            self.page.wait_for_timeout(15)

    def picture(self) -> tuple[float, float, float, float]:
        """Return where the frame is on the page: its left, top, width and height."""
        box = self.page.locator("#canvas").bounding_box()
        assert box
        (x, y, width, height), screen_width = self.ask(f"[{_SHOWN}, pyxel.width]")
        scale = box["width"] / screen_width
        return box["x"] + x * scale, box["y"] + y * scale, width * scale, height * scale

    def on_page(self, x: float, y: float) -> tuple[float, float]:
        left, top, width, height = self.picture()
        across, down = self.ask("app.look.machine.size")
        return left + x * width / across, top + y * height / down

    def press_at(self, x: float, y: float) -> None:
        if self.touch:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y, delay=20)

    @property
    def offered(self) -> list[str]:
        return list(self.ask("[spot.id for spot in app.canvas.hotspots]"))

    def press(self, *names: str) -> None:
        for name in names:
            self.until("not app.pointer.would_ignore_a_click(app.top)")
            while name not in self.offered and "scroll-down" in self.offered:
                self.press("scroll-down")
            check(name in self.offered, f"{self.screen} offers {name}, among {self.offered}")
            self.press_at(*self.on_page(*self.ask(f"middle_of({name!r})")))
            self.frames(4)

    def swipe_up(self, name: str) -> None:
        """Swipe from a hotspot to the top of the picture."""
        self.until("not app.pointer.would_ignore_a_click(app.top)")
        x, y = self.on_page(*self.ask(f"middle_of({name!r})"))
        session, top = self.page.context.new_cdp_session(self.page), self.picture()[1]
        for step in range(5):
            points = [{"x": x, "y": y + (top - y) * step / 5}]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.frames(2)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.frames(4)

    def pad(self, *actions: str) -> None:
        for action in actions:
            self.page.tap(f"[data-action={action}]")
            self.frames(4)

    def answer(self, text: str) -> None:
        """Type into whichever text box is up, the page's or the game's."""
        self.settle()
        self.page.keyboard.type(text, delay=60)
        if self.page.is_visible("#text-box"):
            self.page.tap("#text-box .chief")
            self.settle()
        else:
            self.frames(4)
            self.press("done")

    def move(self) -> None:
        square = self.ask("app.top.match.game.legal_squares()[0]")
        self.press(*[square] * (1 + self.touch))

    @property
    def moves(self) -> int:
        return int(self.ask("len(app.flow.match.game.moves)"))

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
