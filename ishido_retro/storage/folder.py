"""A store in a folder: one JSON file for each key, written whole and then renamed."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ishido_retro.play.errors import IshidoError
from ishido_retro.storage import jsontext

FILE_LIMIT = 4 << 20  # bytes
ERROR_LOG_LIMIT = 64 << 10
_DEEPEST = 2  # folders that a key may pass through
_ABANDONED_AFTER = 600  # seconds
_TRIES_ON_WINDOWS = 10
_ENDLESS_KINDS = (stat.S_IFIFO, stat.S_IFCHR, stat.S_IFBLK)  # reading one may never return


def user_data_folder() -> Path:
    platform: str = sys.platform
    if platform == "win32":
        base = os.environ.get("APPDATA") or _home()
    elif platform == "darwin":
        base = _home() / "Library" / "Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or _home() / ".local" / "share"
    return Path(base) / "ishido-retro"


def _home() -> Path:
    try:
        return Path.home()
    except RuntimeError:
        raise IshidoError("there is no home folder for your data: give --data-dir") from None


def write_whole(path: Path, data: bytes) -> None:
    partial = path.parent / f".{os.getpid()}-{os.urandom(4).hex()}.partial"
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
        with suppress(OSError):
            partial.chmod(path.stat().st_mode)  # a private file stays private
        _replace(partial, path)
    except BaseException:
        with suppress(OSError):
            partial.unlink()
        raise


def _replace(partial: Path, path: Path) -> None:
    """Windows replaces no file that is open, as it may be in another window or a virus scanner."""
    for _ in range(_TRIES_ON_WINDOWS if os.name == "nt" else 0):
        with suppress(PermissionError):
            partial.replace(path)
            return
        time.sleep(0.01)
    partial.replace(path)


class FolderStore:
    def __init__(self, folder: Path) -> None:
        try:
            self.folder = folder.absolute()  # Pyxel changes the working directory
        except FileNotFoundError:
            raise IshidoError(f"{folder}: the working directory has been deleted") from None
        self._swept: set[Path] = set()

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def read(self, key: str) -> str | None:
        path = self._path(key)
        try:
            status = path.stat()
            if stat.S_IFMT(status.st_mode) in _ENDLESS_KINDS:
                raise IshidoError("it is a pipe or a device")
            if status.st_size > FILE_LIMIT:
                raise IshidoError(f"it is larger than {FILE_LIMIT} bytes")
            return jsontext.decode(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, key: str, text: str) -> None:
        path = self._path(key)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except FileExistsError as error:  # a file is in the way, as Windows tells it
            raise OSError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), error.filename) from None
        write_whole(path, text.encode())
        if path.parent not in self._swept:
            self._swept.add(path.parent)
            self._sweep(path.parent)

    def _sweep(self, folder: Path) -> None:
        """Remove what a killed copy of the game left half written."""
        for partial in folder.glob(".*.partial"):
            with suppress(OSError):
                if time.time() - partial.stat().st_mtime > _ABANDONED_AFTER:
                    partial.unlink()

    def delete(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def keys(self, shelf: str) -> list[str]:
        return list(self._keys_below(self.folder / shelf, f"{shelf}/" if shelf else "", ()))

    def _keys_below(self, folder: Path, prefix: str, above: tuple[Path, ...]) -> Iterator[str]:
        """Yield the keys in a folder. Linked folders are followed, though not in a circle."""
        try:
            entries = list(os.scandir(folder))
        except (FileNotFoundError, NotADirectoryError):
            return
        if (place := folder.resolve()) in above:
            return
        for entry in entries:
            if entry.name.startswith("."):
                continue
            is_folder = os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()  # quicker
            if is_folder:
                if prefix.count("/") < _DEEPEST:
                    yield from self._keys_below(
                        Path(entry), f"{prefix}{entry.name}/", (*above, place)
                    )
            elif entry.name.endswith(".json"):
                yield prefix + entry.name.removesuffix(".json")

    def set_aside(self, key: str) -> str:
        path, number = self._path(key), 1
        while (aside := path.with_suffix(f".damaged-{number}")).exists():
            number += 1
        path.rename(aside)
        return aside.name

    def log_error(self, report: str) -> None:
        """Add to errors.log, dropping its oldest part to keep it within its limit."""
        log = self.folder / "errors.log"
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            earlier = log.read_bytes() if log.exists() else b""
            write_whole(log, (earlier + report.encode(errors="replace"))[-ERROR_LOG_LIMIT:])
