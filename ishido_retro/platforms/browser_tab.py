"""What a browser's tab offers by itself: its address, the clipboard, downloads and a reload."""

import base64
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from ishido_retro.flow.preferences import ChosenLook
from ishido_retro.language.messages import tr
from ishido_retro.language.ruby import in_kanji
from ishido_retro.platforms.launch import LaunchOptions
from ishido_retro.ui.input.events import Copied, Event, Pasted
from ishido_retro.ui.platform import Platform

_NARROW = 600  # CSS pixels


class Browser(Platform):
    """Any page that runs the .pyxapp. `window` is Pyodide's `js` module."""

    has_links = True
    can_exit_kiosk = False

    def __init__(self, window: Any) -> None:
        self._window = window
        self._links_look: dict[str, str] = {}
        self._links_language: dict[str, str] = {}
        self._puzzle: dict[str, str] = {}  # the one that the player is on
        self._answers: list[Event] = []  # the clipboard's, which come in their own time
        document = getattr(window, "document", None)
        self.can_be_fullscreen = bool(getattr(document, "fullscreenEnabled", False))
        self.touch = bool(window.matchMedia("(pointer: coarse)").matches)
        navigator = getattr(window, "navigator", None)
        self.has_a_clipboard = hasattr(navigator, "clipboard")
        self.locales = tuple(map(str, getattr(navigator, "languages", None) or ()))
        self.screen = (int(window.innerWidth), int(window.innerHeight))
        shorter_side = min(window.screen.width, window.screen.height)
        self.narrow = window.innerWidth < _NARROW or (self.touch and shorter_side < _NARROW)

    @property
    def _address(self) -> str:
        return str(self._window.location.href).partition("#")[0].partition("?")[0]

    def events(self) -> list[Event]:
        answers, self._answers = self._answers, []
        return answers

    def _answering(self, event: Event) -> Callable[[object], None]:
        return lambda _: self._answers.append(event)

    def copy(self, text: str) -> None:
        if not self.has_a_clipboard:
            self._answers.append(Copied(False))
            return
        writing = self._window.navigator.clipboard.writeText(in_kanji(text))
        writing.then(self._answering(Copied(True)), self._answering(Copied(False)))

    def paste(self) -> None:
        with suppress(Exception):  # a page may have no clipboard to read
            reading = self._window.navigator.clipboard.readText()
            reading.then(lambda text: self._answers.append(Pasted(text)), lambda _: None)

    def link_to(self, code: str) -> str:
        return f"{self._address}?game={code}"

    def hand_over(self, name: str, data: bytes) -> str:
        link = self._window.document.createElement("a")
        link.href = "data:application/octet-stream;base64," + base64.b64encode(data).decode()
        link.download = name
        link.click()
        return tr("Look for {name} in your downloads.", name=name)

    def ask_for_backup(self) -> str:
        return tr("To restore a backup, use the game's own web page or the desktop game.")

    def share(self, deal: int, scoring: str) -> str:
        return self._offer_link({"deal": str(deal), "scoring": scoring})

    def share_puzzle(self, puzzle_id: str) -> str:
        return self._offer_link({"puzzle": puzzle_id})

    def _offer_link(self, query: dict[str, str]) -> str:
        self._show_address(query)
        return f"{self._address}?{urlencode(query)}"

    def keep_for_a_reload(self, options: LaunchOptions) -> None:
        """Keep a link's look and language, but not its game, which would be dealt again."""
        look = {"display": options.display, "stoneset": options.stoneset, "board": options.board}
        look["colour-marks"] = "on" if options.colour_marks else None
        self._links_look = {key: value for key, value in look.items() if value}
        self._links_language = {"language": options.language} if options.language else {}
        self._show_address(self._for_a_reload)

    @property
    def _for_a_reload(self) -> dict[str, str]:
        return self._puzzle | self._links_look | self._links_language

    def puzzle_shown(self, puzzle_id: str | None) -> None:
        # A kiosk has no links, and its next visitor is not on this one's puzzle.
        self._puzzle = {"puzzle": puzzle_id} if puzzle_id and self.has_links else {}
        self._show_address(self._for_a_reload)

    def game_opened(self) -> None:
        self.puzzle_shown(None)

    def look_changed(self, look: ChosenLook) -> None:
        showing = {"display": look.machine.name, "stoneset": look.stoneset, "board": look.board}
        showing["colour-marks"] = "on" if look.colour_marks else ""
        self._links_look = {
            key: value
            for key, value in self._links_look.items()
            if value.strip().casefold() == showing[key].casefold()
        }
        self._show_address(self._for_a_reload)

    def language_changed(self, setting: str, spoken: str) -> None:
        # A kiosk's visitor chooses for one visit, and its address is the operator's.
        if self.has_links and self._links_language.get("language", setting) != setting:
            self._links_language = {}
            self._show_address(self._for_a_reload)

    @property
    def query(self) -> str:
        """Return the link's query; after a reload, what was kept and not what was on show."""
        kept = self._window.history.state
        return kept if isinstance(kept, str) else str(self._window.location.search)

    def _show_address(self, query: dict[str, str]) -> None:
        address = f"{self._address}?{urlencode(query)}".rstrip("?")
        with suppress(Exception):  # a sandboxed page may not change its address
            self._window.history.replaceState(urlencode(self._for_a_reload), "", address)
