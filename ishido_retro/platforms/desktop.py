"""The game in a window, on a handheld or on a kiosk, with its data in a folder."""

import atexit
import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import pyxel

from ishido_retro.flow.flow import Flow
from ishido_retro.graphics.geometry import Point, Rect
from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.language.ruby import in_kanji
from ishido_retro.platforms import clipboard, key_places, sdl, win32
from ishido_retro.platforms.desktop_loop import DesktopLoop
from ishido_retro.platforms.launch import LaunchOptions, open_app, settings_asked_for
from ishido_retro.platforms.locales import system_locales
from ishido_retro.platforms.main_loop import spare_the_collector
from ishido_retro.play.errors import IshidoError
from ishido_retro.storage.folder import FolderStore, write_whole
from ishido_retro.storage.trouble import cause_of
from ishido_retro.ui.input.events import Copied, Event, Pasted
from ishido_retro.ui.platform import Platform

_ON_A_HANDHELD = "ISHIDO_HANDHELD"  # set to 1 by a handheld's launcher
_NO_SCREEN = "there is no screen to play on (is DISPLAY set?); `ishido screenshot` needs none"


class Desktop(Platform):
    can_quit = True
    has_a_clipboard = pastes_at_a_button = True
    _file_written = tr_noop("Saved as {name} in your home folder.")

    def __init__(self, store: FolderStore, screen: Point | None) -> None:
        self._store, self.screen = store, screen
        self.locales = system_locales()
        self._events: list[Event] = []

    def is_fullscreen(self) -> bool | None:
        window = sdl.window()
        return window.is_fullscreen if window else win32.is_fullscreen()

    def events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def letter_at(self, key: int) -> str | None:
        return sdl.letter_at(key)

    def key_in_place_of(self, us_key: int) -> int:
        return key_places.key_in_place_of(us_key)

    def copy(self, text: str) -> None:
        self._events.append(Copied(clipboard.copy(in_kanji(text))))

    def paste(self) -> None:
        if self.has_a_clipboard:
            self._events.append(Pasted(clipboard.paste()))

    @property
    def _files_folder(self) -> Path:
        return Path.home()

    def hand_over(self, name: str, data: bytes) -> str:
        try:
            wanted = self._files_folder / name
        except RuntimeError:
            return tr("Cannot save {name}: there is no home folder.", name=name)
        others = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
        path = wanted if not wanted.exists() else next(path for path in others if not path.exists())
        try:
            write_whole(path, data)
        except OSError as error:
            return tr("Cannot save {name}. {cause}", name=path.name, cause=cause_of(error).sentence)
        return tr(self._file_written, name=path.name)

    def log_error(self, report: str) -> None:
        self._store.log_error(report)


class Kiosk(Desktop):
    touch = True
    can_quit = False

    def __init__(self, store: FolderStore, screen: Point | None) -> None:
        super().__init__(store, screen)
        self._picture: tuple[float, float] | None = None
        self._was_tapped = False  # until then it may be a cabinet with no touch screen

    def picture_placed(self, screen: Point, picture: Rect, steady: bool) -> None:
        width, height = self.screen or screen
        scale = min(width / screen[0], height / screen[1])
        self._picture = picture.w * scale, picture.h * scale

    def events(self) -> list[Event]:
        self._was_tapped |= pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT)
        return super().events()

    def picture_under_finger(self) -> tuple[float, float] | None:
        return self._picture if self._was_tapped else None


class Handheld(Desktop):
    """The ordinary game on a handheld: it starts on the pad, and keeps files on the card."""

    starts_on_pad = True
    has_a_clipboard = pastes_at_a_button = False
    _file_written = tr_noop("Saved as {name} in the game's data folder.")

    @property
    def _files_folder(self) -> Path:
        return self._store.folder  # a handheld's home folder is not on its card

    def ask_for_backup(self) -> str:
        command = "ishido data import FILE --data-dir DIR"
        return tr("Put this card in a computer, and run: {command}", command=command)


def screen_size() -> Point | None:
    """Return the size of the screen, or none if it cannot be told."""
    if sdl.LIBRARY is None:
        return win32.screen_size()
    if not sdl.start_video():
        raise IshidoError(_NO_SCREEN)
    size = sdl.screen_size()
    if os.environ.get("XDG_SESSION_TYPE") == "wayland":
        sdl.stop_video()  # Pyxel picks another driver there
    return size


def _quieten_linux() -> None:
    """Keep ALSA and Wayland from filling standard error, with no sound card or no session."""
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
    """Leave Pyxel neither a desktop nor a working directory that it can write pictures to.

    Its shortcut, Alt and 1, is an encoder's B and Start, and in time would fill the disk.
    """
    os.environ["XDG_CONFIG_HOME"] = os.devnull  # where the desktop's place is looked up
    with suppress(OSError):
        os.chdir("/proc")


def play(options: LaunchOptions, folder: Path, kiosk: bool) -> None:
    spare_the_collector()
    store = FolderStore(folder)
    flow = Flow(store, kiosk=kiosk)
    # Bad names are refused before anything is said about screens.
    settings_asked_for(options, flow, Platform())
    if sys.platform == "linux":
        _quieten_linux()
    # Pyxel does not pass on text that is being composed, so an input method must show it itself.
    for hint in ("SDL_IME_INTERNAL_EDITING", "SDL_IME_SHOW_UI"):
        os.environ.setdefault(hint, "1")
    if kiosk:
        os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] = "0"  # Alt+F4 must not end it
    handheld = os.environ.get(_ON_A_HANDHELD) == "1"
    platform = (Kiosk if kiosk else Handheld if handheld else Desktop)(store, screen_size())
    app = open_app(options, flow, platform)
    if handheld:
        flow.preferences.set_for_this_run(fullscreen=True)
    loop = DesktopLoop(app, store.folder)
    if kiosk and sys.platform == "linux":
        _leave_nowhere_for_screenshots()
    atexit.register(flow.retry_saving)
    loop.run()
