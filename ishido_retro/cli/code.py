"""`ishido code`: write each record as a game code."""

from argparse import Namespace

from ishido_retro.play.records.codes import code_of
from ishido_retro.play.records.conversion import from_record
from ishido_retro.storage.record_files import read_records


def run(options: Namespace) -> None:
    for path in options.files:
        for code in read_records(path, lambda record: code_of(from_record(record))):
            print(code, flush=path == "-")
