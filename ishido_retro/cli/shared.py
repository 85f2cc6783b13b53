"""What several commands need."""

import os
import stat
import sys
from argparse import Namespace
from pathlib import Path

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.matches.match import Match
from ishido_retro.play.text.names import printable
from ishido_retro.storage.folder import write_whole
from ishido_retro.storage.record_files import read_one

# Python holds each byte of a file's name that is not text as half a surrogate pair.
_STRAY_BYTES = {0xDC00 + byte: f"\\x{byte:x}" for byte in range(0x80, 0x100)}


class Terminated(BaseException):
    """Raised on SIGTERM, as KeyboardInterrupt is on Ctrl-C."""


def remark(message: str) -> None:
    print(f"ishido: {printable(message.translate(_STRAY_BYTES))}", file=sys.stderr)


def game_in(options: Namespace) -> Match | str | None:
    """Read the record to open, or the game codes."""
    if options.record is None:
        return None
    for flag in ("deal", "mode"):
        if getattr(options, flag, None) is not None:
            raise IshidoError(
                f"a record has its own {flag}: give {options.record} or --{flag}, not both"
            )
    return read_one(options.record, getattr(options, "scoring", None))


def write_file(path: Path, data: bytes) -> None:
    """Write a file whole or not at all, wherever a new file may take the old one's place."""
    try:
        if _is_stream(path):
            with path.open("ab") as stream:  # the shell has emptied it, if that was asked for
                stream.write(data)
            return
        file = Path(os.path.realpath(path)) if path.is_symlink() else path
        if file.exists() and not all(os.access(each, os.W_OK) for each in (file, file.parent)):
            file.write_bytes(data)
        else:
            write_whole(file, data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise IshidoError(f"{path}: {error.strerror}") from None


def _is_stream(path: Path) -> bool:
    """Tell whether it is a pipe, a device, or a file already open, as /dev/stdout may be."""
    try:
        is_file = stat.S_ISREG(path.stat().st_mode)
    except FileNotFoundError:
        return False
    return not is_file or os.path.realpath(path.parent) in ("/dev", os.path.realpath("/dev/fd"))
