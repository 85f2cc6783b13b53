"""The game in its own page, which brings a pad, boxes, files and fullscreen.

tools/web/page/main.js is the other side. Its null is not None, so answers are told by type.
"""

import base64
import json
import tempfile
from pathlib import Path
from typing import Any

from ishido_retro.flow.flow import Flow
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.language.ruby import in_kanji
from ishido_retro.platforms.browser_tab import Browser
from ishido_retro.ui.input.events import Action, Device, Dropped, Event, Pasted, Pressed, Typed
from ishido_retro.ui.platform import Parcel, StorageRisk, TextReply, TextRequest


class OwnPage(Browser):
    scales_the_picture = has_a_box = True

    def __init__(self, window: Any, flow: Flow) -> None:
        super().__init__(window)
        self._page = window.ishidoPage
        self._preferences = flow.preferences
        self._whole_scaling = self._is_typing = False
        self._request: TextRequest | None = None
        self._reply: TextReply | None = None
        self._backup: bytes | None = None
        self._drops: list[tempfile.TemporaryDirectory[str]] = []
        # A kiosk's touch screen may have no keyboard behind it.
        self.has_own_keyboard = self.touch and not flow.kiosk
        self.can_be_installed = bool(self._page.canBeInstalled())

    # The screen

    def is_fullscreen(self) -> bool | None:
        answer = self._page.isFullscreen()
        return answer if isinstance(answer, bool) else None

    def set_fullscreen(self, on: bool) -> bool:
        self._page.setFullscreen(on)
        return True

    def picture_placed(self, screen: Point, picture: Rect, steady: bool) -> None:
        self._page.placePicture(*screen, *picture, steady)

    def picture_under_finger(self) -> tuple[float, float] | None:
        width = self._page.pictureWidth() if self.touch else None
        return (width, self._page.pictureHeight()) if width else None

    def _follow_scaling(self) -> None:
        """Pass the setting for whole scaling to the page, which scales the picture."""
        if self._whole_scaling != self._preferences.settings.whole_scaling:
            self._whole_scaling = not self._whole_scaling
            self._page.setWholeScaling(self._whole_scaling)

    def language_changed(self, setting: str, spoken: str) -> None:
        super().language_changed(setting, spoken)
        self._page.speak(spoken)

    # Input

    def events(self) -> list[Event]:
        self._follow_scaling()
        while self._drops:  # the last frame has read them, and files here take up memory
            self._drops.pop().cleanup()
        events = super().events()
        for item in json.loads(self._page.takeNews() or "[]"):
            match item["kind"]:
                case "pressed":
                    events.append(Pressed(Action[item["action"]], Device.PAD))
                case "typed" if self._is_typing:
                    events += map(Typed, item["text"])
                case "pasted":
                    events.append(Pasted(item["text"]))
                case "dropped":
                    events.append(Dropped(self._keep_drop(item["name"])))
                case "backup":
                    self._backup = self._take_file()
                case "text" if self._request:
                    self._reply = TextReply(item["text"])
        return events

    def paste(self) -> None:
        """Leave it to the page, which hears the browser's own paste."""

    def held(self) -> set[Action]:
        return {Action[name] for name in self._page.held().split()}

    def letter_at(self, key: int) -> str | None:
        letter = self._page.letterAt(key)
        return letter if isinstance(letter, str) else None

    def key_in_place_of(self, us_key: int) -> int:
        return int(self._page.keyInPlaceOf(us_key))

    def set_typing(self, on: bool) -> None:
        if on != self._is_typing:
            self._is_typing = on
            self._page.setTyping(on)

    def ask_for_text(self, request: TextRequest | None) -> None:
        if request == self._request:
            return  # asking again must not wipe what has been typed
        self._request, self._reply = request, None
        if request is None:
            self._page.withdrawTextBox()
        else:
            self._page.askForText(json.dumps(request._asdict()))

    def text_reply(self) -> TextReply | None:
        reply, self._reply = self._reply, None
        if reply is not None:
            self._request = None
        return reply

    # Files

    def offer(self, parcel: Parcel) -> None:
        request = {
            "title": in_kanji(parcel.title),
            "note": in_kanji(parcel.note),
            "text": parcel.text,
            "name": parcel.name,
            "base64": base64.b64encode(parcel.data).decode(),
        }
        self._page.offer(json.dumps(request))

    def is_offering(self) -> bool:
        return bool(self._page.isOffering())

    def withdraw_offer(self) -> None:
        self._page.withdrawParcel()

    def _take_file(self) -> bytes:
        return bytes(self._page.takeFile().to_py())

    def _keep_drop(self, name: str) -> Path:
        self._drops.append(tempfile.TemporaryDirectory())
        path = Path(self._drops[-1].name, name)
        path.write_bytes(self._take_file())
        return path

    def ask_for_backup(self) -> str:
        self._page.askForBackup()
        return ""

    def received(self) -> bytes | None:
        backup, self._backup = self._backup, None
        return backup

    # Storage that may not last

    def storage_risk(self) -> StorageRisk | None:
        name = self._page.storageRisk()
        return StorageRisk[name] if name else None

    def storage_risk_told(self) -> None:
        self._page.noteStorageRiskTold()

    def ask_to_keep_data(self) -> None:
        self._page.askForLastingStorage()

    # A kiosk

    def await_a_visitor(self) -> None:
        self._page.bringPadBack()

    def renew(self) -> None:
        self._page.renew()

    def log_error(self, report: str) -> None:
        self._page.logError(report)
