"""A file dropped on the window: a backup, a record, a game code or a stoneset sheet."""

import unicodedata
from pathlib import Path

from ishido_retro.flow.backup_words import (
    unreadable_line,
)
from ishido_retro.flow.record_files import record_in, text_with_a_code
from ishido_retro.language.messages import tr
from ishido_retro.play.text.names import NAME_LIMIT, printable
from ishido_retro.play.wrong_files import WrongFile, WrongFileError
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.saving import save_set_as
from ishido_retro.ui.screens.friends.receiving import take_code
from ishido_retro.ui.screens.options.backups import restore_from
from ishido_retro.ui.screens.starting.opening import open_record


def take_file(app: App, path: Path) -> None:
    """Take a dropped file as a backup, a record, a code or a sheet, or say why it is none."""
    if app.flow.kiosk:
        return
    try:
        if path.suffix.lower() in (".json", ".jsonl"):
            _restore_or_open(app, path)
        elif text := text_with_a_code(path):
            take_code(app, text)
        else:
            _import_sheet(app, path)
    except OSError as error:
        app.tell(f"{_as_typed(path.name)}\n{unreadable_line(error)}")
    except WrongFileError as error:
        app.tell(f"{_as_typed(path.name)}\n{error.advice}")


def _restore_or_open(app: App, path: Path) -> None:
    try:
        restore_from(app, app.flow.backups.read(path))
    except WrongFileError as error:
        if error.kind is not WrongFile.RECORD:
            raise
        open_record(app, record_in(path))


def _as_typed(file_name: str) -> str:
    """Join the accents and voicing marks that a Mac's file names keep apart."""
    return unicodedata.normalize("NFC", printable(file_name))


def _import_sheet(app: App, path: Path) -> None:
    from ishido_retro.graphics.sheets import import_sheet  # rarely needed, so not at start-up

    machine = app.look.machine
    art, remarks = import_sheet(machine, path, app.flow.stonesets(machine).every_art())
    report = "\n".join((tr("Imported. Your games now use this stoneset."), *remarks))
    name = _as_typed(path.stem)[:NAME_LIMIT]
    save_set_as(app, art, name, lambda _: app.tell(report, tr("Stoneset")))
