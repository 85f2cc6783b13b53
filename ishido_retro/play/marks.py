"""What help costs: the marks that keep a game out of the tables."""

from enum import Enum, Flag, auto


class Mark(Flag):
    NONE = 0
    ASSISTED = auto()
    PEEKED = auto()


class Help(Enum):
    UNDO = auto()
    HINT = auto()
    PEEK = auto()

    @property
    def cost(self) -> Mark:
        return Mark.PEEKED if self is Help.PEEK else Mark.ASSISTED
