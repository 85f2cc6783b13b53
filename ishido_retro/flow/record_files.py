"""A game's record, or a game code, in a file that the player has dropped on the window."""

from itertools import islice
from pathlib import Path

from ishido_retro.play.errors import RecordError
from ishido_retro.play.matches.match import Match
from ishido_retro.play.records.code_text import holds_a_code
from ishido_retro.play.records.conversion import from_record
from ishido_retro.play.wrong_files import WrongFile, WrongFileError
from ishido_retro.storage.record_files import message_in, read_records


def record_in(path: Path) -> Match:
    """Read the file's one record, or raise `WrongFileError`."""
    try:
        record, *others = islice(read_records(str(path), lambda record: record), 2)
        match = from_record(record)  # out here, as `read_records` keeps only an error's words
    except RecordError as error:
        if isinstance(error.__cause__, WrongFileError):
            raise error.__cause__ from None
        raise WrongFileError(WrongFile.DAMAGED_RECORD, str(error)) from None
    if others:
        raise WrongFileError(WrongFile.SEVERAL_RECORDS, "it holds several records")
    return match


def text_with_a_code(path: Path) -> str:
    """Read the file if there is a game code in it, or else return nothing."""
    text = message_in(str(path))
    return text if holds_a_code(text) else ""
