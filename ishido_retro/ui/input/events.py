"""What the player did, whichever device they did it with."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ishido_retro.graphics.geometry import Point


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ERASE = auto()
    EXTRA = auto()
    FIRST = auto()
    LAST = auto()
    UNDO = auto()
    REDO = auto()
    PASTE = auto()


STEPS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
TURNS = {Action.NEXT: 1, Action.PREVIOUS: -1}


class Device(Enum):
    MOUSE = auto()
    FINGER = auto()
    KEYS = auto()
    PAD = auto()

    @property
    def has_letters(self) -> bool:
        """Tell whether a keyboard is at hand, so that its shortcuts are worth showing."""
        return self in (Device.MOUSE, Device.KEYS)


class Pressed(NamedTuple):
    action: Action
    device: Device = Device.KEYS


class Typed(NamedTuple):
    letter: str


class Pointed(NamedTuple):
    point: Point
    clicked: bool = False
    held: bool = False
    released: bool = False
    near_last_click: bool = False  # the hand has stayed where it was, whatever is under it now

    @property
    def only_moved(self) -> bool:
        return not (self.clicked or self.held or self.released)


class Scrolled(NamedTuple):
    by: int  # notches of the wheel, towards the end


class Dropped(NamedTuple):
    path: Path


class Pasted(NamedTuple):
    text: str


class Copied(NamedTuple):
    """What came of `Platform.copy`. A browser answers some frames later."""

    has_worked: bool


Event = Pressed | Typed | Pointed | Scrolled | Dropped | Pasted | Copied
