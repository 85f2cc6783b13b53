"""The styles that a machine names, over the one set of screens."""

from enum import Enum, auto
from typing import NamedTuple

from ishido_retro.graphics.geometry import Point


class MenuStyle(Enum):
    PULL_DOWN = auto()  # from a bar along the top
    START = auto()  # a list behind one button


class ScoreboardStyle(Enum):
    COLUMN = auto()  # beside the board, with a status line elsewhere
    SLIM = auto()  # beside the board in small letters, on a screen with no status line
    STRIP = auto()  # it is the status line, and messages borrow it for a moment


class DisabledStyle(Enum):
    FAINT = auto()  # in the theme's faint colour
    DITHERED = auto()


class WindowStyle(Enum):
    FLOATING = auto()
    FULL_SCREEN = auto()  # as a cartridge's menus are; only a short question floats


class TitleStyle(Enum):
    ON_A_BAR = auto()
    ON_THE_FRAME = auto()  # it breaks the frame's top line, as in text mode


class ChoiceStyle(Enum):
    LIT = auto()
    POINTED_AT = auto()  # by a cursor, which has a margin to itself


class MessageStyle(Enum):
    CARD = auto()  # beside the board
    STRIP = auto()  # along the edge of the screen


class HeldStyle(Enum):
    """How the stone on the cursor is kept from looking placed."""

    LIFTED = auto()  # above its shadow
    GHOSTED = auto()  # where nothing can move by less than a character


class DimStyle(Enum):
    """How part of the board is dimmed."""

    DITHERED = auto()  # with black
    BARE = auto()  # stones are dithered, and empty squares go black
    SHADED = auto()  # into the darker two of four shades


class Style(NamedTuple):
    menus: MenuStyle = MenuStyle.PULL_DOWN
    scoreboard: ScoreboardStyle = ScoreboardStyle.COLUMN
    disabled: DisabledStyle = DisabledStyle.FAINT
    windows: WindowStyle = WindowStyle.FLOATING
    titles: TitleStyle = TitleStyle.ON_A_BAR
    choice: ChoiceStyle = ChoiceStyle.LIT
    messages: MessageStyle = MessageStyle.CARD
    held: HeldStyle = HeldStyle.LIFTED
    dimming: DimStyle = DimStyle.DITHERED
    bold_menus: bool = False  # menus and buttons are in the heading font
    shadow: Point = (0, 0)  # that a window casts
    title_rule: int = 0  # the thickness of a line that runs unbroken under a window's title
