"""The game in a tab that Selenium drives."""

import json
from typing import Any

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tools.web_check.selenium_browsers import Visitor
from tools.web_check.tab import _PROBE, _SHOWN, SHOTS, Tab, check
from tools.xvfb import eventually

_HOLD = 0.05  # seconds


class SeleniumTab(Tab):
    touch = False

    def __init__(self, visitor: Visitor, address: str) -> None:
        self.visitor, self.driver = visitor, visitor.driver
        self.driver.get(address)
        self.start()

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def has(self, selector: str) -> bool:
        return bool(self.run("return !!document.querySelector(arguments[0])", selector))

    def wait_for(self, selector: str) -> None:
        eventually(lambda: self.has(selector), selector, 120)

    def text_of(self, selector: str) -> str:
        script = "const it = document.querySelector(arguments[0]); return it.value ?? it.innerText"
        return str(self.run(script, selector))

    def start(self) -> None:
        self.wait_for("#cover.ready, #cover[hidden], #remedy:not([hidden])")
        check(self.has("#remedy[hidden]"), f"it loads: {self.text_of('#cover')}")
        if self.has("#cover.ready"):
            self.press_at(5, 5)
        self.wait_for("#cover[hidden]")
        self.run("pyxelContext.pyodide.runPython(arguments[0])", _PROBE)
        self.settle()

    def reload(self) -> None:
        """Reload as a player does. Firefox's driver would go past the service worker."""
        self.run("document.body.id = 'before'; setTimeout(() => location.reload())")
        self.wait_for("body:not(#before)")
        self.start()

    def settle(self) -> None:
        self.wait_for("#veil:not(.settling)")
        self.frames(4)

    def ask(self, expression: str) -> Any:
        error = self.run("return document.getElementById('pyxel-error-overlay')?.textContent")
        check(error is None, f"no error overlay: {error}")
        code = f"json.dumps({expression})"
        return json.loads(self.run("return pyxelContext.pyodide.runPython(arguments[0])", code))

    def until(self, expression: str) -> None:
        eventually(lambda: self.ask(expression), expression)

    def picture(self) -> tuple[float, float, float, float]:
        box = self.run("return document.getElementById('canvas').getBoundingClientRect().toJSON()")
        (x, y, width, height), screen_width = self.ask(f"[{_SHOWN}, pyxel.width]")
        scale = box["width"] / screen_width
        return box["x"] + x * scale, box["y"] + y * scale, width * scale, height * scale

    def press_at(self, x: float, y: float) -> None:
        actions = ActionChains(self.driver, duration=0)
        mouse: Any = actions.w3c_actions.pointer_action  # Selenium gives it no types
        mouse.move_to_location(round(x), round(y))
        actions.click_and_hold().pause(_HOLD).release().perform()

    def click(self, selector: str) -> None:
        """Click one of the page's own buttons."""
        self.settle()
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def strike(self, *keys: str) -> None:
        """Press keys together."""
        actions = ActionChains(self.driver)
        for key in keys:
            actions.key_down(key).pause(_HOLD)
        for key in reversed(keys):
            actions.key_up(key)
        actions.perform()
        self.frames(4)

    def answer(self, text: str) -> None:
        for letter in text:
            self.strike(letter)
        self.press("done")

    def shoot(self, name: str) -> None:
        """Take the whole screen, with any prompt of the browser's."""
        self.frames(20)  # the screen lags behind the page
        self.visitor.screen.picture().save(SHOTS / f"{self.visitor.name}-{name}.png")
