"""Files that come in and go out: backups, and stoneset sheets."""

from pathlib import Path
from typing import TYPE_CHECKING

from ishido_retro.play.errors import IshidoError
from ishido_retro.play.notation import NAME_LIMIT, printable
from ishido_retro.storage import backup
from ishido_retro.storage.settings import load_settings
from ishido_retro.ui.editor.screen import save_set_as
from ishido_retro.ui.widgets.dialog import Question
from ishido_retro.ui.widgets.rows import Row

if TYPE_CHECKING:
    from ishido_retro.ui.app import App


def offer_backup(app: "App") -> None:
    def give() -> None:
        app.tell(
            app.home.hand_over(
                f"ishido-backup-{app.today}.json", backup.pack(app.library.documents)
            )
        )

    def take() -> None:
        if advice := app.home.ask_for_backup():
            app.tell(advice)

    text = "One file holds your saves, scores, settings, journal and stonesets."
    app.open(
        Question(app, "Your data", text, Row("Make a backup", give), Row("Bring one back", take))
    )


def bring_back(app: "App", data: bytes) -> None:
    try:
        report = backup.unpack(app.library.documents, data)
    except IshidoError as error:
        app.tell(f"That backup cannot be used: {error}.")
        return
    app.settings = load_settings(app.library.documents)._replace(display=app.settings.display)
    app.dress()
    app.to_title()
    app.tell(report)


def dropped(app: "App", path: Path) -> None:
    if app.home.kiosk:
        return
    try:
        if path.suffix.lower() == ".json":
            with path.open("rb") as file:
                bring_back(app, file.read(backup.BACKUP_LIMIT + 1))
        else:
            _import_sheet(app, path)
    except OSError as error:
        app.tell(f"{path.name}: {error.strerror}.")
    except IshidoError as error:
        app.tell(printable(str(error)))


def _import_sheet(app: "App", path: Path) -> None:
    from ishido_retro.graphics.sheets import import_sheet  # rarely needed, so not at start-up

    art, remarks = import_sheet(app.look.machine, path)
    report = " ".join(("It is your stoneset now.", *remarks))
    name = printable(path.stem)[:NAME_LIMIT]
    save_set_as(app, art, name, lambda _: app.tell(report, "Imported"), owned="")
