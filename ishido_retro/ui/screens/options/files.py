"""Files that come in and go out: backups, and stoneset sheets."""

from pathlib import Path

from ishido_retro.flow.backup_words import left_out_lines, restored_lines, unsaved_line
from ishido_retro.play.errors import IshidoError
from ishido_retro.play.text.fields import Record
from ishido_retro.play.text.names import NAME_LIMIT, printable
from ishido_retro.ui.app import App
from ishido_retro.ui.editor.saving import save_set_as
from ishido_retro.ui.widgets.questions import Question, nothing
from ishido_retro.ui.widgets.rows import Row


def offer_backup(app: App) -> None:
    def give() -> None:
        try:
            packed = app.flow.backups.make()
        except IshidoError as error:
            app.tell(f"No backup was made: {error}.")
            return
        where = app.platform.hand_over(f"ishido-backup-{app.flow.world.day()}.json", packed.data)
        app.tell("\n\n".join([where, *left_out_lines(packed.left_out)]))

    def take() -> None:
        if advice := app.platform.ask_for_backup():
            app.tell(advice)

    text = "One file holds your games, settings, journal and stonesets."
    rows = (
        Row("make-a-backup", "Make a backup", give),
        Row("bring-one-back", "Bring one back", take),
    )
    app.open(Question(app, "Your data", text, *rows))


def take_backup(app: App, data: bytes) -> None:
    try:
        report = app.flow.backups.restore(data)
    except IshidoError as error:
        app.tell(f"That backup cannot be used: {error}.")
        return
    app.to_title()
    if report.settings is not None:
        _ask_about_settings(app, report.settings)
    lines = restored_lines(report) + left_out_lines(report.left_out)
    if report.unsaved:
        lines.append(unsaved_line(report.unsaved))
    app.tell("\n\n".join(lines))


def _ask_about_settings(app: App, settings: Record) -> None:
    def take() -> None:
        if failure := app.flow.backups.take_settings(settings):
            app.tell(f"The settings could not be saved: {failure.cause}.")

    text = "The backup's settings differ from this device's."
    rows = (
        Row("keep-this-devices", "Keep this device's", nothing),
        Row("take-the-backups", "Take the backup's", take),
    )
    app.open(Question(app, "Settings", text, *rows))


def take_file(app: App, path: Path) -> None:
    if app.flow.kiosk:
        return
    try:
        if path.suffix.lower() == ".json":
            take_backup(app, app.flow.backups.read(path))
        else:
            _import_sheet(app, path)
    except OSError as error:
        app.tell(f"{path.name}: {error.strerror}.")
    except IshidoError as error:
        app.tell(printable(str(error)))


def _import_sheet(app: App, path: Path) -> None:
    from ishido_retro.graphics.sheets import import_sheet  # rarely needed, so not at start-up

    art, remarks = import_sheet(app.look.machine, path)
    report = " ".join(("It is your stoneset now.", *remarks))
    name = printable(path.stem)[:NAME_LIMIT]
    save_set_as(app, art, name, lambda _: app.tell(report, "Imported"))
