"""The game in the bare page from `pyxel app2html`, which has a canvas and Pyxel's gamepad.

Pyxel never scales below 1, and would crop. So its canvas is given as many dots as its screen has,
or more, and the browser shrinks that to the room, as in tools/web/page/layout.js.
"""

from typing import Any

from ishido_retro.flow.flow import Flow
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.platforms.browser_tab import Browser
from ishido_retro.ui.input.events import Event

_GAP = 4  # CSS pixels between the picture and the gamepad


def _scale_in(room: Rect, part: Rect) -> float:
    return min(room.w / part.w, room.h / part.h)


def _put(element: Any, x: float, y: float, width: float, height: float) -> None:
    style = element.style
    style.left, style.top, style.width, style.height = (f"{n}px" for n in (x, y, width, height))


class BarePage(Browser):
    scales_the_picture = True

    def __init__(self, window: Any, flow: Flow) -> None:
        super().__init__(window)
        self._preferences = flow.preferences
        self._placing: tuple[Rect, Rect, Rect] | None = None
        self._arranged_for: tuple[object, ...] = ()
        self._picture_size: tuple[float, float] | None = None

    def is_fullscreen(self) -> bool | None:
        return bool(getattr(self._window.document, "fullscreenElement", None))

    def set_fullscreen(self, on: bool) -> bool:
        """Ask for the whole page, as Pyxel would take the canvas without the gamepad."""
        document = self._window.document
        if on != self.is_fullscreen() and getattr(document, "fullscreenEnabled", False):
            change = document.documentElement.requestFullscreen if on else document.exitFullscreen
            change().catch(lambda _: None)  # Pyxel shows a refusal as a fatal error
        return True

    def picture_placed(self, screen: Point, picture: Rect, steady: bool) -> None:
        whole = Rect(0, 0, *screen)
        # A finger needs the room that the letterbox would take.
        self._placing = whole, picture, picture if self.touch and not steady else whole
        self._arrange(*self._placing)

    def picture_under_finger(self) -> tuple[float, float] | None:
        return self._picture_size if self.touch else None

    def events(self) -> list[Event]:
        if self._placing and self._arranged_for != self._circumstances():
            self._arrange(*self._placing)
        return super().events()

    def _element(self, id: str) -> Any:
        return self._window.document.getElementById(id)

    def _circumstances(self) -> tuple[object, ...]:
        """Return all that a layout depends on. SDL sizes the canvas anew when the window is."""
        canvas, setting = self._element("canvas"), self._preferences.settings.whole_scaling
        return self._rooms(), canvas.width, canvas.height, self._window.devicePixelRatio, setting

    def _rooms(self) -> list[Rect]:
        """Return the places that the gamepad leaves free: above it, and between its halves."""
        page, cross = self._element("pyxel-screen"), self._element("pyxel-gamepad-cross")
        width, height = page.clientWidth, page.clientHeight
        if not (cross and self._element("pyxel-gamepad-menu")):  # each comes when it has loaded
            return [Rect(0, 0, width, height)]
        side = cross.offsetLeft + cross.offsetWidth + _GAP
        return [Rect(0, 0, width, cross.offsetTop - _GAP), Rect(side, 0, width - 2 * side, height)]

    def _move_start_button(self, aside: bool) -> None:
        """Put Back and Start in the top corner, or leave them to Pyxel's style sheet."""
        if menu := self._element("pyxel-gamepad-menu"):
            style = menu.style
            style.inset, style.transform = ("5% 1% auto auto", "none") if aside else ("", "")

    def _arrange(self, screen: Rect, picture: Rect, part: Rect) -> None:
        """Make a part of Pyxel's screen fill the largest room."""
        room = max(self._rooms(), key=lambda room: _scale_in(room, part))
        self._move_start_button(aside=room.x > 0)
        density = self._window.devicePixelRatio
        dots = max(0, _scale_in(room, part)) * density  # of the device, to a pixel of Pyxel's
        if self._preferences.settings.whole_scaling and dots >= 1:
            dots = int(dots)
        canvas, scale = self._element("canvas"), dots / density
        # SDL takes its window's size from the canvas's size on the page, at a resize event.
        _put(canvas, 0, 0, round(screen.w * max(1, dots)), round(screen.h * max(1, dots)))
        self._window.dispatchEvent(self._window.UIEvent.new("resize"))
        left = room.x + round((room.w - part.w * scale) / 2) - part.x * scale
        top = room.y + round((room.h - part.h * scale) / 2) - part.y * scale
        _put(canvas, left, top, screen.w * scale, screen.h * scale)
        margins = part.y, screen.w - part.right, screen.h - part.bottom, part.x
        canvas.style.clipPath = f"inset({' '.join(f'{margin * scale}px' for margin in margins)})"
        # Shrinking must blend, or thin lines vanish.
        canvas.style.imageRendering = "auto" if dots < 1 else "pixelated"
        canvas.style.outline = "none"
        self._element("pyxel-screen").style.overflow = "clip"
        self._picture_size = picture.w * scale, picture.h * scale
        self._arranged_for = self._circumstances()
