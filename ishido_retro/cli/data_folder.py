"""The player's data, for the commands that use it."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from ishido_retro.cli.shared import remark
from ishido_retro.flow.flow import Flow
from ishido_retro.storage.folder import FolderStore


@contextmanager
def flow_of(options: Namespace) -> Iterator[Flow]:
    """The player's data. Whatever it had to say is passed on afterwards."""
    flow = Flow(FolderStore(options.data_dir))
    try:
        yield flow
    finally:
        for notice in flow.notices.take():
            remark(notice)
