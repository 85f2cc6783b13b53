"""What can go wrong with stored data, as facts that are put into words when they are told.

A `detail` is technical English, for the command line only.
"""

import errno
from enum import Enum
from typing import NamedTuple

from ishido_retro.language.messages import tr, tr_noop
from ishido_retro.storage.formats import NewerError


class Cause(Enum):
    DISK_FULL = tr_noop("The disk is full.")
    READ_ONLY = tr_noop("The disk is read-only.")
    FORBIDDEN = tr_noop("The game does not have permission to use the file or its folder.")
    MISSING = tr_noop("The file or its folder cannot be found.")
    FOLDER = tr_noop("There is a folder where a file should be.")
    DISK_ERROR = tr_noop("The system reported a problem with the disk or the file.")
    BROWSER_FULL = tr_noop("The browser's storage is full.")
    BROWSER_OFF = tr_noop("The browser's storage is turned off.")
    NEWER = tr_noop("The data is from a newer version of Ishido Retro.")
    DAMAGED = tr_noop("The data is damaged.")

    @property
    def sentence(self) -> str:
        return tr(self.value)


class StoreError(OSError):
    """A refusal by a store that has no error numbers."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(0, cause.value)
        self.cause = cause


_CAUSE_BY_NUMBER: dict[int | None, Cause] = {
    errno.ENOSPC: Cause.DISK_FULL,
    errno.EDQUOT: Cause.DISK_FULL,
    errno.EROFS: Cause.READ_ONLY,
    errno.EACCES: Cause.FORBIDDEN,
    errno.EPERM: Cause.FORBIDDEN,
    errno.ENOENT: Cause.MISSING,
    errno.ENOTDIR: Cause.MISSING,
    errno.EISDIR: Cause.FOLDER,
}


def cause_of(error: Exception) -> Cause:
    if isinstance(error, StoreError):
        return error.cause
    if isinstance(error, OSError):
        return _CAUSE_BY_NUMBER.get(error.errno, Cause.DISK_ERROR)
    return Cause.NEWER if isinstance(error, NewerError) else Cause.DAMAGED


def explained(error: Exception) -> tuple[Cause, str]:
    """Return an error's cause and its detail."""
    return cause_of(error), str(error.strerror if isinstance(error, OSError) else error)


class Damaged(NamedTuple):
    key: str
    detail: str
    kept_as: str  # a file's name, if the store has files
    games_lost: int = 0  # when the rest of the document could be read


class TooNew(NamedTuple):
    key: str


class Unreadable(NamedTuple):
    cause: Cause
    detail: str = ""


class Unsaved(NamedTuple):
    cause: Cause
    detail: str = ""


class Undeleted(NamedTuple):
    cause: Cause
    detail: str = ""


Trouble = Damaged | TooNew | Unreadable | Unsaved | Undeleted


class LeftOut(NamedTuple):
    """An item that a backup could not take, or could not give."""

    key: str
    cause: Cause
    detail: str

    @classmethod
    def games(cls, key: str, count: int) -> "LeftOut":
        return cls(key, Cause.DAMAGED, f"{count} of its games cannot be read")
