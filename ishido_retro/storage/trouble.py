"""What can go wrong with stored data. These are facts; flow/notices.py has the words."""

from typing import NamedTuple


class Damaged(NamedTuple):
    key: str
    fault: str
    kept_as: str


class TooNew(NamedTuple):
    key: str


class Unreadable(NamedTuple):
    cause: str


class Unsaved(NamedTuple):
    cause: str


class Undeleted(NamedTuple):
    cause: str


Trouble = Damaged | TooNew | Unreadable | Unsaved | Undeleted


class LeftOut(NamedTuple):
    """An item that a backup could not take, or could not give."""

    key: str
    cause: str
