"""The game in a window or on a kiosk, with its data in a folder."""

import atexit
import ctypes
import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from ishido_retro.flow.flow import Flow
from ishido_retro.graphics.geometry import Point
from ishido_retro.platforms.launch import LaunchOptions, open_app, settings_asked_for
from ishido_retro.platforms.main_loop import MainLoop
from ishido_retro.play.errors import IshidoError
from ishido_retro.storage.folder import FolderStore, write_whole
from ishido_retro.ui.platform import Platform

_SDL_VIDEO = 0x20
_UNSEEN_DRIVERS = (b"offscreen", b"dummy")
_NO_SCREEN = "there is no screen to play on (is DISPLAY set?); `ishido screenshot` needs none"


class Desktop(Platform):
    can_quit = True

    def __init__(self, store: FolderStore, screen: Point | None) -> None:
        self._store, self.screen = store, screen

    def hand_over(self, name: str, data: bytes) -> str:
        wanted = Path.home() / name
        others = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
        path = wanted if not wanted.exists() else next(path for path in others if not path.exists())
        try:
            write_whole(path, data)
        except OSError as error:
            return f"Cannot write {path.name}: {error.strerror}."
        return f"Written to {path.name} in your home folder."

    def log_error(self, report: str) -> None:
        self._store.log_error(report)


class Kiosk(Desktop):
    touch = True
    can_quit = False

    def __init__(self, store: FolderStore, screen: Point | None) -> None:
        super().__init__(store, screen)
        self._started_in, self._environment = Path.cwd(), dict(os.environ)

    def renew(self) -> None:
        # The same process goes on, so whatever started the kiosk sees no exit.
        os.chdir(self._started_in)
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], self._environment)


def screen_size() -> Point | None:
    """Asked of the SDL that Pyxel has loaded, since Pyxel does not tell. None if it is hidden."""
    binding = sys.modules.get("pyxel.pyxel_binding")
    try:
        sdl = ctypes.CDLL(getattr(binding, "__file__", None))
        sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    except (OSError, AttributeError, TypeError):
        return None
    chosen = "SDL_VIDEODRIVER" in os.environ
    if sdl.SDL_InitSubSystem(_SDL_VIDEO) or (
        sdl.SDL_GetCurrentVideoDriver() in _UNSEEN_DRIVERS and not chosen
    ):
        raise IshidoError(_NO_SCREEN)
    mode = (ctypes.c_int * 8)()  # an SDL_DisplayMode: format, width, height and more
    failed = sdl.SDL_GetDesktopDisplayMode(0, mode)
    if os.environ.get("XDG_SESSION_TYPE") == "wayland":
        sdl.SDL_QuitSubSystem(_SDL_VIDEO)  # Pyxel picks another driver there
    return None if failed else (mode[1], mode[2])


def _quieten_linux() -> None:
    """With no sound card or no session, ALSA and Wayland fill standard error."""
    servers = "PULSE_SERVER" in os.environ or any(
        Path(os.environ.get("XDG_RUNTIME_DIR", "/nonexistent"), name).exists()
        for name in ("pulse", "pipewire-0")
    )
    if not servers and not any(Path("/dev/snd").glob("pcm*")):
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if not {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"} & os.environ.keys() and not any(
        any(Path("/dev").glob(device)) for device in ("dri/card*", "fb0")
    ):
        raise IshidoError(_NO_SCREEN)


def _leave_nowhere_for_screenshots() -> None:
    """An encoder's B and Start are Alt and 1. Struck together they make Pyxel write a picture
    to the desktop, or failing that to the working directory, and in time would fill the disk.
    """
    os.environ["XDG_CONFIG_HOME"] = os.devnull  # where the desktop's place is looked up
    with suppress(OSError):
        os.chdir("/proc")


def play(options: LaunchOptions, folder: Path, kiosk: bool) -> None:
    store = FolderStore(folder)
    flow = Flow(store, kiosk=kiosk)
    # Bad names are refused before anything is said about screens.
    settings_asked_for(options, flow, Platform())
    if sys.platform == "linux":
        _quieten_linux()
    if kiosk:
        os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] = "0"  # Alt+F4 must not end it
    platform = Kiosk(store, screen_size()) if kiosk else Desktop(store, screen_size())
    loop = MainLoop(open_app(options, flow, platform))
    if kiosk and sys.platform == "linux":
        _leave_nowhere_for_screenshots()
    atexit.register(flow.retry_saving)
    loop.run()
