"""`ishido data`: the backup that the browser and the desktop share."""

from argparse import Namespace

from ishido_retro.cli.data_folder import flow_of
from ishido_retro.cli.shared import write_file
from ishido_retro.play.errors import IshidoError


def run(options: Namespace) -> None:
    with flow_of(options) as flow:
        if options.way == "export":
            write_file(options.file, flow.make_backup())
            return
        try:
            report = flow.restore(flow.read_backup(options.file))
        except OSError as error:
            raise IshidoError(f"{options.file}: {error.strerror}") from None
        except IshidoError as error:
            raise IshidoError(f"{options.file}: {error}") from None
    print(report)
