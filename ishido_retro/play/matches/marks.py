"""The marks by which a record says that its game is unranked, and the kinds of paid help."""

from enum import Enum, Flag, auto


class Mark(Flag):
    NONE = 0
    ASSISTED = auto()
    PEEKED = auto()
    PRACTICE = auto()  # it was not the first game on its deal
    REMOVED = auto()  # a player took its entry out of the table


class Help(Enum):
    """Each kind of paid help."""

    UNDO = auto()
    HINT = auto()
    PEEK = auto()
    SITES = auto()
    LEGAL_SQUARES = auto()  # in a mode that does not show them
