"""What several commands need."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.match import Match
from ishido_retro.play.notation import printable
from ishido_retro.storage.folder import write_whole
from ishido_retro.storage.record_files import read_one_match


def remark(message: str) -> None:
    print(f"ishido: {printable(message)}", file=sys.stderr)


def match_of(options: Namespace) -> Match | None:
    if options.record is None:
        return None
    for flag in ("deal", "mode"):
        if getattr(options, flag, None) is not None:
            raise IshidoError(
                f"a record has its own {flag}: give {options.record} or --{flag}, not both"
            )
    return read_one_match(options.record, getattr(options, "scoring", None))


def write_file(path: Path, data: bytes) -> None:
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device cannot be renamed over
        else:
            write_whole(Path(os.path.realpath(path)), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise IshidoError(f"{path}: {error.strerror}") from None
