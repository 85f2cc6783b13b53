"""The pages of help. The stones in them are drawn in the player's own set."""

from typing import NamedTuple

from ishido_retro import __version__
from ishido_retro.ui.app import App
from ishido_retro.ui.widgets.pages import Pages


class Chapter(NamedTuple):
    name: str  # what `--screen` calls it
    title: str
    text: str


def read_chapter(app: App, chapter: Chapter) -> None:
    app.open(Pages(app, chapter.title, chapter.text))


GUIDE = (
    Chapter(
        "rules",
        "Rules",
        """\
Place the 66 stones of the pouch, one at a time. There are six colours and six symbols, \
and two of every stone.

A stone must touch another, side by side, and match every stone that it touches.

# One neighbour
Match its colour or its symbol.
[A1][A4] or [A1][D1]

# Two neighbours
Match the colour of one and the symbol of the other.
[A1][A2][B2]

# Three neighbours
Two by colour and one by symbol, or the reverse.
[A2] among [A1][A5] and [B2]

# Four: a 4-way
Two by colour and two by symbol.
[A2] among [A1][A5] and [B2][D2]

A stone's twin can stand for its colour or its symbol, but not both.

The game ends when the pouch is empty, or when the stone in hand has nowhere to go.""",
    ),
    Chapter(
        "scorings",
        "Scorings",
        """\
Only the light squares, the Within, earn points. The dark ring is the Beyond.

# Modern
1, 2, 4 or 8 points for one to four neighbours. Each 4-way adds the next of 25, 50, 100, \
200, 400, 600, 800, 1000, 5000, 10000, 25000 and 50000.

# Doubling
As Modern, but each 4-way doubles the 1, 2, 4 and 8 points of every later move.

# Ishuda
10, 25 or 50 points. A 4-way is 100, then 200, and so on up to 25600.

# The end bonus
1000 for an empty pouch, 500 for one stone left, 100 for two.

# Ancient
No points. An empty pouch ranks first, then 4-ways, then fewest left.""",
    ),
    Chapter(
        "strategy",
        "Strategy",
        """\
# Build a 4-way
Pick an empty square and the stone that should end up on it, say [A2]. Surround the square \
with two of its colour and two of its symbol.

Start where two stones touch corner to corner. [A1] and [B2] are half a 4-way already, for \
[A2] on one side and [B1] on the other.

# Count
Build only for a stone that is still to come, and best for one with both copies left. The \
tracker (T) is free.

# Ask the coach
Rest on an empty square to see what fits it, and how many of each are to come. That is free too. \
4-way sites, in the Move menu, shows what you are building and warns before you spoil it. That \
is a hint.

# Use the Beyond
A stone that helps no 4-way belongs on the dark ring, where it spoils nothing.

# Stay open
A square with one neighbour takes eleven kinds of stone; with two, it takes two. Late in the \
game, keep a place for each stone to come.""",
    ),
    Chapter(
        "controls",
        "Controls",
        """\
# Mouse or finger
Click a square to place the stone. A finger taps twice, there and on anything small. A right \
click goes back, and the wheel scrolls.

# Keyboard
Arrows move, Enter or Space places, Tab steps through the legal squares, and Esc or F10 opens \
the menus.
?  count the legal squares
M  mark them, with their neighbours
L  light the stones that match
T  stones to come
W  what fits a square
F  4-way sites
U, R  undo, redo; also Ctrl+Z, Ctrl+Y
H, P  hint, peek
O, J  Oracle, journal
N, A  new game, same deal again
S, D  save, display
Alt+Enter  fullscreen

# Gamepad
The pad moves, A places, B goes back and Start opens the menus. The shoulders step through the \
legal squares. X marks them and Y lights the matches.

# The review
Left and right step, and up goes to a costly move. Enter or A opens the chart, where you can try \
the game again from that move.""",
    ),
    Chapter(
        "about",
        "About",
        f"""\
# Ishido Retro {__version__}
An unofficial remake of Ishido: The Way of Stones, designed by Michael Feinberg and programmed \
by Ian Gilman, with graphics by Brodie Lockard; and of Ishuda, by Bob Cook.

Its code, pictures, sounds and readings are new, and under the MIT licence.""",
    ),
)
