"""The page that `pyxel app2html` writes, with nothing of ours around it."""

from tools.chromium import watch_for_missing_files
from tools.web_check.fitting import check_fit
from tools.web_check.site import Site
from tools.web_check.tab import Tab, check

# Where each button is: its image, and the way across and down that.
_BUTTONS = {
    "RIGHT": ("cross", 0.85, 0.5),
    "CONFIRM": ("button", 0.5, 0.85),
    "BACK": ("button", 0.85, 0.5),
    "MENU": ("menu", 0.75, 0.5),
}
_PHONES = ((844, 390), (390, 844), (640, 360), (360, 640))
_IS_RUNNING = """() => document.getElementById("pyxel-error-overlay")
    || pyxelContext.pyodide?.runPython("import pyxel; getattr(pyxel, 'frame_count', 0) > 0")"""


class BareTab(Tab):
    def start(self) -> None:
        self.page.wait_for_selector("#pyxel-prompt", timeout=120_000)
        self.press_at(5, 5)
        self.page.wait_for_function(_IS_RUNNING, timeout=60_000)
        self.look_inside()

    def gamepad_image(self, name: str) -> tuple[float, float, float, float]:
        box = self.page.locator(f"#pyxel-gamepad-{name}").bounding_box()
        assert box
        return box["x"], box["y"], box["width"], box["height"]

    def pad(self, *actions: str) -> None:
        """Hold each button for a few frames, as Pyxel looks at its gamepad once in each."""
        session = self.page.context.new_cdp_session(self.page)
        for action in actions:
            image, across, down = _BUTTONS[action]
            x, y, width, height = self.gamepad_image(image)
            finger = {"x": x + width * across, "y": y + height * down}
            for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
                self.frames(2)


def _resize(tab: Tab, width: int, height: int) -> None:
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.page.wait_for_timeout(300)  # Pyxel sizes its gamepad a tenth of a second later


def _at_a_desk(tab: BareTab) -> None:
    check(tab.page.title() == "Ishido Retro", "the tab has the game's name")
    tab.press("choose")
    tab.page.goto(f"{tab.page.url}?deal=1990")
    tab.start()
    for width, height in ((500, 300), (1283, 719)):
        _resize(tab, width, height)
        check_fit(tab, f"bare-{width}x{height}")
        tab.move()
    for is_wanted in (True, False):
        tab.press("options-menu", "settings", "fullscreen", "done")
        tab.until(f"app.platform.is_fullscreen() is app.settings.fullscreen is {is_wanted}")
        check_fit(tab, f"bare-fullscreen-{is_wanted}")
    tab.reload()
    tab.press("continue")
    check(tab.moves == 2, "a reload keeps the game")
    while not tab.ask("app.top.match.game.over"):
        tab.move()
    tab.shoot("bare-over")


def _check_gamepad(tab: BareTab, name: str) -> None:
    left, top, across, down = tab.picture()
    for image in ("cross", "button", "menu"):
        x, y, width, height = tab.gamepad_image(image)
        is_clear = x >= left + across or x + width <= left or y >= top + down or y + height <= top
        check(is_clear, f"{name}: the gamepad's {image} is clear of the picture")
    playing = tab.screen
    tab.pad("MENU")
    check(tab.screen != playing, f"{name}: Start opens the menu")
    tab.pad("BACK")
    check(tab.screen == playing, f"{name}: B closes it")


def _on_a_phone(tab: BareTab) -> None:
    for display in ("ega", "gameboy"):
        tab.ask(f"app.flow.preferences.choose(display={display!r})")
        for width, height in _PHONES:
            name, moves = f"bare-{display}-{width}x{height}", tab.moves
            _resize(tab, width, height)
            _check_gamepad(tab, name)
            tab.move()
            check(tab.moves == moves + 1, f"{name}: two taps place a stone")
            square = tab.ask("app.top.match.game.legal_squares()[0]")
            tab.press(square)
            tab.pad("CONFIRM")
            check(tab.moves == moves + 2, f"{name}: A places a stone")
            check_fit(tab, name)


def bare(site: Site) -> None:
    address = f"{site.server}/ishido.html"
    with site.visitor(800, 600) as context:
        missing = watch_for_missing_files(context)
        _at_a_desk(BareTab(context, address))
        # A runtime older than the one that the page names asks for this by itself.
        check(set(missing) <= {f"{site.server}/javascript"}, f"{missing} is asked for in vain")
    with site.visitor(*_PHONES[0], touch=True) as context:
        _on_a_phone(BareTab(context, f"{address}?deal=7&display=ega"))
