"""`ishido data`: the backup that the browser and the desktop share."""

from argparse import Namespace

from ishido_retro.cli.shared import library_of, write_file
from ishido_retro.play.errors import IshidoError
from ishido_retro.storage import backup


def run(options: Namespace) -> None:
    with library_of(options) as library:
        if options.way == "export":
            write_file(options.file, backup.pack(library.documents))
            return
        try:
            with options.file.open("rb") as file:
                report = backup.unpack(library.documents, file.read(backup.BACKUP_LIMIT + 1))
        except (OSError, IshidoError) as error:
            raise IshidoError(f"{options.file}: {getattr(error, 'strerror', error)}") from None
    print(report)
