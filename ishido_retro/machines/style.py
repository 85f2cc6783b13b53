"""The styles that a machine names, over the one set of screens."""

from enum import Enum, auto
from typing import NamedTuple


class MenuStyle(Enum):
    PULL_DOWN = auto()  # from a bar along the top
    START = auto()  # a list behind one button


class ScoreboardStyle(Enum):
    COLUMN = auto()  # beside the board, with a status line elsewhere
    STRIP = auto()  # it is the status line, and messages borrow it for a moment


class DisabledStyle(Enum):
    FAINT = auto()  # in the theme's faint colour
    DITHERED = auto()


class Style(NamedTuple):
    menus: MenuStyle = MenuStyle.PULL_DOWN
    scoreboard: ScoreboardStyle = ScoreboardStyle.COLUMN
    disabled: DisabledStyle = DisabledStyle.FAINT
    title_rule: int = 0  # the thickness of a line that runs unbroken under a window's title
