"""A virtual screen with a window manager, and real keys and clicks on it."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from PIL import Image, ImageGrab

from ishido_retro.graphics.geometry import Point, Rect

T = TypeVar("T")
_HOLD = "0.2"  # seconds: a press must last a few frames, even on a slow machine


def eventually(look: Callable[[], T | None], what: str, seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.05)
    return found


@contextmanager
def _running(command: Sequence[Any], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


class Screen(ExitStack):
    """The X display that an environment names, and the programs started in it."""

    def __init__(self, environment: dict[str, str], **user: Any) -> None:
        super().__init__()
        self.environment = environment
        self._user = user  # who runs them, in `subprocess`'s words

    def start(self, command: Sequence[Any], **options: Any) -> "subprocess.Popen[str]":
        return self.enter_context(_running(command, env=self.environment, **self._user, **options))

    def xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, **self._user
        )
        return str(done.stdout)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.xdotool("keydown", key, "sleep", _HOLD, "keyup", key, "sleep", _HOLD)

    def click(self, point: Point) -> None:
        self.xdotool("mousemove", *point, "sleep", _HOLD, "mousedown", 1, "sleep", _HOLD)
        self.xdotool("mouseup", 1, "sleep", _HOLD)


class VirtualScreen(Screen):
    def __init__(self, width: int = 1024, height: int = 768) -> None:
        super().__init__(os.environ | {"SDL_VIDEODRIVER": "x11"})
        server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
        xvfb = self.enter_context(_running(server, stdout=-1, stderr=subprocess.DEVNULL))
        assert xvfb.stdout
        self.name = f":{xvfb.stdout.readline().strip()}"
        self.environment["DISPLAY"] = self.name
        self.start(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        eventually(lambda: self.xdotool("get_num_desktops"), "the window manager")

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.name)

    def drawn_area(self) -> Rect:
        """Where the active window is, once it shows a picture."""

        def area() -> Rect | None:
            # xdotool counts the title bar twice in a window's place, but not in the pointer's.
            window = self.xdotool("getactivewindow").strip()
            self.xdotool("mousemove", "--window", window, 0, 0)
            facts = self.xdotool(
                "getwindowgeometry", "--shell", window, "getmouselocation", "--shell"
            )
            known = dict(line.split("=") for line in facts.split())
            if "WIDTH" not in known:
                return None
            found = Rect(*(int(known[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")))
            inside = self.picture().crop((*found[:2], found.right, found.bottom))
            return found if inside.getcolors(1) is None else None

        return eventually(area, "a window with a picture")
