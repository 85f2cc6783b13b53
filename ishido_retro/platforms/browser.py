"""The game in a web page, with its data in localStorage. `window` is Pyodide's `js` module."""

import base64
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

from ishido_retro.flow.flow import Flow
from ishido_retro.flow.preferences import ChosenLook
from ishido_retro.machines.catalogue import MACHINES
from ishido_retro.platforms.launch import LaunchOptions, open_app, settings_asked_for
from ishido_retro.platforms.main_loop import MainLoop
from ishido_retro.play.deals import read_deal
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.modes import MODE_BY_NAME
from ishido_retro.play.notation import named, one_of
from ishido_retro.play.scorings import SCORING_BY_NAME
from ishido_retro.storage.stores import BrowserStore
from ishido_retro.ui.app import App
from ishido_retro.ui.platform import Platform

_NARROW = 600  # CSS pixels
_READERS: dict[str, Callable[[str], Any]] = {
    "display": lambda value: one_of(value, MACHINES, "a display"),
    "stoneset": str,
    "board": str,
    "deal": read_deal,
    "mode": lambda value: named(value, MODE_BY_NAME, "a mode"),
    "scoring": lambda value: named(value, SCORING_BY_NAME, "a scoring"),
}

# A browser opens its file chooser only from a real click on the page, so the page gets a button.
_ASK_FOR_FILE = """(() => {
  const box = document.createElement("div");
  box.style.cssText = "position:fixed;inset:0;z-index:9;display:flex;gap:1em;flex-direction:column;"
    + "align-items:center;justify-content:center;background:#000d;color:#fff;font:18px sans-serif";
  box.innerHTML = "Choose your Ishido Retro backup<input type=file><button>Cancel</button>";
  const [input, cancel] = box.children;
  for (const kind of ["touchstart", "touchmove", "touchend", "mousedown"])
    box.addEventListener(kind, (event) => event.stopPropagation());
  cancel.onclick = () => box.remove();
  input.onchange = async () => {
    window.ishidoBackup = new Uint8Array(await input.files[0].arrayBuffer());
    box.remove();
  };
  document.body.appendChild(box);
})()"""


class Browser(Platform):
    has_links = True

    def __init__(self, window: Any) -> None:
        self._window = window
        self._expecting = False
        self._links_look: dict[str, str] = {}
        self.touch = bool(window.matchMedia("(pointer: coarse)").matches)
        self.screen = (int(window.innerWidth), int(window.innerHeight))
        shorter_side = min(window.screen.width, window.screen.height)
        self.narrow = window.innerWidth < _NARROW or (self.touch and shorter_side < _NARROW)

    @property
    def _page(self) -> str:
        return str(self._window.location.href).partition("#")[0].partition("?")[0]

    def hand_over(self, name: str, data: bytes) -> str:
        link = self._window.document.createElement("a")
        link.href = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
        link.download = name
        link.click()
        return f"Downloaded as {name}."

    def ask_for_backup(self) -> str:
        self._expecting = True
        self._window.eval(_ASK_FOR_FILE)
        return ""

    def received(self) -> bytes | None:
        picked = getattr(self._window, "ishidoBackup", None) if self._expecting else None
        if not picked:
            return None
        self._window.ishidoBackup, self._expecting = None, False
        return bytes(picked.to_py())

    def share(self, deal: int, scoring: str) -> str:
        query = {"deal": str(deal), "scoring": scoring}
        link = f"{self._page}?{urlencode(query)}"
        self._show_address(query)
        with suppress(Exception):  # a page may have no clipboard
            self._window.navigator.clipboard.writeText(link).catch(lambda _: None)
        return f"This link is now in the address bar:\n{link}"

    def keep_look_of(self, options: LaunchOptions) -> None:
        """A link's look lasts through a reload. Its game does not, or it would be dealt again."""
        look = {"display": options.display, "stoneset": options.stoneset, "board": options.board}
        self._links_look = {key: value for key, value in look.items() if value}
        self._show_address(self._links_look)

    def game_opened(self) -> None:
        self._show_address(self._links_look)

    def look_changed(self, look: ChosenLook) -> None:
        showing = {"display": look.machine.name, "stoneset": look.stoneset, "board": look.board}
        self._links_look = {
            key: value
            for key, value in self._links_look.items()
            if value.strip().casefold() == showing[key].casefold()
        }
        self._show_address(self._links_look)

    @property
    def query(self) -> str:
        """After a reload it is the look that was kept, and not a link that was only on show."""
        kept = self._window.history.state
        return kept if isinstance(kept, str) else str(self._window.location.search)

    def _show_address(self, query: dict[str, str]) -> None:
        address = f"{self._page}?{urlencode(query)}".rstrip("?")
        with suppress(Exception):  # a sandboxed page may not change its address
            self._window.history.replaceState(urlencode(self._links_look), "", address)

    def restart(self) -> None:
        self._links_look = {}
        self._show_address({})
        self._window.location.reload()


def options_in(query: str, flow: Flow, platform: Platform) -> LaunchOptions:
    """What a link asks for. A bad value leaves a notice and the default."""
    pairs = parse_qsl(query.lstrip("?"), keep_blank_values=True)
    given = {key.lower(): value for key, value in pairs}
    options = LaunchOptions()
    for key in filter(given.__contains__, _READERS):
        try:
            with_it = options._replace(**{key: _READERS[key](given[key])})
            settings_asked_for(with_it, flow, platform)
            options = with_it
        except IshidoError as error:
            flow.notices.post(f"In the link, {error}. The default is used.")
    return options


def app_in(window: Any, flow: Flow) -> App:
    browser = Browser(window)
    browser.has_links = not flow.kiosk
    options = options_in(browser.query, flow, browser)
    browser.keep_look_of(options)
    return open_app(options, flow, browser)


def play(window: Any, kiosk: bool) -> None:
    MainLoop(app_in(window, Flow(BrowserStore(window), kiosk=kiosk))).run()
