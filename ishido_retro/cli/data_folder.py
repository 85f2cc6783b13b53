"""The player's data, for the commands that use it."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from ishido_retro.cli.shared import remark
from ishido_retro.flow.flow import Flow
from ishido_retro.play.errors import IshidoError
from ishido_retro.storage.folder import FolderStore


@contextmanager
def flow_of(options: Namespace) -> Iterator[Flow]:
    """The player's data. What it had to say is passed on afterwards, or in a fault's line."""
    flow = Flow(FolderStore(options.data_dir))
    try:
        yield flow
    except IshidoError as error:
        raise IshidoError(" ".join([*flow.notices.take(in_detail=True), str(error)])) from None
    finally:
        for notice in flow.notices.take(in_detail=True):
            remark(notice)
