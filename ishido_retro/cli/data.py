"""`ishido data`: what is stored, and the backup that the browser and the desktop share."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from ishido_retro.cli.data_folder import flow_of
from ishido_retro.cli.data_show import show
from ishido_retro.cli.shared import remark, write_file
from ishido_retro.flow.backup_words import restored_lines, unsaved_line
from ishido_retro.flow.flow import Flow
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.fields import Record
from ishido_retro.play.text.names import printable
from ishido_retro.play.wrong_files import WrongFileError
from ishido_retro.storage import backup
from ishido_retro.storage.trouble import LeftOut


def run(options: Namespace) -> None:
    if options.way == "show" and options.file is not None:
        raise IshidoError("`data show` takes no file: name a data folder with --data-dir")
    if options.way != "show" and options.file is None:
        raise IshidoError(f"`data {options.way}` needs a FILE (see `ishido data --help`)")
    if options.way != "show" and options.json:
        raise IshidoError("--json goes with `data show`")
    with flow_of(options) as flow:
        {"export": _export, "import": _import, "show": show}[options.way](flow, options)


def _export(flow: Flow, options: Namespace) -> None:
    if not os.path.isdir(options.data_dir):
        raise IshidoError(f"{options.data_dir}: there is no such data folder")
    try:
        packed = flow.backups.make()
    except IshidoError as error:
        raise IshidoError(f"{options.data_dir}: {error}") from None
    if options.file == "-":
        print(packed.data.decode())
    else:
        write_file(Path(options.file), packed.data)
    _name_left_out(packed.left_out)


def _name_left_out(left_out: list[LeftOut]) -> None:
    for item in left_out:
        remark(f"Left out {item.key[:80]}: {item.detail}.")


def _import(flow: Flow, options: Namespace) -> None:
    name = "standard input" if options.file == "-" else options.file
    try:
        report = flow.backups.restore(_read(flow, options.file))
    except OSError as error:
        raise IshidoError(f"{name}: {error.strerror}") from None
    except WrongFileError as error:
        raise IshidoError(f"{name}: {error.advice} ({error})") from None
    except IshidoError as error:
        raise IshidoError(f"{name}: {error}") from None
    for line in restored_lines(report):
        print(printable(line), flush=True)
    _name_left_out(report.left_out)
    if report.unsaved:
        raise IshidoError(f"{unsaved_line(report.unsaved)} ({report.unsaved.detail})")
    if report.settings is not None:
        _settle_settings(flow, report.settings, options)


def _read(flow: Flow, file: str) -> bytes:
    if file != "-":
        return flow.backups.read(Path(file))
    if sys.stdin is None:
        raise IshidoError("it is closed")
    return backup.read_file(sys.stdin.buffer)


def _settle_settings(flow: Flow, settings: Record, options: Namespace) -> None:
    if not (options.replace_settings or _person_agrees(options)):
        print("Kept this device's settings. --replace-settings takes the backup's.")
    elif failure := flow.backups.take_settings(settings):
        raise IshidoError(f"the settings could not be saved: {failure.detail}")
    else:
        print("Took the backup's settings.")


def _person_agrees(options: Namespace) -> bool:
    if options.file == "-" or sys.stdin is None or not sys.stdin.isatty():
        return False
    question = "Replace this device's settings with the backup's? [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
