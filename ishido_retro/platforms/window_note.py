"""The window's place and size where SDL is out of reach, as on Windows and macOS.

Pyxel keeps them in a file, if it is given one, for the sake of `pyxel watch`.
"""

import atexit
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from typing import IO

from ishido_retro.graphics.geometry import Rect

FORMER_AREA = "PYXEL_WINDOW_STATE"  # where Pyxel opens its window, as "x y w h"
_FILE_NAME = "PYXEL_WATCH_STATE_FILE"


def area_in(text: str) -> Rect | None:
    try:
        return Rect(*map(int, text.split()))
    except (ValueError, TypeError):
        return None


class WindowNote:
    def __init__(self) -> None:
        self._file: IO[bytes] | None = None

    @contextmanager
    def given_to_pyxel(self) -> Iterator[None]:
        """Name the file only while Pyxel starts, or its Alt+R would wait for `pyxel watch`."""
        with ExitStack() as afterwards:
            with suppress(OSError):
                self._file = file = import_module("tempfile").NamedTemporaryFile(buffering=0)
                atexit.register(self.close)
                file.write(os.environ.get(FORMER_AREA, "").encode())
                os.environ[_FILE_NAME] = file.name
                afterwards.callback(os.environ.pop, _FILE_NAME)
            yield

    @property
    def area(self) -> Rect | None:
        """Return where the window last was outside fullscreen, or none until it has changed."""
        if self._file is None:
            return None
        self._file.seek(0)
        return area_in(self._file.read().decode())

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):  # the system may have cleared it away
                file.close()
